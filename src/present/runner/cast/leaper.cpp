#include "present/runner/cast/leaper.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"

namespace present {
namespace {

constexpr float leap_gravity = 36;
constexpr float slowest_approach = 0.01f;

float over_deck(const DeckTop& top, float z, float speed) {
    const float seconds_away = std::max({z - top.near_z, top.far_z - z, 0.0f}) / (speed + top.near.speed);
    return top.height_at(z) - leap_gravity * seconds_away * seconds_away / 2;
}

/// One arc, which is at `top` over both ends. `ahead` is how far off the middle is, and `half` is half of the length,
/// both in seconds. Over a long thing the arc is flattened.
float over_hurdle(float top, float ahead, float half) {
    constexpr float highest_arch = 0.55f;
    const float arch = std::min(leap_gravity * half * half / 2, highest_arch);
    const float beyond = std::max(std::abs(ahead) - half, 0.0f);
    return top + arch * (1 - ahead * ahead / (half * half)) -
           (leap_gravity / 2 - arch / (half * half)) * beyond * beyond;
}

float over_hazard(const Playhead& playhead, const runner::Hazard& hazard, float x, float z) {
    constexpr float half_width = 0.15f;
    constexpr float half_length = 0.5f;
    constexpr float headroom = 1;  // It runs beneath anything higher.
    constexpr float lowest_hop = 0.45f;
    const runner::Box box = hazard.bounds();
    const gfx::vec3 foot = playhead.place_of(hazard);
    const bool beside = x + half_width < box.min.x || x - half_width > box.max.x;
    if (hazard.face || !hazard.shown() || beside ||
        box.min.y - Ground(playhead, x, foot.z).at(foot.z).height > headroom) {
        return 0;
    }
    const float speed = std::max(playhead.speed() + static_cast<float>(hazard.speed), slowest_approach);
    return over_hurdle(std::max(static_cast<float>(box.max.y) + 0.1f, foot.y + lowest_hop), (z - foot.z) / speed,
                       (static_cast<float>(hazard.depth()) / 2 + half_length) / speed);
}

}  // namespace

float Leaper::height_to_clear(const Playhead& playhead, float x, float z) const {
    const runner::Track& track = playhead.run.track();
    float height = 0;
    for (const runner::Deck& deck : track.decks) {
        if (bears(playhead, deck, x)) {
            const float speed = std::max(playhead.speed(), slowest_approach);
            height = std::max(height, over_deck(top_of(playhead, deck), z, speed));
        }
    }
    // The track stops after a catch, which would leave it hanging in the air.
    if (clears_ == Clears::decks_and_hazards && !playhead.run.caught()) {
        for (const runner::Hazard& hazard : track.hazards) {
            height = std::max(height, over_hazard(playhead, hazard, x, z));
        }
    }
    return height;
}

Footing Leaper::step(const Playhead& playhead, gfx::vec3 place, float bound_for_x, float seconds) {
    constexpr float fastest = 18;
    constexpr float touching = 0.02f;
    constexpr float steepest_tilt = 0.4f;
    constexpr float tilt_half_life = 0.04f;
    const float wanted =
        std::max(height_to_clear(playhead, place.x, place.z), height_to_clear(playhead, bound_for_x, place.z));
    const float before = height_.value_or(wanted);
    place.y = core::approach(before, wanted, fastest * seconds);
    height_ = place.y;

    const Ground ground(playhead, place.x, place.z);
    const GroundPatch beneath = ground.at(place.z);
    const bool airborne = std::abs(place.y - beneath.height) > touching;
    if (!airborne) {
        place.y = beneath.height;
        tilt_ = beneath.slope;
    } else if (seconds > 0) {
        const float path = (place.y - before) / (seconds * std::max(playhead.speed(), 1.0f));
        const float landing = core::ramp(place.y - beneath.height, 0.0f, 0.5f);
        const float pointed = core::mix(beneath.slope, std::clamp(path, -steepest_tilt, steepest_tilt), landing);
        tilt_ = core::damp(tilt_, pointed, tilt_half_life, seconds);
    }
    return {.position = place,
            .scrolled = playhead.scrolled(),
            .speed = playhead.speed(),
            .airborne = airborne,
            .ground = ground};
}

}  // namespace present
