#include "present/region/drive/touch_controls.hpp"

#include <cmath>

namespace present {

std::optional<input::Action> TouchControls::handle(const input::Touch& touch, const TouchLayout& layout) {
    using enum input::Touch::Phase;
    const ui::vec2 point{touch.x, touch.y};
    if (touch.phase == down) {
        // Its lifting may never have been reported.
        stick_.handle({.phase = cancel, .finger = touch.finger}, layout.stick_radius);
        fingers_[touch.finger] = job_at(point, layout);
    }
    const auto found = fingers_.find(touch.finger);
    last_was_ours_ = found != fingers_.end();
    if (!last_was_ours_) {
        return std::nullopt;
    }
    const Finger finger = found->second;
    found->second.at = point;
    if (finger.job == Job::stick) {
        stick_.handle(touch, layout.stick_radius);
    } else if (finger.job == Job::look && touch.phase == move) {
        look(touch.finger, finger.at, point);
    }
    if (touch.phase == up || touch.phase == cancel) {
        fingers_.erase(found);
    }
    return finger.job == Job::button && touch.phase == down ? std::optional(finger.button) : std::nullopt;
}

TouchControls::Finger TouchControls::job_at(ui::vec2 point, const TouchLayout& layout) const {
    if (const TouchButton* button = layout.button_at(point)) {
        return {Job::button, point, button->action};
    }
    if (layout.stick_area.contains(point)) {
        return {stick_.held() ? Job::none : Job::stick, point};
    }
    return {Job::look, point};
}

void TouchControls::look(int finger, ui::vec2 from, ui::vec2 to) {
    constexpr float notches_a_doubling = 5;
    constexpr float least_gap = 20;
    const auto other = std::ranges::find_if(
        fingers_, [&](const auto& entry) { return entry.first != finger && entry.second.job == Job::look; });
    if (other == fingers_.end()) {
        looked_ += to - from;
        return;
    }
    const auto gap = [&](ui::vec2 point) { return std::max(glm::distance(point, other->second.at), least_gap); };
    pinch_ += notches_a_doubling * std::log2(gap(to) / gap(from));
}

void TouchControls::overhear(const input::Touch& touch) {
    using enum input::Touch::Phase;
    last_was_ours_ = touch.phase != down && fingers_.contains(touch.finger);
    if (touch.phase != move) {
        fingers_.erase(touch.finger);
    }
}

bool TouchControls::owns(const input::InputEvent& event) const {
    const auto* press = std::get_if<input::Press>(&event);
    const auto* pointer = std::get_if<input::Pointer>(&event);
    const bool by_finger = (press != nullptr && press->device == input::Device::touch) ||
                           (pointer != nullptr && pointer->by_finger) || std::holds_alternative<input::Drag>(event) ||
                           std::holds_alternative<input::Touch>(event);
    return by_finger && last_was_ours_;
}

void TouchControls::let_go() {
    for (auto& [id, finger] : fingers_) {
        finger.job = Job::none;
    }
    stick_.let_go();
    looked_ = ui::vec2(0);
    pinch_ = 0;
}

input::Held TouchControls::added_to(input::Held held) {
    // A stroke across an upright phone turns the view about half way round.
    constexpr float counts_a_unit = 2;
    if (stick_.held()) {
        held.move = stick_.tilt();
        held.sprint |= stick_.sprinting();
    }
    held.block |= holds(input::Action::block);
    held.hop |= holds(input::Action::hop);
    const ui::vec2 looked = counts_a_unit * std::exchange(looked_, ui::vec2(0));
    held.mouse_right += looked.x;
    held.mouse_forward -= looked.y / 2;
    return held;
}

bool TouchControls::holds(input::Action button) const {
    return std::ranges::any_of(
        fingers_, [&](const auto& entry) { return entry.second.job == Job::button && entry.second.button == button; });
}

}  // namespace present
