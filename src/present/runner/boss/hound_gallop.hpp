// One stride of the hound's gallop, recorded from the animator so that a figure, which has no memory, can be posed by
// the distance that it has run. Its feet then keep their places on the floor at any speed. Metres, at the size of
// hound_rig(), facing -Z.
#pragma once

#include "present/common/figure.hpp"

namespace present {

struct HoundPose {
    gfx::vec3 hips{0};
    std::vector<anim::quat> turns;  ///< Of each bone, in its parent's frame.

    anim::quat& operator[](anim::Joint joint);
    Skinning skinning() const;
};

class HoundGallop {
public:
    /// It runs crabwise, to show its flank. Its feet hold if it is turned left by this, while it travels along -Z.
    static constexpr float crab = 0.5f;

    HoundGallop();

    HoundPose after(double distance) const;
    float stride() const { return stride_; }

private:
    std::vector<HoundPose> frames_;
    float stride_ = 0;
};

}  // namespace present
