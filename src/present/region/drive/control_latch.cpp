#include "present/region/drive/control_latch.hpp"

#include <utility>

#include "sim/region/ground_plan.hpp"

namespace present {

void ControlLatch::press(const input::Press& press, bool on_offer) {
    using enum input::Action;
    if (press.repeat) {
        return;
    }
    if (press.is(interact) && on_offer) {
        pressed_.interact = true;
        return;
    }
    pressed_.jump |= press.is(hop);
    pressed_.attack |= press.is(attack);
    pressed_.dodge |= press.is(dodge);
    pressed_.block |= press.is(block);
    pressed_.eat |= press.is(eat);
    pressed_.lead |= press.is(lead);
}

region::Controls ControlLatch::take(float view_yaw) {
    const region::vec2 ahead = region::heading(view_yaw);
    region::Controls controls = std::exchange(pressed_, {});
    controls.move = ahead * held_.move.forward + region::right_hand(ahead) * held_.move.right;
    controls.sprint = held_.sprint;
    controls.block |= held_.block;
    controls.glide = held_.hop;
    return controls;
}

}  // namespace present
