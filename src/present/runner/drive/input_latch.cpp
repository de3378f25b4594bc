#include "present/runner/drive/input_latch.hpp"

namespace present {

void InputLatch::press(const input::Press& press) {
    using enum input::Action;
    if (press.repeat) {
        return;
    }
    if (press.is(lane_left)) {
        add(&runner::Input::left);
    } else if (press.is(lane_right)) {
        add(&runner::Input::right);
    } else if (press.is(jump)) {
        add(&runner::Input::jump);
    } else if (press.is(roll)) {
        add(&runner::Input::roll);
    } else if (press.is(accept)) {
        add(&runner::Input::skip);
    }
}

void InputLatch::add(bool runner::Input::* field) {
    // A double tap within one frame is two presses, so the second waits for the next tick.
    if (waiting_.empty() || waiting_.back().*field) {
        waiting_.emplace_back();
    }
    waiting_.back().*field = true;
}

runner::Input InputLatch::take() {
    if (waiting_.empty()) {
        return {};
    }
    const runner::Input input = waiting_.front();
    waiting_.pop_front();
    return input;
}

}  // namespace present
