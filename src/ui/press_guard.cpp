#include "ui/press_guard.hpp"

namespace ui {
namespace {

bool is_any_click(const platform::InputEvent& event) {
    const auto* pointer = std::get_if<platform::Pointer>(&event);
    return pointer != nullptr && pointer->clicked;
}

}  // namespace

void PressGuard::arm(float at_most) {
    since_armed_ = 0;
    tapping_ignored_for_ = tapping_ ? at_most : 0;
}

void PressGuard::update(float seconds) {
    since_armed_ += seconds;
    since_press_ += seconds;
    if (since_press_ >= tapping_seconds) {
        tapping_ = false;
        tapping_ignored_for_ = 0;
    }
}

bool PressGuard::admits(const platform::InputEvent& event) {
    if (!std::holds_alternative<platform::Press>(event) && !is_any_click(event)) {
        return true;
    }
    tapping_ = since_press_ < tapping_seconds;
    since_press_ = 0;
    return open();
}

bool is_choice(const platform::InputEvent& event) {
    return is_press(event, platform::Action::accept) || is_press(event, platform::Action::interact) ||
           is_any_click(event);
}

}  // namespace ui
