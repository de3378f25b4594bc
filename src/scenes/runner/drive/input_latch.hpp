// Keeps presses until a tick takes them, since a frame may hold no tick or several. Each press reaches one tick.
#pragma once

#include <deque>

#include "platform/input.hpp"
#include "runner/input.hpp"

namespace scenes {

class InputLatch {
public:
    void press(const platform::Press& press);
    runner::Input take();
    void clear() { waiting_.clear(); }

private:
    void add(bool runner::Input::* field);

    std::deque<runner::Input> waiting_;
};

}  // namespace scenes
