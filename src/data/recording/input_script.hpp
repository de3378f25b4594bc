// The presses of an inputs file: lines of `TICK ACTION` in any order, with blank lines and # comments ignored.
#pragma once

#include <map>

#include "engine/core/text.hpp"
#include "engine/core/ticks.hpp"
#include "sim/runner/input.hpp"

namespace recording {

inline constexpr std::size_t max_script_mebibytes = 16;

class InputScript {
public:
    /// Presses nothing.
    InputScript() = default;

    /// Throws core::InputError naming the first line that makes no sense.
    explicit InputScript(const core::NamedText& file);

    /// What is pressed for the step that leaves `tick`.
    runner::Input at(core::Ticks tick) const;

private:
    std::map<core::Ticks, runner::Input> presses_;
};

}  // namespace recording
