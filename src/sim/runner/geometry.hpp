// Lanes, and the exact contact tests of the rules.
// Metres. x is to the right, y is up from the floor, and the track ahead is -z. Hoppy stays at z = 0.
#pragma once

#include <algorithm>

namespace runner {

/// Lanes are numbered 0, 1, 2 from the left.
inline constexpr int lane_count = 3;
inline constexpr int middle_lane = 1;

/// Bit i stands for lane i.
using LaneMask = int;
inline constexpr LaneMask all_lanes = 0b111;

constexpr LaneMask lane_bits(int first, int span = 1) {
    return ((1 << span) - 1) << first;
}

constexpr bool has_lane(LaneMask mask, int lane) {
    return (mask & lane_bits(lane)) != 0;
}

/// The middle of `span` lanes starting at `first`.
constexpr double lane_x(double lane_width, int first, int span = 1) {
    return lane_width * (first - middle_lane + (span - 1) / 2.0);
}

constexpr int nearest_lane(double lane_width, double x) {
    return middle_lane + (x > lane_width / 2 ? 1 : 0) - (x < -lane_width / 2 ? 1 : 0);
}

struct Point {
    double x = 0;
    double y = 0;
    double z = 0;
};

struct Box {
    Point min;
    Point max;
};

/// Hoppy's hurtbox: upright, at z = 0, from `bottom` to `top` with its round ends included.
struct Capsule {
    double x = 0;
    double bottom = 0;
    double top = 0;
    double radius = 0;
};

/// The space between two intervals, or 0 where they overlap.
constexpr double gap(double low, double high, double other_low, double other_high) {
    return std::max({other_low - high, low - other_high, 0.0});
}

/// Whether the capsule comes within `reach` of the box. A graze at exactly that distance is a miss.
constexpr bool touches(const Capsule& capsule, const Box& box, double reach = 0) {
    const double dx = gap(capsule.x, capsule.x, box.min.x, box.max.x);
    const double dy = gap(capsule.bottom + capsule.radius, capsule.top - capsule.radius, box.min.y, box.max.y);
    const double dz = gap(0, 0, box.min.z, box.max.z);
    const double limit = capsule.radius + reach;
    return dx * dx + dy * dy + dz * dz < limit * limit;
}

constexpr bool touches(const Capsule& capsule, const Point& sphere_centre, double sphere_radius) {
    return touches(capsule, Box{sphere_centre, sphere_centre}, sphere_radius);
}

/// The lanes in which a body of `radius`, running down the middle, would meet the box.
constexpr LaneMask lanes_under(const Box& box, double lane_width, double radius) {
    LaneMask mask = 0;
    for (int lane = 0; lane < lane_count; ++lane) {
        const double x = lane_x(lane_width, lane);
        mask |= gap(x, x, box.min.x, box.max.x) < radius ? lane_bits(lane) : 0;
    }
    return mask;
}

}  // namespace runner
