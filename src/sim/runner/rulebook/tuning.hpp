// The numbers that the runner is balanced by, and a table that describes them. tunables.inc lists them with their
// units. A `Tuning` never changes during a run.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/ticks.hpp"

namespace runner {

using core::Duration;
using core::Ticks;
using Numbers = std::vector<double>;
using Labels = std::vector<std::string>;

struct Tuning {
#define TUNABLE(type, name, lowest, highest, unit, meaning, ...) type name{__VA_ARGS__};
#include "sim/runner/rulebook/tunables.inc"
#undef TUNABLE
};

struct Tunable {
    std::string_view name;
    std::variant<double Tuning::*, int Tuning::*, bool Tuning::*, Duration Tuning::*, Numbers Tuning::*,
                 Labels Tuning::*>
        field;
    double lowest;  ///< Inclusive. In seconds for a `Duration`, for each item of `Numbers`, and unused for `Labels`.
    double highest;
    std::string_view unit;
    std::string_view meaning;
};

std::span<const Tunable> tunables();

/// One sentence for each way in which values that are in range disagree. The rules need this to be empty.
std::vector<std::string> contradictions(const Tuning& tuning);

}  // namespace runner
