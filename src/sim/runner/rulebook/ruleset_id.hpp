// The name and number of a ruleset, by which replays and boards say what they were played under.
#pragma once

#include <compare>
#include <string>

#include "sim/runner/vocabulary.hpp"

namespace runner {

/// The default is what a file means when it names none.
struct RulesetId {
    std::string name = "classic";
    int version = 1;

    /// A ruleset is named after its mode.
    Mode mode() const { return core::from_name<Mode>(name).value_or(Mode::classic); }

    auto operator<=>(const RulesetId&) const = default;
};

/// As "classic 1".
inline std::string label_of(const RulesetId& id) {
    return id.name + ' ' + std::to_string(id.version);
}

}  // namespace runner
