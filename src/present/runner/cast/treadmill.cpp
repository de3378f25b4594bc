#include "present/runner/cast/treadmill.hpp"

namespace present {

void Treadmill::update(const Footing& footing, const anim::PoseInputs& pose_inputs, float seconds) {
    anim::vec3 velocity = anim::forward * footing.speed;
    if (last_ && seconds <= 0) {
        animator_.update(0, {}, floor_);
        return;
    }
    if (last_) {
        const anim::vec3 carried{0, 0, footing.scrolled - last_->scrolled};
        animator_.shift_world(carried);
        velocity = (footing.position - last_->position - carried) / seconds;
    }
    last_ = footing;
    animator_.update(seconds, {footing.position, velocity, footing.yaw, !footing.airborne, footing.crouch}, floor_,
                     pose_inputs);
}

void Treadmill::reset() {
    last_.reset();
    animator_.reset();
}

}  // namespace present
