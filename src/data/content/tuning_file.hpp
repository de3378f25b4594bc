// The tuning override, a flat JSON object of names and values, and its reference. Both follow the rules' own table of
// tunables, so a new tunable needs nothing here.
#pragma once

#include <string>

#include "engine/core/text.hpp"
#include "sim/runner/rulebook/tuning.hpp"

namespace content {

/// `tuning` with the file's values over them. Throws core::InputError with a line for every fault.
runner::Tuning read_tuning(const core::NamedText& file, runner::Tuning tuning = {});

/// Every tunable with its value in `tuning`, its unit, what it allows and what it means.
std::string tuning_reference(const runner::Tuning& tuning);

}  // namespace content
