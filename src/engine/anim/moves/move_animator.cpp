#include "engine/anim/moves/move_animator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"

namespace anim {
namespace {

/// Seconds over which each motion takes over, in their order.
constexpr std::array<float, motion_count> motion_fades{0.18f, 0.24f, 0.28f, 0.28f, 0.2f,
                                                       0.18f, 0.14f, 0.2f,  0.3f,  0.3f};
constexpr float popping_seconds = 0.6f;
constexpr float stroke_length = 4;  // Hip heights.
constexpr float hardest_stop = 30;  // m/s².
constexpr float treading_hz = 0.9f;
constexpr float reaching_stretch = 0.6f;  // Of the arms, on a face or in the water.

std::vector<int> line_of_bones(const Skeleton& skeleton, int root) {
    std::vector<int> line;
    for (int bone = 0; bone < skeleton.size(); ++bone) {
        if (line.empty() ? bone == root : skeleton[bone].parent == line.back()) {
            line.push_back(bone);
        }
    }
    return line;
}

}  // namespace

MoveAnimator::MoveAnimator(const Rig& rig, float idle_offset)
    : skeleton_(&rig.skeleton),
      walker_(rig, idle_offset),
      ears_{line_of_bones(rig.skeleton, rig.skeleton.find(Joint::ear_l)),
            line_of_bones(rig.skeleton, rig.skeleton.find(Joint::ear_r))},
      bones_(rig.skeleton.size()),
      sizes_(rig.skeleton.size(), vec3(1)) {
    for (const ChainSpec& chain : rig.chains) {
        const std::vector<int> line = line_of_bones(rig.skeleton, rig.skeleton.find(chain.root));
        chain_bones_.insert(chain_bones_.end(), line.begin(), line.end());
    }
    chain_bends_.resize(chain_bones_.size(), unturned);
    constexpr std::array tops{Joint::thigh_l, Joint::thigh_r, Joint::upper_arm_l, Joint::upper_arm_r};
    for (int limb = 0; limb < Climber::limb_count; ++limb) {
        for (int joint = 0; joint < 3; ++joint) {
            limbs_[limb][joint] = rig.skeleton.find(static_cast<Joint>(static_cast<int>(tops[limb]) + joint));
        }
    }
}

void MoveAnimator::reset() {
    placed_ = false;
    motion_ = Motion::walking;
    walker_.reset();
}

void MoveAnimator::update(float dt, const BodyState& body, const MoveState& move, const Surroundings& surroundings,
                          const MoveLayers& layers) {
    if (placed_ && dt <= 0) {
        walker_.update(0, body, surroundings.ground);
        return;
    }
    const bool begun = choose_motion(body, move) || !placed_;
    const bool afresh = !std::exchange(placed_, true);
    if (afresh) {
        presence_ = {};
        presence_[static_cast<int>(motion_)] = 1;
        body_ = body;
    }
    if (motion_ == Motion::climbing) {
        const bool from_afar = weight_of(Motion::climbing) == 0 || dt <= 0;
        face_ = from_afar ? move.face : direction_or(core::damp(face_, move.face, 0.05f, dt), move.face);
    }
    fade(dt, move);
    keep_rhythm(dt, body, move);
    list_overlays(layers);
    BodyState told = body;
    told.grounded = body.grounded && motion_ == Motion::walking;
    if (motion_ == Motion::floundering && !afresh) {
        // The water stops a run at a stroke, which would jolt the lean of the pose that is fading out.
        const vec3 last = walker_.momentum().velocity;
        const vec3 change = body.velocity - last;
        told.velocity = last + change * std::min(hardest_stop * dt / std::max(glm::length(change), 1e-6f), 1.0f);
    }
    walker_.update(dt, told, surroundings.ground, {layers.look_at, overlays_});

    std::ranges::copy(walker_.bones(), bones_.begin());
    const float climbing = weight_of(Motion::climbing);
    ease_chains(dt, move.eases_chains && !afresh);
    shape_ears(layers.wings);
    const float paddling = weight_of(Motion::swimming) + weight_of(Motion::floundering);
    stretch_arms(std::max(layers.arm_stretch * (1 - climbing), reaching_stretch * (climbing + paddling)));
    if (motion_ == Motion::climbing) {
        find_holds(dt, begun, move, surroundings.face);
    }
    for (int limb = 0; limb < Climber::limb_count && climbing > 0; ++limb) {
        reach_for_hold(limb, climbing);
    }
    join_bones();
    if (motion_ == Motion::climbing) {
        read_holds();
    }
}

vec3 MoveAnimator::ear_tip(Side side) const {
    const std::vector<int>& ear = ears_[side == Side::left ? 0 : 1];
    return bones_[ear.empty() ? std::max(skeleton_->find(Joint::head), 0) : ear.back()].position;
}

bool MoveAnimator::choose_motion(const BodyState& body, const MoveState& move) {
    const bool still_popping =
        motion_ == Motion::popping_out && progress_[static_cast<int>(motion_)] < popping_seconds && !body.grounded;
    const bool pops = move.motion == Motion::walking && (motion_ == Motion::burrowing || still_popping);
    const Motion wanted = pops ? Motion::popping_out : move.motion;
    if (wanted == motion_) {
        return false;
    }
    motion_ = wanted;
    progress_[static_cast<int>(motion_)] = 0;
    return true;
}

/// A motion that is fading out keeps its last progress, or a twirl could turn to the far side of the pose beneath.
void MoveAnimator::fade(float dt, const MoveState& move) {
    const int now = static_cast<int>(motion_);
    progress_[now] += dt / move.duration;
    float total = 0;
    for (int motion = 0; motion < motion_count; ++motion) {
        presence_[motion] = core::approach(presence_[motion], motion == now ? 1.0f : 0.0f, dt / motion_fades[now]);
        weights_[motion] = core::smoothstep(presence_[motion]);
        total += weights_[motion];
    }
    for (float& weight : weights_) {
        weight /= total;
    }
}

void MoveAnimator::keep_rhythm(float dt, const BodyState& body, const MoveState& move) {
    const LocomotionProfile& profile = walker_.profile();
    const float speed = glm::length(level(body.velocity)) / profile.unit_speed;
    const float rise = body.velocity.y / profile.unit_speed;
    const bool gliding = motion_ == Motion::gliding;
    const auto ease = [dt](float& value, float wanted, float half_life) {
        value = core::damp(value, wanted, half_life, dt);
    };
    ease(turn_rate_, dt > 0 ? wrap(body.yaw - body_.yaw, turn) / dt : 0, 0.06f);
    ease(rhythm_.bank, std::clamp(0.19f * turn_rate_, -0.7f, 0.7f), 0.08f);
    ease(rhythm_.pace, core::ramp(speed, 0.15f, 1.2f), 0.1f);
    ease(rhythm_.rush, core::ramp(speed, 0.8f, 3.5f), 0.12f);
    ease(rhythm_.dive, gliding ? core::ramp(speed, 4.1f, 4.9f) : 0, 0.1f);
    ease(rhythm_.lift, gliding ? core::ramp(rise, -0.45f, 0.3f) : 0, 0.1f);
    ease(rhythm_.flare, 1 - core::ramp(move.clearance / profile.hip_height, 0.4f, 1.8f), 0.06f);
    const float strokes = glm::length(level(body.position - body_.position)) / (stroke_length * profile.hip_height);
    rhythm_.stroke = glm::fract(rhythm_.stroke + strokes + (1 - rhythm_.pace) * treading_hz * dt);
    rhythm_.time += dt;
    body_ = body;
    rhythm_.face = yaw(-body.yaw) * face_frame().rotation;
    rhythm_.sway = climber_.sway();
    rhythm_.heading = core::damp(rhythm_.heading, climber_.heading(), 0.08f, dt);
}

void MoveAnimator::list_overlays(const MoveLayers& layers) {
    overlays_.assign(layers.beneath.begin(), layers.beneath.end());
    static const Pose half_way = Poser().arms({.ahead = 0.6f, .out = 0.8f, .elbow = 0.6f});
    // The arms go by way of a pose half way round, or a blend from behind to overhead could change sides.
    if (weights_.front() < 1) {
        overlays_.push_back({half_way, both_arms, core::saturate(2.5f * (1 - weights_.front()))});
    }
    // Each takes its share of all that is beneath it, which leaves every motion with its own weight.
    float covered = weights_.front();
    for (int motion = 1; motion < motion_count; ++motion) {
        covered += weights_[motion];
        if (weights_[motion] > 0) {
            Pose pose = pose_of(static_cast<Motion>(motion), rhythm_, progress_[motion]);
            apply({half_way, both_arms, 1 - weights_[motion]}, pose);
            overlays_.push_back({pose, whole_body, weights_[motion] / covered});
        }
    }
    overlays_.insert(overlays_.end(), layers.above.begin(), layers.above.end());
}

void MoveAnimator::ease_chains(float dt, bool eases) {
    constexpr float fastest_whip = 13;  // rad/s.
    const std::span<const Transform> free = walker_.bones();
    for (std::size_t link = 0; link < chain_bones_.size(); ++link) {
        const int bone = chain_bones_[link];
        const int parent = (*skeleton_)[bone].parent;
        const quat wanted = glm::conjugate(free[parent].rotation) * free[bone].rotation;
        quat& bend = chain_bends_[link];
        bend = eases ? turned_toward(bend, wanted, fastest_whip * dt) : wanted;
        if (eases) {
            bones_[bone].rotation = bones_[parent].rotation * bend;
        }
    }
}

/// The angles grow with the weight. A blend of rotations this far apart could change sides half way.
void MoveAnimator::shape_ears(float wings) {
    constexpr float stiffness = 0.88f;  // The rest is left to the springs.
    const float gliding = weight_of(Motion::gliding);
    const float afloat = weight_of(Motion::swimming);
    const float shown_off = wings * (1 - gliding - afloat);
    const float weight = gliding + afloat + shown_off;
    const quat frame = yaw(body_.yaw) * roll(rhythm_.bank * gliding);
    for (const Side side : both_sides) {
        EarShape shape;
        if (weight > 0) {
            shape.add(ears_as_wings(side, rhythm_), gliding);
            shape.add(ears_as_wings(side, {.time = rhythm_.time, .lift = 1}), shown_off);
            shape.add(ears_afloat(side, rhythm_), afloat);
        }
        const std::vector<int>& ear = ears_[side == Side::left ? 0 : 1];
        for (int link = 0; link < std::ssize(ear); ++link) {
            quat& rotation = bones_[ear[link]].rotation;
            sizes_[ear[link]] = 1.0f + shape.growth;
            if (weight > 0) {
                rotation = blend(rotation, frame, stiffness * weight) *
                           shape.rotation(side, std::min(link, EarShape::links - 1));
            }
        }
    }
}

void MoveAnimator::stretch_arms(float stretch) {
    for (const int bone : {limbs_[2][0], limbs_[2][1], limbs_[3][0], limbs_[3][1]}) {
        if (bone != no_bone) {
            sizes_[bone].y = 1 + stretch;
        }
    }
}

void MoveAnimator::join_bones() {
    for (int index = 1; index < skeleton_->size(); ++index) {
        const Bone& bone = (*skeleton_)[index];
        bones_[index].position = bones_[bone.parent] * (bone.offset * sizes_[bone.parent]);
    }
}

}  // namespace anim
