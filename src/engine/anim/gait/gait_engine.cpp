#include "engine/anim/gait/gait_engine.hpp"

#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"

namespace anim {
namespace {

// In the profile's units of speed and time.
constexpr float slow_walk = 0.25f;
constexpr float shuffle_period = 2.4f;
constexpr float gait_lag = 0.25f;
constexpr float braking_lag = 0.12f;  // A long stride kept through a stop would hang in the air.

}  // namespace

void GaitEngine::choose_gait(const Rig& rig, const LocomotionProfile& profile, float speed, float stride_scale,
                             float dt) {
    gait_speed_ =
        core::damp(gait_speed_, speed, (speed > gait_speed_ ? gait_lag : braking_lag) * profile.unit_time, dt);
    gait_ = gait_at(rig.gaits, gait_speed_ / profile.unit_speed);
    stride_ = gait_.stride * stride_scale * profile.hip_height;

    const float walking_pace = slow_walk * profile.unit_speed;
    shuffle_cadence_ = (1 - core::ramp(speed, 0.0f, walking_pace)) / (shuffle_period * profile.unit_time);
    cadence_ = speed / stride_ + shuffle_cadence_;
    vigour_ = core::ramp(gait_speed_, 0.0f, walking_pace);
}

float GaitEngine::advance(float distance, float dt) {
    const float step = distance / stride_ + shuffle_cadence_ * dt;
    set_phase(phase_ + step);
    return step;
}

}  // namespace anim
