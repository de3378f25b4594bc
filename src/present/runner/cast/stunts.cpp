#include "present/runner/cast/stunts.hpp"

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/blend.hpp"

namespace present {
namespace {

constexpr float flourish_hop_seconds = 1.05f;
constexpr float flourish_hop_height = 1.1f;

/// Hoppy's legs are bent at rest, so a straight one has its knee turned the other way.
constexpr anim::LegPose stretched_leg(float out) {
    return {.ahead = -0.3f, .out = out, .knee = -0.9f, .toes_up = -0.9f};
}

constexpr anim::LegPose heel_kicked_up{.ahead = -0.2f, .out = 0.3f, .knee = 1, .toes_up = -0.7f};

anim::Pose tuck_pose() {
    constexpr anim::LegPose drawn_up{.ahead = 1.5f, .out = 0.6f, .knee = 0.9f, .toes_up = -0.2f};
    return anim::Poser()
        .hips({-0.1f, 0, 0}, {0, 0.3, 0})
        .back({-0.75f, 0, 0})
        .head({0.3f, 0, 0})
        .ears(0.4f, 0.3f)
        .arms({.ahead = 0.8f, .out = 0.6f, .elbow = 1.2f})
        .leg(anim::Side::left, drawn_up)
        .leg(anim::Side::right, drawn_up);
}

anim::Pose spread_pose(float arms_out, float legs_out, float ears_apart) {
    return anim::Poser()
        .hips({0.1f, 0, 0})
        .ears(-0.6f, ears_apart)
        .arms({.out = arms_out, .elbow = 0})
        .leg(anim::Side::left, stretched_leg(legs_out))
        .leg(anim::Side::right, stretched_leg(legs_out));
}

anim::Pose twirl_pose() {
    return anim::Poser()
        .head({0.25f, 0, 0})
        .ears(-0.4f, 0.55f)
        .arms({.out = 1.55f, .elbow = 0.2f})
        .leg(anim::Side::left, stretched_leg(0))
        .leg(anim::Side::right, {.ahead = 0.8f, .out = 0.6f, .knee = 1, .toes_up = -0.8f});
}

anim::Pose heel_click_pose() {
    return anim::Poser()
        .hips({0, 0, 0.45f})
        .back({0, 0, -0.45f})
        .head({0, 0, -0.35f})
        .ears(-0.3f, 0.25f)
        .arm(anim::Side::left, {.out = 2.2f})
        .arm(anim::Side::right, {.out = 1.1f})
        .leg(anim::Side::left, {.out = -0.65f, .knee = 0.3f, .toes_up = -0.8f})
        .leg(anim::Side::right, {.out = 0.7f, .knee = 0.3f, .toes_up = -0.8f});
}

anim::Pose salute_pose(float flight) {
    return anim::Poser()
        .back({0.15f, 0, 0.15f})
        .head({0.3f, 0, 0.15f})
        .ears(-0.5f, 0.3f)
        .arm(anim::Side::left, {.out = 1.2f, .elbow = 0.3f})
        .arm(anim::Side::right, {.ahead = 0.3f, .out = 2.1f + 0.3f * anim::sine(flight, 3)})
        .leg(anim::Side::left, stretched_leg(0.25f))
        .leg(anim::Side::right, heel_kicked_up);
}

anim::Pose stunt_pose(StuntStyle style, float flight) {
    switch (style) {
        case StuntStyle::split: return spread_pose(1.35f, 1.5f, 0.05f);
        case StuntStyle::star: return spread_pose(2.15f, 0.65f, 0.6f);
        case StuntStyle::twirl: return twirl_pose();
        case StuntStyle::heel_click: return heel_click_pose();
        case StuntStyle::salute: return salute_pose(flight);
        default: return tuck_pose();
    }
}

anim::vec3 stunt_turn(StuntStyle style, float flight) {
    const float round = anim::turn * anim::eased(flight, 0.08f, 0.88f);
    switch (style) {
        case StuntStyle::twirl: return {0, round, 0};
        case StuntStyle::flip: return {-round, 0, 0};
        case StuntStyle::star: return {0, 0, 0.25f * std::sin(round)};
        // It dwells half way round, facing the camera.
        case StuntStyle::salute:
            return {0, anim::pi * (anim::eased(flight, 0.03f, 0.3f) + anim::eased(flight, 0.68f, 0.95f)), 0};
        default: return anim::vec3(0);
    }
}

}  // namespace

StuntStyle style_of_jump(int number) {
    using enum StuntStyle;
    constexpr std::array order{star,       tuck,  twirl, split, heel_click, tuck,      star,
                               heel_click, split, twirl, tuck,  split,      heel_click};
    return order[static_cast<std::size_t>(number) % order.size()];
}

Stunt stunt_at(StuntStyle style, float flight, float share) {
    const float struck = anim::eased(flight, 0.05f, 0.3f) * (1 - anim::eased(flight, 0.7f, 0.95f));
    const anim::vec3 turned = stunt_turn(style, flight);
    const anim::vec3 shortest{anim::wrap(turned.x, anim::turn), anim::wrap(turned.y, anim::turn), turned.z};
    return {{stunt_pose(style, flight), anim::whole_body, struck * share}, shortest * share};
}

void Flourish::start() {
    constexpr float longest_wait = 1;
    patience_ = longest_wait;
}

void Flourish::update(bool busy, float seconds) {
    constexpr float give_way_seconds = 0.08f;
    if (patience_ > 0 && !busy) {
        patience_ = 0;
        flight_ = 0;
        share_ = 1;
    }
    patience_ = std::max(patience_ - seconds, 0.0f);
    if (busy || share_ < 1) {
        share_ = core::approach(share_, 0.0f, seconds / give_way_seconds);
    } else {
        flight_ = core::approach(flight_, 1.0f, seconds / flourish_hop_seconds);
    }
}

float Flourish::lift() const {
    return 4 * flourish_hop_height * flight_ * (1 - flight_) * share_;
}

float Flourish::rise() const {
    return lift() > 0 ? 4 * flourish_hop_height * (1 - 2 * flight_) / flourish_hop_seconds : 0;
}

}  // namespace present
