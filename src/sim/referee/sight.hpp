// What is on screen, and nothing else. An autopilot is handed this instead of the run, so it has no way to read a
// random stream, an unsettled flaky lane or anything behind a wall or the horizon. Metres, in the rules' frame.
#pragma once

#include <array>
#include <optional>

#include "engine/core/fixed_vector.hpp"
#include "sim/runner/boss/attack.hpp"
#include "sim/runner/hero/player.hpp"
#include "sim/runner/ship/ship.hpp"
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

/// How far down each lane can be seen: to the horizon, or to a tall hazard. In Ship It, which has narrow ones, a hazard
/// of one lane hides only that lane.
class View {
public:
    View(const runner::Rulebook& rules, const runner::Track& track, double speed);

    /// The z of the furthest thing that can be seen in any of the lanes.
    double limit(runner::LaneMask lanes) const;
    bool shows(const runner::Hazard& hazard) const { return hazard.shown() && hazard.near_z() >= limit(hazard.lanes); }
    bool shows(const runner::Point& point) const;
    /// How many of its commits, up to the first that is hidden.
    int commits_shown(const runner::Trail& trail) const;

private:
    double lane_width_;
    std::array<double, runner::lane_count> limits_{};
};

/// A hazard that rides the corridor and can still hit.
struct SeenHazard {
    int id = 0;
    const runner::HazardDef* shape = nullptr;
    runner::Point foot;
    double stretch = 0;
    double speed = 0;
};

/// As much of a trail as can be seen. Each bend in it shows the press that makes it.
struct SeenTrail {
    runner::Trail trail;  ///< Without its line.
    core::FixedVector<runner::TimedPress, runner::max_trail_presses> presses;

    /// Leaves out all but the first `count` commits, and the presses that only the rest show.
    void cut_to(int count);
};

SeenTrail see_trail(const runner::Trail& trail, int commits_shown);

/// Where the floor says that one shot will land, and in how many ticks.
struct SeenWarning {
    int id = 0;  ///< Negative, to keep it apart from things on the track. The shots of one attack share it.
    runner::Box impact;
    runner::TickSpan passing;
    Ticks shown_for = 0;  ///< The marking fills up as it waits, so its age can be seen.
    const runner::HazardDef* shape = nullptr;
};

struct SeenPickup {
    int id = 0;
    runner::Point centre;
    bool tool = false;
    bool resisted = false;  ///< The boss bar lists the tools that work.
    bool lock = false;      ///< One that the boss is racing for, and has yet to reach.
    bool aimed = false;     ///< A tool that does most in the lane of the weak point.
};

/// What only Ship It shows.
struct ShipSight {
    runner::Track::Decks decks;  ///< Cut short where they go out of view.
    std::optional<runner::Zone> set_piece;
    core::FixedVector<SeenTrail, 13> trails;
    std::optional<runner::Gate> gate;
    std::optional<runner::Fork> fork;
    std::array<int, runner::lane_count> door_ranks{};
    int target = 0;  ///< The id of the tool in the weak point's lane.
    int stage_index = 1;
    double stage_left = 0;  ///< Metres to the boss, by the stage's bar.
    int multiplier = 1;
    bool pursued = false;
    runner::Traits traits;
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
    std::optional<ShipSight> ship;
};

Sight look_at(const runner::Run& run);

}  // namespace referee
