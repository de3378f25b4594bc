// The presses of an inputs file: lines of `TICK ACTION` in any order, with blank lines and # comments ignored.
#pragma once

#include <filesystem>
#include <map>

#include "engine/core/ticks.hpp"
#include "sim/runner/input.hpp"

namespace recording {

class InputScript {
public:
    /// Presses nothing.
    InputScript() = default;

    /// Throws core::InputError naming the first line that makes no sense.
    explicit InputScript(const std::filesystem::path& file);

    /// What is pressed for the step that leaves `tick`.
    runner::Input at(core::Ticks tick) const;

private:
    std::map<core::Ticks, runner::Input> presses_;
};

}  // namespace recording
