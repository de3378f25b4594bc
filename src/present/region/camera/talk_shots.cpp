#include "present/region/camera/talk_shots.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float talk_fov = 33;
constexpr float face_share = 0.85f;

const Subject& listener_in(const TalkCue& cue) {
    return cue.on == TalkCue::On::hero || cue.on == TalkCue::On::gift ? cue.villager : cue.hero;
}

/// Whether either of the other two is in a bystander's shot.
bool crowds_bystander(const TalkCue& cue, gfx::vec3 eye) {
    const gfx::vec2 ahead = region::way_between(region::plan_of(eye), region::plan_of(cue.bystander.feet));
    const auto in_front = [&](const Subject& other) {
        const gfx::vec2 offset = region::plan_of(other.feet - eye);
        return glm::dot(offset, ahead) < region::ground_distance(eye, cue.bystander.feet) &&
               glm::dot(offset, ahead) > -0.5f && std::abs(glm::dot(offset, region::right_hand(ahead))) < 1;
    };
    return cue.on == TalkCue::On::bystander && (in_front(cue.hero) || in_front(cue.villager));
}

}  // namespace

TalkShots::TalkShots(const physics::World& obstacles, const TalkCue& cue, float aspect)
    : obstacles_(&obstacles), cue_(cue), lens_(talk_fov, aspect) {
    const auto awkwardness = [&](float side) {
        TalkCue shot = cue;
        int sum = 0;
        for (const TalkCue::On on : {TalkCue::On::villager, TalkCue::On::hero}) {
            shot.on = on;
            sum += clear_setup(shot, side).second;
        }
        return sum;
    };
    // From the right Hoppy is on the left of the picture, and the answers are on the right.
    side_ = awkwardness(-1) < awkwardness(1) ? -1 : 1;
    setup_ = clear_setup(cue_, side_).first;
}

const Subject& TalkShots::speaker_in(const TalkCue& cue) {
    if (cue.on == TalkCue::On::bystander) {
        return cue.bystander;
    }
    return cue.on == TalkCue::On::villager ? cue.villager : cue.hero;
}

gfx::vec3 TalkShots::eye_for(const TalkCue& cue, Setup setup) const {
    const Subject& speaker = speaker_in(cue);
    const Subject& listener = listener_in(cue);
    const gfx::vec2 toward_listener = region::plan_of(listener.feet - speaker.feet);
    const float gap = std::max(glm::length(toward_listener), 0.1f);
    // Far enough round for the listener to stand clear of the speaker.
    const float upright = std::min(lens_.tallness - 1, 1.0f);
    const float apart = cue.on == TalkCue::On::bystander ? 1.8f : 1.05f - 0.25f * upright;
    const float angle = std::asin(std::min(apart / gap, 0.85f)) + setup.wider;
    const gfx::vec2 chosen_side = region::right_hand(region::plan_of(cue.villager.feet - cue.hero.feet)) * setup.side;
    const float hand = glm::dot(region::right_hand(toward_listener), chosen_side) < 0 ? 1 : -1;
    const float framed = cue.on == TalkCue::On::gift ? 2.1f : std::max(speaker.height, 1.4f);
    // A bystander is shown alone.
    const float wide_distance = cue.on == TalkCue::On::bystander
                                    ? 1.5f + 1.6f * speaker.height
                                    : std::max(1.7f + 1.6f * framed, gap * std::cos(angle) + 3);
    const float distance = wide_distance * (1 + 0.25f * upright);
    const gfx::vec2 out = region::heading(region::yaw_of(toward_listener) + hand * angle) * distance;
    const float over_shoulder = listener.at(face_share).y + (speaker.height > listener.height ? 0.3f : 0);
    const float height = setup.rise + (cue.on == TalkCue::On::bystander ? speaker.at(1).y + 0.35f : over_shoulder);
    return {speaker.feet.x + out.x, height, speaker.feet.z + out.y};
}

std::pair<std::optional<TalkShots::Setup>, int> TalkShots::clear_setup(const TalkCue& cue, float side) const {
    const Subject& speaker = speaker_in(cue);
    const gfx::vec3 face = speaker.at(face_share);
    int tried = 0;
    for (const float rise : {0.0f, 0.7f, 1.6f}) {
        for (const float wider : {0.0f, 0.3f, 0.65f, 1.0f}) {
            const Setup setup{side, wider, rise};
            const gfx::vec3 eye = eye_for(cue, setup);
            if (clear_share(*obstacles_, face, eye - face, eye_radius) == 1 &&
                !obstacles_->cast_ray(speaker.at(0.45f), eye) && !crowds_bystander(cue, eye)) {
                return {setup, tried};
            }
            ++tried;
        }
    }
    return {std::nullopt, 3 * tried};
}

void TalkShots::follow(const TalkCue& cue, float aspect, float seconds) {
    constexpr float shortest_shot = 0.5f;
    lens_ = {talk_fov, aspect};
    held_ += seconds;
    const TalkCue::On shown = cue_.on;
    if (cue.on == shown || held_ >= shortest_shot) {
        cue_ = cue;
    }
    // Whoever was walking takes a step or two to stop, and may take the eye into a wall.
    const gfx::vec3 face = speaker().at(face_share);
    const bool blocked = setup_ && clear_share(*obstacles_, face, eye_for(cue_, *setup_) - face, eye_radius) < 1;
    if (cue_.on != shown || blocked) {
        setup_ = clear_setup(cue_, side_).first;
        held_ = 0;
    }
}

std::optional<gfx::Camera> TalkShots::view() const {
    if (!setup_) {
        return std::nullopt;
    }
    const gfx::vec3 face = speaker().at(face_share);
    // It creeps in, so that a long line is not a still picture.
    const gfx::vec3 eye = glm::mix(eye_for(cue_, *setup_), face, 0.06f * (1 - core::decay(2.5f, held_)));
    if (cue_.on == TalkCue::On::gift) {
        return lens_.aimed(eye, face, {0, -0.02f});
    }
    if (cue_.on == TalkCue::On::bystander) {
        return lens_.aimed(eye, face, {0, 0.3f});
    }
    // The speaker stands off the middle, away from the listener.
    const float between = region::turn_between(region::yaw_of(region::plan_of(face - eye)),
                                               region::yaw_of(region::plan_of(listener_in(cue_).feet - eye)));
    // And as high as leaves the listener's head in the picture, though never down among the answers.
    const auto rise_of = [&](gfx::vec3 point) { return (point.y - eye.y) / region::ground_distance(point, eye); };
    const float taller_by = (rise_of(listener_in(cue_).at(1.15f)) - rise_of(face)) / lens_.spread.y;
    return lens_.aimed(
        eye, face,
        {std::clamp(0.4f * between / lens_.spread.x, -0.36f, 0.36f), std::clamp(0.92f - taller_by, 0.24f, 0.38f)});
}

}  // namespace present
