// What is on screen, and nothing else. An autopilot is handed this instead of the run, so it has no way to read a
// random stream, an unsettled flaky lane or anything behind a wall or the horizon. Metres, in the rules' frame.
#pragma once

#include "engine/core/fixed_vector.hpp"
#include "sim/runner/boss/attack.hpp"
#include "sim/runner/hero/player.hpp"
#include "sim/runner/track/pace.hpp"

namespace runner {
class Run;
}

namespace referee {

using core::Ticks;

/// From the camera's height a tall hazard hides some of what is behind it. The referee takes it to hide everything.
constexpr bool screens_the_view(const runner::HazardDef& shape) {
    return shape.top >= 2;
}

/// By this long before its middle arrives, a tall hazard is drawn as glass.
inline constexpr double see_through_seconds = 0.25;

/// A hazard that rides the corridor and can still hit.
struct SeenHazard {
    int id = 0;
    const runner::HazardDef* shape = nullptr;
    runner::Point foot;
};

/// Where the floor says that one shot will land, and in how many ticks.
struct SeenWarning {
    int id = 0;  ///< Negative, to keep it apart from things on the track. The shots of one attack share it.
    runner::Box impact;
    runner::TickSpan passing;
    Ticks shown_for = 0;  ///< The marking fills up as it waits, so its age can be seen.
};

struct SeenPickup {
    int id = 0;
    runner::Point centre;
    bool tool = false;
    bool resisted = false;  ///< The boss bar lists the tools that work.
};

struct Sight {
    bool in_control = false;
    runner::Player player;
    runner::Pace pace;
    Ticks elapsed = 0;
    Ticks invulnerable_for = 0;  ///< By the timers on the HUD. A shield is not for spending, so it does not count.
    core::FixedVector<SeenHazard, 64> hazards;
    core::FixedVector<SeenWarning, 24> warnings;
    core::FixedVector<SeenPickup, 16> pickups;
};

Sight look_at(const runner::Run& run);

}  // namespace referee
