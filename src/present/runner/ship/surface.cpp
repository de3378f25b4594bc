#include "present/runner/ship/surface.hpp"

#include "engine/core/blend.hpp"

namespace present {
namespace {

/// With the z at which the rules have the point.
std::pair<const runner::Deck*, double> deck_under_point(const Playhead& playhead, gfx::vec3 point) {
    const int lane = runner::nearest_lane(playhead.run.tuning().lane_width, point.x);
    for (const runner::Deck& deck : playhead.run.track().decks) {
        const double z = point.z - playhead.z_of(0, deck.speed);
        if (runner::has_lane(deck.lanes, lane) && deck.covers(z)) {
            return {&deck, z};
        }
    }
    return {nullptr, 0};
}

}  // namespace

float surface_at(const Playhead& playhead, gfx::vec3 point) {
    const auto [deck, z] = deck_under_point(playhead, point);
    return deck == nullptr ? 0 : static_cast<float>(deck->height_at(z));
}

void pool_on_surface(gfx::DrawList& list, const Playhead& playhead, gfx::vec3 centre, gfx::vec2 radii, gfx::Ink ink) {
    constexpr double lift = 0.045;  // Clear of a deck's markings.
    const auto [deck, z] = deck_under_point(playhead, centre);
    if (deck == nullptr) {
        list.pool(centre, radii, ink);
        return;
    }
    const double slope = (deck->far_height - deck->near_height) / deck->length;
    list.decals.blob({centre.x, deck->height_at(z) + lift, centre.z}, {radii.x, 0, 0}, {0, slope * radii.y, -radii.y},
                     ink);
}

float in_from_horizon(const runner::Tuning& tuning, float z) {
    constexpr float fading_over = 12;
    const auto horizon = static_cast<float>(tuning.spawn_horizon_z);
    return core::ramp(z, horizon, horizon + fading_over);
}

float left_after_catch(const Playhead& playhead) {
    return 1 - core::smoothstep(core::ramp(playhead.seconds_since_caught(), 0.35f, 0.8f));
}

}  // namespace present
