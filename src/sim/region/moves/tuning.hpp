// The numbers by which Hoppy glides, swims, climbs, burrows and pushes. Metres, m/s, radians and ticks.
#pragma once

#include "engine/core/ticks.hpp"

namespace region::moves {

using core::Ticks;
using core::to_ticks;

inline constexpr auto tick = static_cast<float>(core::tick_seconds);  ///< Seconds.

// Gliding
inline constexpr float glide_drop = 1.7f;  ///< Below the feet, for a held jump to open the ears. A hop has less.
inline constexpr float pressed_glide_drop = 0.7f;  ///< The same, for a second press.
inline constexpr float glide_speed = 9;
inline constexpr float glide_sink = 1.5f;
inline constexpr float dive_speed = 13;  ///< With sprint held.
inline constexpr float dive_sink = 3;
inline constexpr float drift_speed = 2;         ///< With the stick let go.
inline constexpr float glide_acceleration = 9;  ///< m/s².
inline constexpr float glide_catch = 40;        ///< m/s², at which the ears check a fall.
inline constexpr float glide_turn_rate = 3.6f;  ///< rad/s.
inline constexpr float updraft_rise = 8;

// Swimming
inline constexpr float draught = 0.75f;  ///< From the surface down to the feet.
inline constexpr float swim_speed = 4;
inline constexpr float fast_swim_speed = 6;
inline constexpr float flounder_speed = 2.6f;
inline constexpr float swim_acceleration = 9;            ///< m/s².
inline constexpr float buoyancy = 45;                    ///< m/s² for each metre too deep.
inline constexpr float water_drag = 9;                   ///< The share of a plunge that is lost each second.
inline constexpr float water_leap = 8;                   ///< Enough to land on a jetty.
inline constexpr Ticks longest_flounder = to_ticks(12);  ///< After which Hoppy is put ashore.

// Climbing
inline constexpr float steepest_footing = 0.69f;  ///< The upward part of a normal, below which a face is climbed.
inline constexpr float grab_reach = 0.95f;
inline constexpr Ticks lean_to_grab = 8;  ///< Of walking into a face.
inline constexpr Ticks regrab = to_ticks(0.35);
inline constexpr float wall_gap = 0.36f;     ///< From the face to Hoppy's middle.
inline constexpr float grip_height = 0.55f;  ///< From the feet to the grip.
inline constexpr float climb_speed = 2.6f;
inline constexpr float fast_climb_speed = 3.8f;
inline constexpr float kick_speed = 5;  ///< Away from the face.
inline constexpr float kick_rise = 7;
inline constexpr Ticks mantle = to_ticks(0.4);

// Burrowing
inline constexpr Ticks dig_in = to_ticks(0.45);
inline constexpr float burrow_speed = 24;
inline constexpr float pop_out = 9;  ///< Upward.

// Things
inline constexpr float push_speed = 2.4f;
inline constexpr Ticks mount = to_ticks(0.35);
inline constexpr float dismount = 6;  ///< Upward.

}  // namespace region::moves
