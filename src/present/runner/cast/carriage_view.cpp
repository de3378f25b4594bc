#include "present/runner/cast/carriage_view.hpp"

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "engine/ui/ease.hpp"
#include "present/art/cast/hoppy_gear.hpp"
#include "present/art/rigs/rigs.hpp"

namespace present {
namespace {

constexpr float board_stance = -1.3f;  // Side on, with the left foot leading.

/// It is made when it is first needed, which in Classic is never.
const art::HoppyGear& carried_gear() {
    static const art::HoppyGear gear = art::hoppy_gear();
    return gear;
}

/// Arms out along the board for balance, and flung up in a hop. The head looks over the leading shoulder.
anim::Overlay surfing(float time, float aloft, float weight) {
    const float teeter = anim::sine(time, 1.3f);
    const anim::Pose pose =
        anim::Poser()
            .hips({-0.2f, 0.15f, 0.06f * teeter}, {0, -0.2f - 0.14f * aloft + 0.025f * anim::sine(time, 2.6f), 0.08f})
            .back({-0.1f, 0.35f, -0.1f * teeter})
            .head({0.25f, 0.55f, 0.05f * teeter})
            .ears(0.1f - 0.4f * aloft, 0.15f)
            .arm(anim::Side::left, {.ahead = -0.7f, .out = 1.3f + 0.2f * teeter + 0.7f * aloft, .elbow = 0.2f})
            .arm(anim::Side::right, {.ahead = 0.5f, .out = 1.3f - 0.2f * teeter + 0.7f * aloft, .elbow = 0.3f});
    return {pose, anim::all_but_legs, weight};
}

/// Prone, within the height of a roll, with arms spread as wings and feet fluttering behind.
anim::Overlay soaring(float time, float bank, float weight) {
    anim::Poser poser;
    for (const anim::Side side : anim::both_sides) {
        const float sign = anim::sign_of(side);
        const float flutter = sign * anim::sine(time, 2.4f);
        poser.arm(side, {.ahead = -0.15f + 0.06f * flutter, .out = 1.75f - 0.45f * sign * bank, .elbow = 0.1f});
        poser.leg(side, {.ahead = -0.35f + 0.14f * flutter, .out = 0.24f, .knee = -0.6f, .toes_up = -1.1f});
    }
    poser.hips({-1.5f, 0, 0}, {0, -0.4f, 0.3f}).back({0.15f, 0, 0}).head({0.8f, -0.3f * bank, 0}).ears(0.95f, 1.05f);
    return {poser, anim::whole_body, weight};
}

/// A slow doggy paddle, with limbs wide enough to be seen from behind.
anim::Overlay paddling(float time, float weight) {
    constexpr float hertz = 1.5f;
    anim::Poser poser;
    for (const anim::Side side : anim::both_sides) {
        const float reach = anim::sign_of(side) * anim::sine(time, hertz);
        const float pull = anim::sign_of(side) * anim::sine(time + 0.25f / hertz, hertz);
        poser.arm(side, {.ahead = 0.4f + 0.6f * reach, .out = 1.55f + 0.55f * pull, .elbow = 0.5f - 0.4f * reach});
        poser.leg(side, {.ahead = 0.1f - 0.6f * reach, .out = 0.45f, .knee = -0.1f - 0.7f * pull, .toes_up = -0.8f});
    }
    poser.hips({-0.45f, 0, 0}).back({0.15f, 0.15f * anim::sine(time, hertz), 0}).head({0.35f, 0, 0}).ears(-0.35f, 0.5f);
    return {poser, anim::whole_body, weight};
}

/// Paws over the edge, and feet scrabbling at the face.
anim::Overlay scrabbling(float time, float weight) {
    anim::Poser poser;
    for (const anim::Side side : anim::both_sides) {
        const float kick = anim::sign_of(side) * anim::sine(time, 7);
        poser.arm(side, {.ahead = 2.5f + 0.35f * kick, .out = 0.55f, .elbow = 0.5f});
        poser.leg(side, {.ahead = 0.7f - 0.7f * kick, .out = 0.5f, .knee = 0.4f - 0.5f * kick});
    }
    poser.hips({-0.2f, 0, 0}).head({0.5f, 0, 0}).ears(0.5f, 0.5f);
    return {poser, anim::whole_body, weight};
}

/// Leaning out against the spring. `out` is -1..1, from the middle lane.
anim::Overlay straining(float out, float weight) {
    const anim::Side outer = out < 0 ? anim::Side::left : anim::Side::right;
    const anim::Side inner = out < 0 ? anim::Side::right : anim::Side::left;
    const anim::Pose pose = anim::Poser()
                                .hips({-0.25f, 0, -0.25f * out})
                                .back({0, 0.3f * out, -0.35f * out})
                                .head({0.25f, 0.3f * out, 0.3f * out})
                                .arm(outer, {.out = 2.3f})
                                .arm(inner, {.out = 1.6f, .elbow = 0});
    return {pose, anim::all_but_legs, weight * std::abs(out)};
}

}  // namespace

void CarriageView::update(const HoppyMotion& motion, float bank, float seconds) {
    const auto ease = [&](float& share, bool wanted, float in_seconds, float out_seconds) {
        const float step = placed_ ? seconds / (wanted ? in_seconds : out_seconds) : 1;
        share = core::approach(share, wanted ? 1.0f : 0.0f, step);
    };
    const float above = motion.footing.position.y - motion.footing.ground.at(motion.footing.position.z).height;
    const bool coming_down = motion.rise < 0 && above < 0.7f;
    ease(boarded_, motion.carriage == Carriage::on_a_board, 0.32f, 0.32f);
    ease(flying_, motion.carriage == Carriage::flying, 0.16f, 0.16f);
    ease(sprung_, motion.carriage == Carriage::on_a_spring, 0.2f, 0.2f);
    ease(floating_, motion.carriage == Carriage::floating && motion.footing.airborne && !coming_down, 0.2f, 0.1f);
    ease(clambering_, motion.face_passed.has_value(), 0.03f, 0.08f);
    ease(aloft_, motion.footing.airborne, 0.1f, 0.14f);
    climb_ = core::damp(climb_, std::clamp(motion.rise / 9, -1.0f, 1.0f), motion.rise == 0 ? 0.07f : 0.03f, seconds);
    motion_ = motion;
    bank_ = bank;
    time_ += seconds;
    placed_ = true;
}

float CarriageView::mounting_lift() const {
    constexpr float hop = 0.4f;
    return 4 * hop * boarded_ * (1 - boarded_);
}

Footing CarriageView::footing() const {
    Footing footing = motion_.footing;
    if (boarded_ > 0) {
        footing.position.y += art::board_height * boarded_ + mounting_lift();
        footing.yaw += board_stance * core::smoothstep(boarded_);
        footing.airborne = boarded_ < 1;
        footing.carried = motion_.carriage == Carriage::on_a_board;
    }
    return footing;
}

void CarriageView::add_overlays(std::vector<anim::Overlay>& overlays) const {
    constexpr float full_stretch = 1.6f;
    const float out = std::clamp(motion_.footing.position.x / full_stretch, -1.0f, 1.0f);
    for (const anim::Overlay& overlay :
         {straining(out, sprung_), surfing(time_, core::smoothstep(aloft_), core::smoothstep(boarded_)),
          paddling(time_, core::smoothstep(floating_)), soaring(time_, bank_, core::smoothstep(flying_)),
          scrabbling(time_, clambering_)}) {
        if (overlay.weight > 0) {
            overlays.push_back(overlay);
        }
    }
}

gfx::Transform CarriageView::sway() const {
    const Footing& footing = motion_.footing;
    const float ramp = std::atan(footing.ground.at(footing.position.z).slope) * (1 - aloft_);
    const float drift = core::smoothstep(floating_);
    const float pitch = boarded_ * (ramp + 0.35f * climb_ * aloft_) + flying_ * 0.55f * climb_ +
                        drift * 0.15f * anim::sine(time_, 0.45f);
    const float roll = -bank_ * (0.3f * boarded_ + 0.55f * flying_) + flying_ * 0.05f * anim::sine(time_, 0.7f) +
                       drift * 0.16f * anim::sine(time_, 0.6f);
    const gfx::vec3 pivot = footing.position + gfx::vec3(0, 0.4f * flying_ + 0.8f * drift, 0);
    return gfx::at(pivot).pitched(pitch).rolled(roll).moved(-pivot);
}

void CarriageView::draw(gfx::DrawList& list, const Skinning& skinning, const gfx::Transform& whole, float curled,
                        const gfx::Material& material) const {
    // A ball has no room for a board beneath it.
    if (const float size = ui::ease_out_back(boarded_) * (1 - curled); boarded_ > 0 && size > 0) {
        const gfx::Transform place = whole.moved(motion_.footing.position).yawed((gfx::pi + 0.1f) * boarded_);
        list.add(carried_gear().board, place.scaled(size), material);
    }
    if (flying_ > 0) {
        draw_rocket_pack(list, skinning, material);
    }
    if (sprung_ > 0) {
        draw_spring(list, skinning, sprung_ * material.tint.a);
    }
}

void CarriageView::draw_rocket_pack(gfx::DrawList& list, const Skinning& skinning,
                                    const gfx::Material& material) const {
    const gfx::Transform back{skinning[art::hoppy_rig().skeleton.find(anim::Joint::spine)]};
    const gfx::Transform pack = back.moved(art::rocket_pack_place).scaled(ui::ease_out_back(flying_));
    list.add(carried_gear().rocket_pack, pack, material);
    // The flames change in length and not in brightness, which would be a flicker.
    const float thrust = 1 + 0.6f * climb_ + 0.1f * anim::sine(time_, 11);
    list.add(carried_gear().flames, pack.moved({0, art::rocket_nozzle_y, 0}).scaled({1, thrust, 1}), material);
}

/// From a peg in the middle lane to Hoppy's waist.
void CarriageView::draw_spring(gfx::DrawList& list, const Skinning& skinning, float opacity) const {
    const Footing& footing = motion_.footing;
    const gfx::vec3 waist = gfx::Transform{skinning.front()} * art::hoppy_rig().skeleton[0].rest;
    const gfx::vec3 peg{0, footing.ground.at(footing.position.z).height + 0.2f, footing.position.z};
    const float shown = opacity * core::ramp(std::abs(footing.position.x), 0.2f, 0.7f);
    if (shown > 0) {
        const float length = glm::distance(waist, peg);
        const float radius = 0.3f / std::sqrt(length);
        list.add(carried_gear().spring,
                 gfx::at(peg).aimed(glm::normalize(waist - peg)).scaled({radius, length, radius}),
                 {.tint = {1, 1, 1, shown}, .casts_shadow = false});
    }
}

}  // namespace present
