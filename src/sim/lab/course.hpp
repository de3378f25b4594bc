// The lab's obstacle course: a walled floor with a ramp, a staircase and a field of bumps side by side.
// Metres. Each terrain begins at z = 0 and runs toward -Z; the open floor is around x = 0.
#pragma once

#include "engine/physics/geometry.hpp"

namespace lab {

using glm::vec2;
using glm::vec3;

inline constexpr float wall_distance = 47;  ///< From the origin to each of the four.
inline constexpr float terrain_width = 4;

/// Something to climb, cross and come down from. Lengths are along Z.
struct Hill {
    float x = 0;  ///< Of its middle.
    float height = 0;
    float up = 0;
    float top = 0;
    float down = 0;
};

inline constexpr int stair_count = 10;
inline constexpr float stair_rise = 0.16f;
inline constexpr float stair_run = 0.42f;
inline constexpr float tan_15_degrees = 0.26794919f;
inline constexpr float tan_18_degrees = 0.32491970f;

inline constexpr Hill ramps{
    .x = 8, .height = 1.6f, .up = 1.6f / tan_15_degrees, .top = 3, .down = 1.6f / tan_18_degrees};
inline constexpr Hill stairs{.x = 15,
                             .height = stair_count * stair_rise,
                             .up = stair_count * stair_run,
                             .top = 3,
                             .down = stair_count * stair_run};
inline constexpr float bumps_x = -8;
inline constexpr float bumps_length = 14;
inline constexpr float bumps_height = 0.16f;

/// In pieces, so that each can be drawn in its own way.
struct Course {
    physics::Geometry floor;
    physics::Geometry walls;
    physics::Geometry ramps;
    physics::Geometry stairs;
    physics::Geometry bumps;

    physics::Geometry whole() const;
};

Course build_course();

/// A level floor that is long enough for some seconds at the Corridor's top speed.
physics::Geometry build_runway();

}  // namespace lab
