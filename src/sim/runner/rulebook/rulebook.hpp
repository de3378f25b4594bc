// Everything that stays the same throughout a run. It must outlive, and not move under, every run made from it.
#pragma once

#include "sim/runner/rulebook/definitions.hpp"
#include "sim/runner/rulebook/ruleset_id.hpp"
#include "sim/runner/rulebook/tuning.hpp"

namespace runner {

struct Rulebook {
    Tuning tuning;
    Catalog catalog;
    RulesetId ruleset;               ///< That these are, or that packs and tuning were laid over.
    std::vector<std::string> packs;  ///< The names of those with records in the catalog.

    Mode mode() const { return ruleset.mode(); }
};

}  // namespace runner
