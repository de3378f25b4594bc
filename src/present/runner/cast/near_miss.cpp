#include "present/runner/cast/near_miss.hpp"

#include "engine/anim/emotes/poser.hpp"

namespace present {

std::optional<gfx::vec2> bearing_of_dodged(const Playhead& playhead, const runner::HazardDef& shape) {
    const runner::Capsule body = playhead.run.player().hurtbox(playhead.run.tuning());
    const gfx::vec2 middle{body.x, (body.bottom + body.top) / 2};
    const auto& earlier = playhead.before.track().hazards;
    std::optional<gfx::vec2> nearest;
    for (const runner::Hazard& hazard : playhead.run.track().hazards) {
        const runner::Hazard* was = std::ranges::find(earlier, hazard.id, &runner::Hazard::id);
        if (hazard.shape != &shape || !hazard.passed || was == earlier.end() || was->passed) {
            continue;
        }
        const runner::Box box = runner::box_of(shape, hazard.foot);
        const gfx::vec2 way = glm::clamp(middle, gfx::vec2(to_vec(box.min)), gfx::vec2(to_vec(box.max))) - middle;
        if (!nearest || glm::length(way) < glm::length(*nearest)) {
            nearest = way;
        }
    }
    if (!nearest) {
        return std::nullopt;
    }
    // A timed beam's box takes in both of its heights, and so Hoppy too.
    const gfx::vec2 otherwise{0, playhead.run.player().rolling() ? 1 : -1};
    return glm::length(*nearest) > 0.01f ? glm::normalize(*nearest) : otherwise;
}

float startle_at(float seconds) {
    return anim::eased(seconds, 0, 0.1f) * (1 - anim::eased(seconds, 0.42f, 0.7f));
}

anim::Overlay flinching(gfx::vec2 bearing, float weight) {
    const float side = bearing.x < 0 ? -1.0f : 1.0f;
    const anim::Pose pose = anim::Poser()
                                .back({0.25f, -0.75f * side, 0.3f * bearing.x})
                                .head({0.2f + 0.2f * bearing.y, -1.35f * side, 0})
                                .ears(-0.35f, 0.2f)
                                .arms({.ahead = 0.3f, .out = 0.9f, .elbow = 0.4f});
    return {.pose = pose, .mask = anim::upper_body, .weight = weight, .adds = true};
}

}  // namespace present
