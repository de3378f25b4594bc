// Turns what the player does between two ticks into the next tick's Controls. A press waits here until a tick takes
// it, so a tap counts however short it is, and during a hit-stop too.
#pragma once

#include "engine/input/input.hpp"
#include "sim/region/controls.hpp"

namespace present {

class ControlLatch {
public:
    /// With a talk or a thing `on_offer`, a button that both jumps and interacts only interacts.
    void press(const input::Press& press, bool on_offer);
    void hold(const input::Held& held) { held_ = held; }
    /// Forward is along `view_yaw`, in radians.
    region::Controls take(float view_yaw);

    const input::Held& held() const { return held_; }

private:
    region::Controls pressed_;
    input::Held held_;
};

}  // namespace present
