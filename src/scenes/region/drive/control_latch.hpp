// Turns what the player does between two ticks into the next tick's Controls. A press waits here until a tick takes
// it, so a tap counts however short it is, and during a hit-stop too.
#pragma once

#include "platform/input.hpp"
#include "region/controls.hpp"

namespace scenes {

class ControlLatch {
public:
    /// With someone `to_talk_to`, a button that both jumps and talks only talks.
    void press(const platform::Press& press, bool to_talk_to);
    void hold(const platform::Held& held) { held_ = held; }
    /// Forward is along `view_yaw`, in radians.
    region::Controls take(float view_yaw);

    const platform::Held& held() const { return held_; }

private:
    region::Controls pressed_;
    platform::Held held_;
};

}  // namespace scenes
