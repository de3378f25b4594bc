// All that HoppyView is told of what Hoppy is doing, and how that is read from a run. Metres and seconds.
#pragma once

#include "present/runner/cast/treadmill.hpp"
#include "sim/runner/rulebook/handling.hpp"

namespace present {

// Seconds into a catch at which Hoppy trips, and comes to rest. The hound's pounce is timed to them.
inline constexpr float trips_at = 0.2f;
inline constexpr float sits_at = 0.75f;

/// What a set piece's handling makes of Hoppy.
enum class Carriage : std::uint8_t { on_foot, on_a_spring, floating, on_a_board, flying };

struct HoppyMotion {
    Footing footing;
    float rise = 0;    ///< Upward speed.
    float lean = 0;    ///< -1..1, into a lane change.
    float flight = 0;  ///< 0..1, from the take-off of a jump to its landing.
    bool super_jump = false;
    bool rolling = false;
    bool floored = false;  ///< Sat down and beaten.
    std::optional<gfx::vec3> look_at;
    Carriage carriage = Carriage::on_foot;
    float latest_take_off = 1;  ///< A `flight` that begins past this is a fall or a hop, and has no stunt.
    /// While Hoppy climbs the end of a deck, how far that has come past `footing`.
    std::optional<float> face_passed;
};

Carriage carriage_of(const runner::Handling& handling);
HoppyMotion hoppy_motion(const Playhead& playhead);

}  // namespace present
