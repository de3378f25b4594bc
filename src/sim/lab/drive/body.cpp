#include "sim/lab/drive/body.hpp"

namespace lab {

CorridorBody::CorridorBody(float start_z, float speed)
    : z_(start_z), speed_(speed), state_{.position = {0, 0, start_z}, .velocity = {0, 0, -speed}, .grounded = true} {}

void CorridorBody::step(const Controls& controls) {
    using enum input::Action;
    const input::Actions pressed = controls.pressed;
    player_.step(tuning_, {.left = pressed.has(left), .right = pressed.has(right), .jump = pressed.has(jump)});
    z_ -= speed_ * core::tick_seconds;

    const glm::vec3 position(player_.x(), player_.y(), z_);
    state_ = {.position = position,
              .velocity = (position - state_.position) * float{core::ticks_per_second},
              .grounded = !player_.airborne()};
}

}  // namespace lab
