#include "sim/runner/hero/player.hpp"

#include <cmath>

#include "engine/core/blend.hpp"

namespace runner {
namespace {

// Metres. A jump or a lane change can end exactly on a tick, and rounding must not stretch it by one more.
constexpr double arrival_tolerance = 1e-9;

// Of a lane's width, from its middle. Hoppy can stand a little past a deck's edge, but not as far out as its face hits.
constexpr double support_share = 0.6;
// Metres in a tick. Down anything steeper, Hoppy falls.
constexpr double steepest_descent = 0.12;

double move_toward(double from, double target, double stride) {
    const double moved = core::approach(from, target, stride);
    return gap(moved, moved, target, target) < arrival_tolerance ? target : moved;
}

void tick_down(Ticks& timer) {
    timer = std::max(timer - 1, 0);
}

}  // namespace

Player Player::resting(const Tuning& tuning, const Handling& handling, int lane, int level) {
    Player player(tuning, handling.steering == Steering::spring_back ? middle_lane : lane);
    player.take_up(handling);
    if (handling.flying) {
        player.level_ = static_cast<std::uint8_t>(level);
        player.y_ = level_y(tuning, level);
    }
    return player;
}

Player Player::standing_on(const Tuning& tuning, const Footing& footing, int lane, int level) {
    Player player = resting(tuning, *footing.handling, lane, level);
    player.ground_ = footing.height[player.lane_];
    player.y_ = std::max(player.y_, player.ground_);
    return player;
}

Actions Player::step(const Tuning& tuning, Input input, const Footing& footing) {
    if (footing.handling != handling_) {
        take_up(*footing.handling);
    }
    Actions actions;
    steer(tuning, input, footing, actions);
    count_down(tuning, actions);
    follow_ground(tuning, footing);
    if (flying()) {
        change_level(tuning, input, actions);
        return actions;
    }
    take_presses(tuning, input);
    try_jump(tuning, actions);
    fall(tuning, actions);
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

int Player::climb(const Tuning& tuning) const {
    const double target = level_y(tuning, level_);
    if (!flying() || target == y_) {
        return 0;
    }
    return target > y_ ? 1 : -1;
}

bool Player::at_rest(const Tuning& tuning) const {
    const bool timers_idle = roll_left_ + roll_cooldown_ + jump_wait_ + roll_wait_ + super_grace_ + spring_wait_ == 0;
    const bool settled = flying() ? climb(tuning) == 0 : !airborne_ && y_ == ground_;
    return timers_idle && settled && !roll_owed_ && lean(tuning) == 0;
}

void Player::hash_into(core::Hasher& hasher) const {
    hasher.add(x_, y_, vy_, lane_, roll_left_, roll_cooldown_, jump_wait_, roll_wait_, super_grace_);
    hasher.add(airborne_, roll_owed_, super_charged_, super_flight_);
}

void Player::hash_footing_into(core::Hasher& hasher) const {
    hasher.add(ground_, coyote_, spring_wait_, level_, air_jumps_, air_jumps_used_, wraps_);
}

void Player::take_up(const Handling& handling) {
    handling_ = &handling;
    if (handling.steering == Steering::spring_back) {
        lane_ = middle_lane;
    }
    if (handling.flying) {
        drop_presses();
        roll_left_ = std::min(roll_left_, 1);
        level_ = middle_level;
        airborne_ = true;
        vy_ = 0;
    }
}

void Player::steer(const Tuning& tuning, Input input, const Footing& footing, Actions& actions) {
    if (spring_wait_ > 0 && --spring_wait_ == 0) {
        lane_ = middle_lane;
    }
    if (input.left != input.right) {
        turn(tuning, input.left ? -1 : 1, footing, actions);
    }
    const double target = lane_x(tuning.lane_width, lane_);
    if (x_ != target) {
        const double stride = tuning.lane_width / tuning.lane_change_time.ticks;
        x_ = move_toward(x_, target, stride);
    }
}

void Player::turn(const Tuning& tuning, int direction, const Footing& footing, Actions& actions) {
    const int wanted = (lane_ + direction + lane_count) % lane_count;
    const bool off_the_edge = wanted != lane_ + direction;
    // A ramp can be exactly a step high on some tick, and rounding must not decide that.
    if ((off_the_edge && !wraps()) || footing.height[wanted] > y_ + ledge_height + arrival_tolerance) {
        actions.add(Action::lane_blocked);
        return;
    }
    lane_ = wanted;
    actions.add(direction < 0 ? Action::lane_left : Action::lane_right);
    const Steering steering = handling_->steering;
    if (off_the_edge || steering == Steering::wrap) {
        x_ = lane_x(tuning.lane_width, lane_);
        actions.add(Action::wrap);
    }
    if (steering == Steering::spring_back) {
        spring_wait_ = lane_ == middle_lane ? 0 : tuning.spring_back_seconds.ticks;
    } else if (steering == Steering::hop && !airborne_) {
        airborne_ = true;
        vy_ = tuning.hop_velocity;
    }
}

void Player::follow_ground(const Tuning& tuning, const Footing& footing) {
    ground_ = 0;
    for (int lane = 0; lane < lane_count; ++lane) {
        if (footing.height[lane] > ground_ &&
            std::abs(x_ - lane_x(tuning.lane_width, lane)) < tuning.lane_width * support_share) {
            ground_ = footing.height[lane];
        }
    }
    if (y_ < ground_) {
        y_ = core::approach(y_, ground_, tuning.climb_speed * core::tick_seconds);
    } else if (!airborne_ && y_ - ground_ > steepest_descent) {
        airborne_ = true;
        coyote_ = tuning.coyote_time.ticks + 1;
    } else if (!airborne_) {
        y_ = ground_;
    }
}

void Player::change_level(const Tuning& tuning, Input input, Actions& actions) {
    const int wanted = level_ + (input.jump ? 1 : 0) - (input.roll ? 1 : 0);
    if (wanted < 0 || wanted >= level_count) {
        actions.add(Action::lane_blocked);
    } else if (wanted != level_) {
        actions.add(wanted > level_ ? Action::rise : Action::sink);
        level_ = static_cast<std::uint8_t>(wanted);
    }
    y_ = move_toward(y_, level_y(tuning, level_), tuning.level_height / tuning.level_change_time.ticks);
}

void Player::count_down(const Tuning& tuning, Actions& actions) {
    tick_down(jump_wait_);
    tick_down(roll_wait_);
    tick_down(super_grace_);
    tick_down(coyote_);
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
    const bool in_the_air = airborne_ && coyote_ == 0;
    // A press just above the ground is an early one, and waits for the landing.
    const auto about_to_land = [&] { return y_ + vy_ * tuning.jump_buffer.seconds <= ground_; };
    if (jump_wait_ == 0 || (in_the_air && (!can_air_jump() || about_to_land()))) {
        return;
    }
    if (rolling()) {
        end_roll(tuning, actions);
    }
    drop_presses();
    airborne_ = true;
    coyote_ = 0;
    if (in_the_air) {
        ++air_jumps_used_;
        actions.add(Action::air_jump);
    }
    super_flight_ = super_charged_;
    super_charged_ = false;
    vy_ = super_flight_ ? tuning.super_jump_velocity : tuning.jump_velocity * handling_->jump;
    actions.add(super_flight_ ? Action::super_jump : Action::jump);
}

void Player::fall(const Tuning& tuning, Actions& actions) {
    if (!airborne_) {
        return;
    }
    // Exact for constant gravity, so the arc has the apex and airtime that arithmetic says it should.
    constexpr double dt = core::tick_seconds;
    const double gravity = tuning.gravity * (roll_owed_ ? tuning.fast_fall_multiplier : handling_->gravity);
    const double before = y_;
    y_ += vy_ * dt - gravity * dt * dt / 2;
    vy_ -= gravity * dt;
    if (y_ > ground_ + arrival_tolerance || vy_ > 0) {
        return;
    }
    // One that has come in below the top of a deck goes on climbing from where it was.
    y_ = std::min(ground_, before);
    vy_ = 0;
    coyote_ = 0;
    air_jumps_used_ = 0;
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
