#include "present/region/moves/hero_gestures.hpp"

#include <algorithm>

#include "engine/core/blend.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float reach_seconds = 0.55f;
constexpr float shake_off_seconds = 0.85f;
constexpr anim::JointMask ear_joints = anim::mask_of(anim::Joint::ear_l, anim::Joint::ear_r);
constexpr anim::ArmPose paws_overhead{.ahead = 0, .out = 2.2f, .inward = -1.45f, .elbow = 0.75f};
constexpr anim::ArmPose paws_held_out{.ahead = 1.4f, .out = -0.15f, .elbow = 0.3f};

/// The ears flop out of the load's way.
anim::Pose bearing_overhead() {
    return anim::Poser().arms(paws_overhead).ears(1.25f, 0.9f);
}

/// Leaning in from feet that are well back.
anim::Pose shoving(float stride) {
    const float heave = anim::sine(stride, 1);
    return anim::Poser()
        .hips({-0.5f, 0.1f * heave, 0}, {0, -0.1f, -0.25f})
        .back({-0.1f, -0.1f * heave, 0})
        .head({0.7f, 0, 0.08f * heave})
        .ears(0.75f, 0.3f)
        .arms({.ahead = 2.05f, .out = 0.05f, .elbow = 0.25f, .wrist = 0.6f});
}

anim::Pose reaching_toward(float bearing) {
    const float twist = std::clamp(bearing, -1.0f, 1.0f);
    return anim::Poser()
        .back({-0.25f, 0.35f + 0.7f * twist, 0})
        .head({0.2f, 0.3f * twist - 0.35f, 0})
        .ears(-0.3f, 0.1f)
        .arm(anim::Side::right, {.ahead = 1.85f, .out = 0.1f - 0.3f * twist, .elbow = 0.1f})
        .arm(anim::Side::left, {.ahead = -0.5f, .out = 0.4f, .elbow = 0.5f});
}

/// It starts at the head and runs down to the tail, as a dog's does.
anim::Pose shaking_off(float seconds) {
    constexpr float hertz = 6;
    return anim::Poser()
        .hips({-0.1f, 0.3f * anim::sine(seconds - 0.08f, hertz), 0}, {0, -0.06f, 0})
        .back({0, 0.4f * anim::sine(seconds - 0.04f, hertz), 0})
        .head({0, 0.4f * anim::sine(seconds, hertz), 0.3f * anim::sine(seconds, hertz)})
        .ears(0, 0.6f)
        .tail({0, 0.7f * anim::sine(seconds - 0.12f, hertz), 0})
        .arms({.out = 0.6f, .elbow = 0});
}

/// A mime of the move.
anim::Pose trying_out(region::Move move, float seconds) {
    anim::Poser poser;
    for (const anim::Side side : anim::both_sides) {
        const float beat = anim::sine(seconds + 0.1f * anim::sign_of(side), 2.5f);
        switch (move) {
            case region::Move::glide: poser.arm(side, {.out = 1.2f + 0.15f * beat}); break;
            case region::Move::swim:
                poser.arm(side, {.ahead = 1.4f, .out = 0.6f + 0.7f * anim::sine(seconds, 2), .elbow = 0.4f});
                break;
            case region::Move::climb:
                poser.arm(side, {.ahead = 1.9f + 0.5f * beat, .out = 0.5f, .elbow = 0.6f - 0.5f * beat});
                break;
            case region::Move::burrow: poser.arm(side, {.ahead = 0.9f + 0.6f * beat, .out = 0, .elbow = 0.7f}); break;
        }
    }
    const float stoop = move == region::Move::burrow ? -0.6f : 0.15f;
    return poser.back({stoop, 0, 0.08f * anim::sine(seconds, 2.5f)}).head({0.15f, 0, 0}).ears(0, 0.25f);
}

}  // namespace

HeroGestures::HeroGestures(const RegionFrame& frame, core::EventBus& bus)
    : frame_(&frame), handovers_(frame, bus), listeners_(bus) {
    listeners_.on<region::ThingHandled>([this](const auto& handled) { on(handled); });
}

void HeroGestures::on(const region::ThingHandled& handled) {
    using region::Handling;
    const region::Hero& hero = frame_->region->hero();
    const bool by_paw = handled.how == Handling::used || handled.how == Handling::refused;
    if (by_paw && hero.act() == region::Hero::Act::free && since_reach_ > reach_seconds) {
        since_reach_ = 0;
        reach_bearing_ = region::turn_between(hero.body().yaw,
                                              region::yaw_of(region::plan_of(handled.position - hero.body().position)));
    }
}

void HeroGestures::update(float seconds, const anim::MoveAnimator& animator) {
    constexpr float fastest_run = 1.15f * region::fight::run_speed;
    const region::Hero& hero = frame_->region->hero();
    const region::Burden burden = frame_->region->scripts().things().burden();
    const bool on_foot = hero.motion() == region::Motion::on_foot;
    const bool free = hero.act() == region::Hero::Act::free;
    const auto ease = [seconds](float& share, bool wanted, float taking) {
        share = core::approach(share, wanted ? 1.0f : 0.0f, seconds / taking);
        return core::smoothstep(share);
    };
    handovers_.update(seconds);
    dry_off(seconds, animator);
    since_reach_ += seconds;
    overlays_.clear();
    arm_stretch_ = 0;
    wings_ = 0;

    const float leisure = ease(at_leisure_, free && (on_foot || hero.motion() == region::Motion::riding), 0.12f);
    const bool fast = glm::length(region::plan_of(hero.body().velocity)) > fastest_run;
    lay_on({anim::Poser().ears(1.3f, 0.12f), ear_joints, leisure * ease(sprinting_, fast, 0.25f)});
    lay_on({shaking_off(since_shake_), anim::all_but_legs, leisure * shaking(), true});
    const float reaching = anim::eased(since_reach_, 0, 0.14f) - anim::eased(since_reach_, 0.3f, reach_seconds);
    lay_on({reaching_toward(reach_bearing_), anim::upper_body, leisure * reaching}, 0.7f);
    const float pushing = ease(pushing_, burden == region::Burden::pushing, 0.2f);
    lay_on({shoving(animator.walker().engine().phase()), anim::all_but_legs, pushing}, 0.45f);
    if (const Handover* handover = handovers_.current(); handover != nullptr) {
        act_out(*handover);
    }
    // The trunk is kept under the load whatever the legs are doing. Wings and floating ears keep their own shape.
    const float carrying = ease(carrying_, burden == region::Burden::carrying, 0.2f);
    const float winged = animator.weight_of(anim::Motion::gliding) + animator.weight_of(anim::Motion::swimming);
    const float steadied = 0.8f * (animator.weight_of(anim::Motion::walking) + winged);
    lay_on({bearing_overhead(), anim::mask_of(anim::Joint::hips, anim::Joint::head), steadied * carrying});
    lay_on({bearing_overhead(), ear_joints, (1 - winged) * carrying});
    lay_on({bearing_overhead(), anim::both_arms, carrying}, 1.05f);
}

void HeroGestures::dry_off(float seconds, const anim::MoveAnimator& animator) {
    const anim::BodyState& body = animator.body();
    const region::Land& land = frame_->region->land();
    const bool ashore = body.grounded && body.position.y > land.afloat(region::plan_of(body.position)).y - 0.15f;
    since_shake_ += seconds;
    if (animator.motion() == anim::Motion::swimming || animator.motion() == anim::Motion::floundering) {
        wet_ = true;
    } else if (wet_ && ashore) {
        wet_ = false;
        since_shake_ = 0;
    }
}

void HeroGestures::act_out(const Handover& handover) {
    const float weight = core::smoothstep(at_leisure_) * handover.presence();
    if (handover.kind == Handover::Kind::new_move) {
        lay_on({trying_out(handover.move, handover.age), anim::upper_body, weight}, 0.4f);
        wings_ = handover.move == region::Move::glide ? weight : 0;
        return;
    }
    const float raised = handover.raised();
    const float let_go = handover.kind == Handover::Kind::delivery ? anim::eased(handover.age, 0.65f, 1) : 0;
    const anim::Pose pose = anim::Poser()
                                .arms(mix(paws_held_out, paws_overhead, raised))
                                .back({0.25f * raised - 0.12f, 0, 0})
                                .head({0.12f + 0.1f * raised, 0, 0})
                                .ears(0.7f * raised - 0.2f, 0.1f + 0.9f * raised);
    lay_on({pose, anim::upper_body, weight * (1 - let_go)}, 0.4f + 0.7f * raised);
}

void HeroGestures::lay_on(const anim::Overlay& overlay, float stretch) {
    if (overlay.weight > 0) {
        overlays_.push_back(overlay);
        arm_stretch_ = std::max(arm_stretch_, stretch * overlay.weight);
    }
}

float HeroGestures::stand_back() const {
    return 0.38f * core::smoothstep(pushing_);
}

bool HeroGestures::hands_full() const {
    return carrying_ > 0 || pushing_ > 0 || (handover() != nullptr && !frame_->region->in_fight());
}

float HeroGestures::shaking() const {
    return anim::eased(since_shake_, 0, 0.15f) - anim::eased(since_shake_, 0.55f, shake_off_seconds);
}

}  // namespace present
