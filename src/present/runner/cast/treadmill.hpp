// Animates a creature that runs on the spot over the corridor's scrolling floor. Each update carries the animator's
// world by just the distance that the ground has moved, along and up, so a planted foot keeps its place on it. To the
// animator all ground is level: see ground.hpp. Metres and seconds.
#pragma once

#include "engine/anim/animator.hpp"
#include "present/runner/cast/ground.hpp"

namespace present {

/// Where a creature is on the moving floor.
struct Footing {
    anim::vec3 position{0};  ///< Between its feet, as drawn.
    double scrolled = 0;     ///< The same figure that the floor is drawn by.
    float speed = 0;         ///< Of the floor, for the first update, which has nothing to measure it by.
    float yaw = 0;
    bool airborne = false;
    float crouch = 0;
    Ground ground;
    bool carried = false;  ///< It stands on something that goes where it goes.
};

class Treadmill {
public:
    explicit Treadmill(const anim::Rig& rig) : animator_(rig) {}

    void update(const Footing& footing, const anim::PoseInputs& pose_inputs, float seconds);
    /// The next update starts afresh, wherever the creature and the floor then are.
    void reset();
    /// The next update takes the creature sideways at once, in the middle of its stride.
    void blink() { blinking_ = true; }

    const anim::Animator& animator() const { return animator_; }

private:
    anim::Animator animator_;
    std::optional<Footing> last_;
    bool blinking_ = false;
};

}  // namespace present
