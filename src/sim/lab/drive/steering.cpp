#include "sim/lab/drive/steering.hpp"

#include <cmath>
#include <glm/geometric.hpp>

namespace lab {
namespace {

float full_tilt_speed(const input::Held& held, const Paces& paces) {
    if (held.crouch) {
        return paces.crouch;
    }
    return held.sprint ? paces.sprint : paces.run;
}

}  // namespace

physics::Intent steer(const Controls& controls, const Paces& paces) {
    const input::Held& held = controls.held;
    const glm::vec2 right(std::cos(controls.view_yaw), -std::sin(controls.view_yaw));
    const glm::vec2 forward(right.y, -right.x);
    return {.velocity = (right * held.move.right + forward * held.move.forward) * full_tilt_speed(held, paces),
            .strafe = held.strafe,
            .crouch = held.crouch,
            .jump = controls.pressed.has(input::Action::jump)};
}

Controls controls_for(const physics::Intent& intent, const Paces& paces) {
    input::Held held{
        .sprint = glm::length(intent.velocity) > paces.run, .crouch = intent.crouch, .strafe = intent.strafe};
    const glm::vec2 tilt = intent.velocity / full_tilt_speed(held, paces);
    held.move = {tilt.x, -tilt.y};
    return {held, intent.jump ? input::Actions{input::Action::jump} : input::Actions{}};
}

}  // namespace lab
