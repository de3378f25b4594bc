// A pose that a creature holds during an action, and the cross-fade from one to the next. Seconds.
#pragma once

#include <span>

#include "engine/anim/rig/pose.hpp"

namespace anim {

/// Its trunk, head, ears and tail are added to the gait's. A limb keeps to the gait unless it is `held`.
struct Stance {
    Pose pose;
    JointMask held = 0;
};

class StanceFader {
public:
    /// When `act` differs from the last update's, it fades over `fade_seconds` from whatever was showing.
    void update(int act, const Stance& stance, float fade_seconds, float dt);

    /// For PoseInputs.
    std::span<const Overlay> overlays() const { return shown_; }

private:
    /// The trunk, then each limb.
    using Layers = std::array<Overlay, 5>;

    int act_ = -1;
    float faded_ = 1;
    Layers from_;
    Layers shown_;
};

}  // namespace anim
