// Keeps presses until a tick takes them, since a frame may hold no tick or several. Each press reaches one tick.
#pragma once

#include <deque>

#include "engine/input/input.hpp"
#include "sim/runner/input.hpp"

namespace present {

class InputLatch {
public:
    void press(const input::Press& press);
    runner::Input take();
    void clear() { waiting_.clear(); }

private:
    void add(bool runner::Input::* field);

    std::deque<runner::Input> waiting_;
};

}  // namespace present
