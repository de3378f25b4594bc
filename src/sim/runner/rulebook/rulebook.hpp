// Everything that stays the same throughout a run. It must outlive, and not move under, every run made from it.
#pragma once

#include "sim/runner/rulebook/definitions.hpp"
#include "sim/runner/rulebook/tuning.hpp"

namespace runner {

struct Rulebook {
    Tuning tuning;
    Catalog catalog;
};

}  // namespace runner
