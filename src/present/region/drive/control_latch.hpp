// Turns what the player does between two ticks into the next tick's Controls. A press waits here until a tick takes
// it, so a tap counts however short it is, and during a hit-stop too.
#pragma once

#include "engine/input/input.hpp"
#include "sim/region/controls.hpp"

namespace present {

class ControlLatch {
public:
    /// With someone `to_talk_to`, a button that both jumps and talks only talks.
    void press(const input::Press& press, bool to_talk_to);
    void hold(const input::Held& held) { held_ = held; }
    /// Forward is along `view_yaw`, in radians.
    region::Controls take(float view_yaw);

    const input::Held& held() const { return held_; }

private:
    region::Controls pressed_;
    input::Held held_;
};

}  // namespace present
