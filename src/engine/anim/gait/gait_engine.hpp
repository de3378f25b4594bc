// The stride cycle, phased by distance: covering one stride's length turns it once, however long that takes. That is
// what lets a planted foot hold still at any speed. Time turns it only near a standstill, to bring the feet home.
#pragma once

#include "engine/anim/rig/locomotion_profile.hpp"

namespace anim {

class GaitEngine {
public:
    /// `speed` is along the ground in m/s. The gait follows it with a lag, which gives the quick short steps of a
    /// start. `stride_scale` shortens the stride, for crouching and for stepping sideways.
    void choose_gait(const Rig& rig, const LocomotionProfile& profile, float speed, float stride_scale, float dt);

    /// Returns the share of a stride that went by.
    float advance(float distance, float dt);

    /// Starts at once on the gait for `speed`.
    void assume_speed(float speed) { gait_speed_ = speed; }
    void set_phase(float phase) { phase_ = phase - std::floor(phase); }

    const Gait& gait() const { return gait_; }
    float phase() const { return phase_; }      ///< 0..1 from the left hind foot's touchdown.
    float cadence() const { return cadence_; }  ///< Strides a second.
    /// 0 when standing and 1 from a slow walk up, following the speed with the gait's lag.
    float vigour() const { return vigour_; }

private:
    Gait gait_;
    float gait_speed_ = 0;       ///< m/s, lagging the real speed.
    float stride_ = 1;           ///< Metres.
    float shuffle_cadence_ = 0;  ///< Strides a second that time adds near a standstill.
    float cadence_ = 1;
    float vigour_ = 0;
    float phase_ = 0;
};

}  // namespace anim
