#include "sim/runner/hero/player.hpp"

#include "engine/core/blend.hpp"

namespace runner {
namespace {

// Metres. A jump or a lane change can end exactly on a tick, and rounding must not stretch it by one more.
constexpr double arrival_tolerance = 1e-9;

void tick_down(Ticks& timer) {
    timer = std::max(timer - 1, 0);
}

}  // namespace

Actions Player::step(const Tuning& tuning, Input input) {
    Actions actions;
    steer(tuning, input, actions);
    count_down(tuning, actions);
    take_presses(tuning, input);
    try_jump(tuning, actions);
    fly(tuning, actions);
    try_roll(tuning, actions);
    return actions;
}

void Player::drop_presses() {
    jump_wait_ = 0;
    roll_wait_ = 0;
    roll_owed_ = false;
}

Ticks Player::until_roll_ready(const Tuning& tuning) const {
    return rolling() ? roll_left_ + tuning.roll_cooldown.ticks : roll_cooldown_;
}

int Player::lean(const Tuning& tuning) const {
    const double target = lane_x(tuning.lane_width, lane_);
    if (target == x_) {
        return 0;
    }
    return target > x_ ? 1 : -1;
}

bool Player::at_rest(const Tuning& tuning) const {
    const bool timers_idle = roll_left_ + roll_cooldown_ + jump_wait_ + roll_wait_ + super_grace_ == 0;
    return timers_idle && !airborne_ && !roll_owed_ && lean(tuning) == 0;
}

void Player::hash_into(core::Hasher& hasher) const {
    hasher.add(x_, y_, vy_, lane_, roll_left_, roll_cooldown_, jump_wait_, roll_wait_, super_grace_);
    hasher.add(airborne_, roll_owed_, super_charged_, super_flight_);
}

void Player::steer(const Tuning& tuning, Input input, Actions& actions) {
    if (input.left != input.right) {
        const int wanted = lane_ + (input.left ? -1 : 1);
        if (wanted < 0 || wanted >= lane_count) {
            actions.add(Action::lane_blocked);
        } else {
            lane_ = wanted;
            actions.add(input.left ? Action::lane_left : Action::lane_right);
        }
    }
    const double target = lane_x(tuning.lane_width, lane_);
    if (x_ != target) {
        const double stride = tuning.lane_width / tuning.lane_change_time.ticks;
        const double moved = core::approach(x_, target, stride);
        x_ = gap(moved, moved, target, target) < arrival_tolerance ? target : moved;
    }
}

void Player::count_down(const Tuning& tuning, Actions& actions) {
    tick_down(jump_wait_);
    tick_down(roll_wait_);
    tick_down(super_grace_);
    tick_down(roll_cooldown_);
    if (roll_left_ == 1) {
        end_roll(tuning, actions);
    }
    tick_down(roll_left_);
}

void Player::take_presses(const Tuning& tuning, Input input) {
    // A press lasts for this step and then for the buffer. The newer press replaces the older.
    const Ticks wait = tuning.jump_buffer.ticks + 1;
    if (input.jump) {
        jump_wait_ = wait;
        roll_wait_ = 0;
    } else if (input.roll && airborne_) {
        jump_wait_ = 0;
        roll_owed_ = true;
        vy_ = std::min(vy_, 0.0);
    } else if (input.roll) {
        roll_wait_ = wait;
    }
}

void Player::try_jump(const Tuning& tuning, Actions& actions) {
    if (jump_wait_ == 0 || airborne_) {
        return;
    }
    if (rolling()) {
        end_roll(tuning, actions);
    }
    drop_presses();
    airborne_ = true;
    super_flight_ = super_charged_;
    super_charged_ = false;
    vy_ = super_flight_ ? tuning.super_jump_velocity : tuning.jump_velocity;
    actions.add(super_flight_ ? Action::super_jump : Action::jump);
}

void Player::fly(const Tuning& tuning, Actions& actions) {
    if (!airborne_) {
        return;
    }
    // Exact for constant gravity, so the arc has the apex and airtime that arithmetic says it should.
    constexpr double dt = core::tick_seconds;
    const double gravity = tuning.gravity * (roll_owed_ ? tuning.fast_fall_multiplier : 1.0);
    y_ += vy_ * dt - gravity * dt * dt / 2;
    vy_ -= gravity * dt;
    if (y_ > arrival_tolerance) {
        return;
    }
    y_ = 0;
    vy_ = 0;
    airborne_ = false;
    if (super_flight_) {
        super_flight_ = false;
        super_grace_ = tuning.super_jump_grace.ticks + 1;
    }
    actions.add(Action::land);
}

void Player::try_roll(const Tuning& tuning, Actions& actions) {
    const bool wanted = (roll_wait_ > 0 || roll_owed_) && jump_wait_ == 0;
    if (!wanted || airborne_ || until_roll_ready(tuning) > 0) {
        return;
    }
    roll_wait_ = 0;
    roll_owed_ = false;
    roll_left_ = tuning.roll_duration.ticks;
    actions.add(Action::roll);
}

void Player::end_roll(const Tuning& tuning, Actions& actions) {
    roll_left_ = 0;
    roll_cooldown_ = tuning.roll_cooldown.ticks;
    actions.add(Action::roll_end);
}

}  // namespace runner
