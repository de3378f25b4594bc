// Keeps a new screen from taking presses that were meant for the one before. It ignores them for a reaction time, and
// for as long as the player keeps up tapping that began earlier. Whatever shows both screens owns it. Seconds.
#pragma once

#include <limits>

#include "engine/input/input.hpp"

namespace ui {

class PressGuard {
public:
    /// The least that it takes to see a screen and answer it.
    static constexpr float reaction_seconds = 0.25f;
    /// Presses that come closer together than this are one run of tapping.
    static constexpr float tapping_seconds = 0.7f;
    static constexpr float until_it_stops = std::numeric_limits<float>::infinity();

    /// A screen has come up. Tapping that began before it is ignored for `at_most`.
    void arm(float at_most = until_it_stops);
    /// The player has shown that they have seen the screen.
    void disarm() { *this = {}; }
    void update(float seconds);

    /// Call it for each press or click that could be a stray one, on either screen. Other events always pass.
    bool admits(const input::InputEvent& event);
    bool open() const { return since_armed_ >= reaction_seconds && since_armed_ >= tapping_ignored_for_; }

private:
    float since_armed_ = until_it_stops;
    float since_press_ = until_it_stops;
    bool tapping_ = false;
    float tapping_ignored_for_ = 0;
};

/// Whether the event chooses whatever has the focus, or lies under the pointer.
bool is_choice(const input::InputEvent& event);

}  // namespace ui
