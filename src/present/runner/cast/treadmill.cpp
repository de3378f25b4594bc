#include "present/runner/cast/treadmill.hpp"

#include <utility>

namespace present {

void Treadmill::update(const Footing& footing, const anim::PoseInputs& pose_inputs, float seconds) {
    const GroundPatch beneath = footing.ground.at(footing.position.z);
    const anim::GroundProbe level = anim::flat_ground(footing.airborne ? beneath.height : footing.position.y);
    anim::vec3 velocity = anim::forward * (footing.carried ? 0 : footing.speed + beneath.speed);
    if (last_ && seconds <= 0) {
        animator_.update(0, {}, level);
        return;
    }
    const bool blinked = std::exchange(blinking_, false);
    if (last_) {
        const anim::vec3 moved = footing.position - last_->position;
        const anim::vec3 passed{blinked ? moved.x : 0, footing.airborne || last_->airborne ? 0 : moved.y,
                                footing.scrolled - last_->scrolled + beneath.speed * seconds};
        const anim::vec3 shift = footing.carried ? moved : passed;
        animator_.shift_world(shift);
        velocity = (moved - shift) / seconds;
    }
    last_ = footing;
    animator_.update(seconds, {footing.position, velocity, footing.yaw, !footing.airborne, footing.crouch}, level,
                     pose_inputs);
}

void Treadmill::reset() {
    last_.reset();
    animator_.reset();
}

}  // namespace present
