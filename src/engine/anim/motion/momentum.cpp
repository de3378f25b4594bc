#include "engine/anim/motion/momentum.hpp"

#include "engine/anim/motion/spring_step.hpp"
#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"

namespace anim {
namespace {

// Half-lives in the profile's unit of time, and lengths in hip heights.
constexpr float quick = 0.13f;
constexpr float slow = 0.3f;
constexpr float most_glide = 0.25f;
constexpr float most_twist = 0.9f;

/// Going backward turns the hips just as going forward along the same line would.
float twist_toward(const BodyState& body, const LocomotionProfile& profile) {
    const vec3 local = yaw(-body.yaw) * level(body.velocity);
    const float speed = glm::length(local);
    if (speed < 0.01f * profile.unit_speed) {
        return 0;
    }
    const float sideways = -local.x / speed;
    const float backward = core::ramp(local.z / speed, 0.2f, 0.6f);
    return most_twist * sideways * (1 - 2 * backward) * core::ramp(speed, 0.0f, 0.2f * profile.unit_speed);
}

}  // namespace

Momentum::Momentum(const BodyState& body)
    : base(body.position), velocity(body.velocity), smooth_velocity(body.velocity), crouch(body.crouch), last_(body) {}

void Momentum::follow(const BodyState& body, const LocomotionProfile& profile, bool twists, float dt) {
    const float quickly = core::decay(quick * profile.unit_time, dt);
    const float slowly = core::decay(slow * profile.unit_time, dt);
    landed = body.grounded && !last_.grounded;
    distance = glm::length(level(body.position - last_.position));
    absorb_landing(profile, dt);
    follow_height(body, profile, dt);

    const vec3 before = smooth_velocity;
    smooth_velocity = glm::mix(velocity, smooth_velocity, quickly);
    smooth_velocity.y = body.grounded ? velocity.y : 0;
    acceleration = glm::mix(level(smooth_velocity - before) / dt, acceleration, slowly);
    crouch = core::mix(body.crouch, crouch, slowly);
    twist = core::mix(twists ? twist_toward(body, profile) : 0, twist, slowly);
    airborne = core::mix(body.grounded ? 0.0f : 1.0f, airborne, quickly);
    soaring = core::mix(body.grounded ? 0 : std::clamp(velocity.y / profile.unit_speed, -1.0f, 1.0f), soaring, quickly);
    last_ = body;
}

void Momentum::shift(vec3 offset) {
    base += offset;
    last_.position += offset;
}

/// It follows the average climb as well as the height, so it does not lag on a long ramp.
void Momentum::follow_height(const BodyState& body, const LocomotionProfile& profile, float dt) {
    const float rise = body.position.y - last_.position.y;
    float climb = landed ? 0 : body.velocity.y;
    float glide = base.y - last_.position.y;
    if (body.grounded && last_.grounded) {
        climb = core::damp(velocity.y, rise / dt, slow * profile.unit_time, dt);
        glide += climb * dt - rise;
    }
    const float most = most_glide * profile.hip_height;
    glide = std::clamp(glide * core::decay(slow * profile.unit_time, dt), -most, most);
    base = body.position + up * glide;
    velocity = level(body.velocity) + up * climb;
}

void Momentum::absorb_landing(const LocomotionProfile& profile, float dt) {
    constexpr float hardest = 1.3f;
    if (landed) {
        squash_rate_ += std::clamp(-last_.velocity.y / profile.unit_speed, 0.0f, hardest) / profile.unit_time;
    }
    if (std::abs(squash) + std::abs(squash_rate_) > 1e-5f) {
        SpringStep(0.65f / profile.unit_time, 0.7f, dt).apply(squash, squash_rate_);
    }
}

}  // namespace anim
