#include "sim/lab/course.hpp"

#include <cmath>

#include "engine/core/blend.hpp"

namespace lab {
namespace {

/// The part of a terrain's strip between two distances from its start.
physics::Area strip(float x, float from, float to) {
    return {{x - terrain_width / 2, -to}, {x + terrain_width / 2, -from}};
}

void add_walls(physics::Geometry& geometry) {
    constexpr float inner = wall_distance;
    constexpr float outer = wall_distance + 1;
    constexpr float height = 3;
    geometry.add_box({-outer, 0, -outer}, {outer, height, -inner});
    geometry.add_box({-outer, 0, inner}, {outer, height, outer});
    geometry.add_box({-outer, 0, -inner}, {-inner, height, inner});
    geometry.add_box({inner, 0, -inner}, {outer, height, inner});
}

void add_ramps(physics::Geometry& geometry) {
    const float descent_starts = ramps.up + ramps.top;
    geometry.add_ramp(strip(ramps.x, 0, ramps.up), ramps.height, 0);
    geometry.add_ramp(strip(ramps.x, ramps.up, descent_starts), ramps.height, ramps.height);
    geometry.add_ramp(strip(ramps.x, descent_starts, descent_starts + ramps.down), 0, ramps.height);
}

/// Slabs, each shorter at both ends than the one beneath.
void add_stairs(physics::Geometry& geometry) {
    const float length = stairs.up + stairs.top + stairs.down;
    for (int step = 0; step < stair_count; ++step) {
        const auto below = static_cast<float>(step);
        const physics::Area area = strip(stairs.x, below * stair_run, length - below * stair_run);
        geometry.add_box({area.low.x, below * stair_rise, area.low.y},
                         {area.high.x, (below + 1) * stair_rise, area.high.y});
    }
}

/// From waves whose lengths share no rhythm with each other.
float bump_height(vec2 place) {
    const float across = place.x - bumps_x;
    const float along = -place.y;
    const float swell = std::sin(2.3f * along + 0.9f * across);
    const float hummocks = std::sin(4.1f * along + 1) * std::sin(3.1f * across + 0.8f);
    const float from_edge = std::min({along, bumps_length - along, terrain_width / 2 - std::abs(across)});
    return bumps_height * (0.5f + 0.3f * swell + 0.2f * hummocks) * core::smoothstep(from_edge / 0.8f);
}

}  // namespace

physics::Geometry Course::whole() const {
    physics::Geometry geometry;
    for (const physics::Geometry* piece : {&floor, &walls, &ramps, &stairs, &bumps}) {
        geometry.add_mesh(piece->triangles());
    }
    return geometry;
}

Course build_course() {
    constexpr float bump_cell = 0.2f;
    constexpr float floor_half_width = wall_distance + 1;
    Course course;
    course.floor.add_box({-floor_half_width, -1, -floor_half_width}, {floor_half_width, 0, floor_half_width});
    add_walls(course.walls);
    add_ramps(course.ramps);
    add_stairs(course.stairs);
    course.bumps.add_heightfield(strip(bumps_x, 0, bumps_length), bump_cell, bump_height);
    return course;
}

physics::Geometry build_runway() {
    physics::Geometry geometry;
    geometry.add_box({-8, -1, -400}, {8, 0, 400});
    return geometry;
}

}  // namespace lab
