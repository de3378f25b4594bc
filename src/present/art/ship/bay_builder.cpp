#include "present/art/ship/bay_builder.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"

namespace art {
namespace {

/// Where a face runs into the floor, some of its corners meet.
gfx::Shape bay_face(std::vector<vec3> corners) {
    const auto repeated = std::ranges::unique(corners);
    corners.erase(repeated.begin(), repeated.end());
    return corners.size() < 3 ? gfx::Shape{} : gfx::face(corners);
}

}  // namespace

float BayBuilder::half_width() const {
    constexpr float clearance = 0.03f;  // Decks side by side do not touch.
    return bay_.lane_width * static_cast<float>(bay_.lanes) / 2 - clearance;
}

float BayBuilder::lane_x(int lane) const {
    return bay_.lane_width * (static_cast<float>(lane) - static_cast<float>(bay_.lanes - 1) / 2);
}

float BayBuilder::top(float along) const {
    return core::mix(bay_.near_height, bay_.far_height, along / bay_length);
}

vec3 BayBuilder::side_point(float inset, float along, float drop) const {
    return {half_width() - inset, std::max(top(along) - drop, 0.0f), -along};
}

void BayBuilder::mark(const gfx::Outline& outline, Paint paint, int layer) {
    // The bend moves only vertices, so a mark must clear the straight line between the hull's.
    const float lift = 0.008f + 0.006f * static_cast<float>(layer);
    std::vector<vec3> corners;
    for (const vec2 corner : outline) {
        corners.emplace_back(corner.x, top(corner.y) + lift, -corner.y);
    }
    mesh_.add(bay_face(corners), paint);
}

void BayBuilder::mark(vec2 across, vec2 along, Paint paint, int layer) {
    mark({{across.x, along.x}, {across.y, along.x}, {across.y, along.y}, {across.x, along.y}}, paint, layer);
}

void BayBuilder::clad(float inset, const gfx::Outline& outline, Paint paint) {
    std::vector<vec3> corners;
    for (const vec2 corner : outline) {
        corners.push_back(side_point(inset, corner.x, corner.y));
    }
    mesh_.add_pair(bay_face(corners), paint);
}

void BayBuilder::clad(float inset, vec2 along, vec2 drop, Paint paint) {
    clad(inset, {{along.x, drop.y}, {along.y, drop.y}, {along.y, drop.x}, {along.x, drop.x}}, paint);
}

void BayBuilder::rib(vec2 inset, vec2 along, vec2 drop, Paint paint) {
    clad(inset.x, along, drop, paint);
    mesh_.add_pair(bay_face({side_point(inset.y, along.x, drop.y), side_point(inset.x, along.x, drop.y),
                             side_point(inset.x, along.x, drop.x), side_point(inset.y, along.x, drop.x)}),
                   paint);
}

void BayBuilder::fit_to_front(const gfx::Shape& shape, Paint paint, vec3 place) {
    mesh_.add_pair(shape, paint, at(place));
}

void BayBuilder::add_sides(std::span<const HullStep> steps, vec2 along) {
    for (std::size_t index = 1; index < steps.size(); ++index) {
        const HullStep& upper = steps[index - 1];
        const HullStep& lower = steps[index];
        mesh_.add_pair(
            bay_face({side_point(lower.inset, along.x, lower.drop), side_point(lower.inset, along.y, lower.drop),
                      side_point(upper.inset, along.y, upper.drop), side_point(upper.inset, along.x, upper.drop)}),
            lower.paint);
    }
}

void BayBuilder::add_end(std::span<const HullStep> steps, float along, bool near, Paint paint) {
    const vec3 mirror{-1, 1, 1};
    for (std::size_t index = 1; index < steps.size(); ++index) {
        const vec3 upper = side_point(steps[index - 1].inset, along, steps[index - 1].drop);
        const vec3 lower = side_point(steps[index].inset, along, steps[index].drop);
        std::vector<vec3> corners{lower * mirror, lower, upper, upper * mirror};
        if (!near) {
            std::ranges::reverse(corners);
        }
        // A lit edge runs on round the end.
        mesh_.add(bay_face(corners), steps[index].paint.emission > 0.5f ? steps[index].paint : paint);
    }
}

void BayBuilder::hull(std::span<const HullStep> steps, Paint ends) {
    const vec3 mirror{-1, 1, 1};
    const vec3 near = side_point(steps.front().inset, 0, 0);
    const vec3 far = side_point(steps.front().inset, bay_length, 0);
    mesh_.add(bay_face({near * mirror, near, far, far * mirror}), steps.front().paint);
    add_sides(steps, {0, bay_length});
    if (bay_.near_end != BayEnd::inner) {
        add_end(steps, 0, true, ends);
    }
    if (bay_.far_end != BayEnd::inner) {
        add_end(steps, bay_length, false, ends);
    }
}

void BayBuilder::band(std::span<const HullStep> steps, vec2 along, Paint ends) {
    add_sides(steps, along);
    add_end(steps, along.x, true, ends);
    add_end(steps, along.y, false, ends);
}

}  // namespace art
