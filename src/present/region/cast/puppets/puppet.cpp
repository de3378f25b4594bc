#include "present/region/cast/puppets/puppet.hpp"

#include "engine/anim/motion/spring_step.hpp"
#include "engine/anim/space.hpp"
#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "present/art/outdoors/props/prop_model.hpp"
#include "present/common/figure.hpp"

namespace present {

using region::FigureGait;

void PuppetPose::blend_toward(const PuppetPose& other, float share) {
    for (float PuppetPose::* part :
         {&PuppetPose::pitch, &PuppetPose::roll, &PuppetPose::twist, &PuppetPose::stretch, &PuppetPose::lift,
          &PuppetPose::thrust, &PuppetPose::wind_up, &PuppetPose::strike, &PuppetPose::eyes}) {
        this->*part = core::mix(this->*part, other.*part, share);
    }
}

void Puppet::update(const physics::CharacterState& body, const PuppetPose& pose, float half_life, float seconds) {
    constexpr float farthest_step = 4;
    if (!std::exchange(placed_, true) || glm::distance(body.position, position_) > farthest_step + height()) {
        position_ = body.position;
        yaw_ = body.yaw;
        hopper_.put(position_);
        feet_ = {hopper_, hopper_};
    }
    clock_ += seconds;
    pose_.blend_toward(pose, 1 - core::decay(half_life, seconds));
    const float unturned = anim::wrap(body.yaw - yaw_, anim::turn);
    yaw_ += unturned * (1 - core::decay(0.04f, seconds));

    const FigureGait gait = model_->gait;
    const gfx::vec3 own_velocity = anim::yaw(-yaw_) * body.velocity;
    const float speed = glm::length(gfx::vec2(own_velocity.x, own_velocity.z));
    hurrying_ = speed > (hurrying_ ? 2.4f : 3.2f) * std::sqrt(height());
    afoot_ = core::approach(afoot_, hurrying_ ? 0.0f : 1.0f, seconds / 0.22f);
    // It leans into its travel, and banks into a turn.
    gfx::vec2 lean = gfx::vec2(own_velocity.z, unturned * speed - own_velocity.x) * 0.25f / (1.5f + 0.6f * speed);
    swing_phase_ += seconds * (2.2f + 9 * core::saturate(speed / 3)) / std::sqrt(height());
    swing_ = std::sin(swing_phase_) * core::mix(0.25f, 1.0f, core::saturate(speed));

    const gfx::vec3 before = position_;
    if (gait == FigureGait::hop || (gait == FigureGait::waddle && (hurrying_ || hopper_.aloft()))) {
        hop(body, seconds);
        lean.x += hopper_.aloft() ? 0.3f * std::sin(gfx::turn * hopper_.flight()) * core::saturate(speed) : 0;
    } else {
        position_ = body.position;
        hopper_.put(position_);
        rise_ = 0;
    }
    if (gait == FigureGait::hover) {
        rise_ = 0.32f + 0.06f * std::sqrt(height()) * std::sin(2.3f * clock_);
        lean = 1.5f * lean + gfx::vec2(0, 0.05f * std::sin(1.3f * clock_));
    } else if (gait == FigureGait::roll) {
        roll(anim::yaw(-yaw_) * (position_ - before), speed, seconds);
    } else if (gait != FigureGait::hop) {
        waddle(body, seconds);
        lean.y += 0.2f * (feet_[1].arc() - feet_[0].arc()) * afoot_;
    }
    lean_ = core::damp(lean_, lean, 0.035f, seconds);
    anim::SpringStep(3.4f, 0.35f, seconds).apply(wobble_, wobble_rate_);
}

void Puppet::hop(const physics::CharacterState& body, float seconds) {
    const float speed = glm::length(body.velocity);
    const float length = std::max(0.4f * speed, 0.45f * height());
    if (hopper_.follow(body.position, body.velocity, {length, 0.28f}, seconds)) {
        jolt(2 + std::min(0.5f * speed, 2.0f));
    }
    position_ = hopper_.place();
    rise_ = hopper_.arc() * std::min(0.2f * length, 0.15f + 0.2f * height());
}

void Puppet::waddle(const physics::CharacterState& body, float seconds) {
    const float length = std::clamp(0.34f * glm::length(body.velocity), 0.4f * height(), height());
    for (std::size_t side = 0; side < feet_.size(); ++side) {
        if (afoot_ == 0) {
            feet_[side].put(body.position);
        } else {
            const bool may_leave = !feet_[1 - side].aloft();
            feet_[side].follow(body.position, body.velocity, {length, 0.5f, may_leave}, seconds);
        }
    }
    rise_ += 0.035f * height() * std::max(feet_[0].arc(), feet_[1].arc()) * afoot_;
}

/// By as much as it has moved, until it stops and rocks upright again.
void Puppet::roll(gfx::vec3 moved, float speed, float seconds) {
    constexpr float creeping = 0.1f;
    rolled_ += gfx::vec2(moved.z, -moved.x) / (height() / 2);
    rolled_ = {anim::wrap(rolled_.x, anim::turn), anim::wrap(rolled_.y, anim::turn)};
    rolled_ *= gfx::vec2(speed < creeping ? core::decay(0.12f, seconds) : 1, core::decay(0.15f, seconds));
}

gfx::Transform Puppet::trunk_frame(gfx::vec3 size) const {
    const float tall = height();
    const float breath = 0.018f * std::sin(2.6f * clock_ / std::sqrt(tall));
    const float stretch = std::max(1 + pose_.stretch + wobble_ + breath + 0.1f * hopper_.arc(), 0.3f);
    const float girth = 1 / std::sqrt(stretch);
    // One that slides lies down about its middle, on the front of its body.
    const float prone = model_->gait == FigureGait::toboggan ? core::smoothstep(1 - afoot_) : 0;
    const float depth = -model_->body.bounds.low.z * model_->scale;
    const float pivot =
        (model_->gait == FigureGait::hover || model_->gait == FigureGait::roll ? 0.5f : 0.4f * prone) * tall;
    const float dive = 0.15f * tall * std::sin(gfx::pi * prone);
    // A long body tips less, or it would bury its nose.
    const float tipping = pose_.pitch + lean_.x;
    const float pitch =
        tipping * (tipping < 0 && pivot == 0 ? std::min(0.32f * tall / std::max(depth, 0.01f), 1.0f) : 1);
    return gfx::at(position_)
        .scaled(size)
        .yawed(yaw_ + pose_.twist)
        .moved({0, rise_ + pose_.lift * tall + dive + core::mix(pivot, 0.72f * depth, prone), -pose_.thrust * tall})
        .pitched(core::mix(pitch, -1.38f, prone))
        .rolled(pose_.roll + lean_.y)
        .moved({0, -pivot, 0})
        .scaled(gfx::vec3(girth, stretch, girth) * model_->scale);
}

gfx::Transform Puppet::limb_frame(const region::FigureLimb& joint, const gfx::Transform& trunk) const {
    const gfx::Transform carried = art::turned(
        trunk.moved(joint.at), joint.wind_up * pose_.wind_up + joint.strike * pose_.strike + joint.stride * swing_);
    if (joint.role == region::LimbRole::eyes) {
        return carried.scaled({1, std::max(pose_.eyes * blink_at(clock_), 0.1f), 1});
    }
    const bool walks = model_->gait == FigureGait::waddle || model_->gait == FigureGait::toboggan;
    if (joint.role != region::LimbRole::foot || !walks) {
        return carried;
    }
    const Stepper& foot = feet_[joint.at.x < 0 ? 0 : 1];
    const gfx::Transform planted = gfx::at(foot.place() + anim::up * (0.1f * height() * foot.arc()))
                                       .yawed(yaw_)
                                       .scaled(model_->scale)
                                       .moved(joint.at);
    // Feet leave the ground with a body that leaps or falls over.
    const float tilt = std::max(std::abs(pose_.pitch), std::abs(pose_.roll));
    const float held = afoot_ * (1 - core::ramp(pose_.lift, 0.01f, 0.06f)) * (1 - core::ramp(tilt, 0.6f, 1.0f));
    return {carried.matrix * (1 - held) + planted.matrix * held};
}

void Puppet::draw(gfx::DrawList& list, const gfx::Material& material, gfx::vec3 size) const {
    const gfx::Transform trunk = trunk_frame(size);
    const gfx::vec3 hub{0, height() / model_->scale / 2, 0};
    draw_built(list, model_->body, trunk.moved(hub).rolled(rolled_.y).pitched(rolled_.x).moved(-hub), material);
    for (const PuppetModel::Limb& limb : model_->limbs) {
        draw_built(list, limb.built, limb_frame(limb.joint, trunk), material);
    }
}

void Puppet::draw_built(gfx::DrawList& list, const art::BuiltModel& built, const gfx::Transform& place,
                        const gfx::Material& material) const {
    for (const art::ModelPiece& piece : built.pieces) {
        art::draw_piece(list, piece, place, material, clock_);
    }
    for (const gfx::PointLight& lamp : built.lamps) {
        list.lamps.push_back({place * lamp.position, lamp.reach * model_->scale, lamp.color});
    }
}

}  // namespace present
