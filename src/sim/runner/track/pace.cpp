#include "sim/runner/track/pace.hpp"

#include "engine/core/blend.hpp"

namespace runner {
namespace {

constexpr Ticks cinematic_ease = core::to_ticks(0.35);
constexpr Ticks stopping_time = core::to_ticks(0.9);

}  // namespace

double stage_speed_bonus(const Tuning& tuning, int stage_index) {
    return std::min(tuning.stage_speed_step * (stage_index - 1), tuning.stage_speed_bonus_max);
}

double curve_speed(const Tuning& tuning, int stage_index, Ticks run_clock) {
    const Ticks ramp_length = tuning.time_to_max_speed.ticks;
    const double ramp = core::smoothstep(static_cast<double>(run_clock) / ramp_length);
    const double minutes_past_ramp = core::to_seconds(std::max(run_clock - ramp_length, 0)) / 60;
    const double speed =
        core::mix(tuning.base_speed, tuning.max_speed, ramp) + tuning.tail_speed_per_minute * minutes_past_ramp;
    return std::min(speed, tuning.hard_cap_speed) + stage_speed_bonus(tuning, stage_index);
}

Pace::Pace(const Tuning& tuning, int stage_index, Ticks run_clock, Gear gear)
    : stage_index_(stage_index), run_clock_(run_clock), gear_(gear), scale_(gear_scale(tuning)) {
    update_speed(tuning);
}

void Pace::advance(const Tuning& tuning) {
    run_clock_ += clock_running_ ? 1 : 0;
    if (const double target = gear_scale(tuning); scale_ != target) {
        const double rate =
            gear_ == Gear::stop ? 1.0 / stopping_time : (1 - tuning.boss_cinematic_speed_scale) / cinematic_ease;
        scale_ = core::approach(scale_, target, rate);
    }
    update_speed(tuning);
}

bool Pace::count_down(const Tuning& tuning) {
    const bool boost_ended = nitro_.count();
    if (boost_ended) {
        nitro_ease_.start(tuning.nitro_ease_seconds.ticks);
    }
    nitro_ease_.count();
    return boost_ended;
}

void Pace::start_nitro(const Tuning& tuning) {
    nitro_.start(tuning.nitro_duration.ticks);
    nitro_ease_.stop();
}

double Pace::normalized_speed(const Tuning& tuning) const {
    const double range = tuning.max_speed - tuning.base_speed;
    return range > 0 ? (speed_ - tuning.base_speed) / range : 0;
}

double Pace::difficulty(const Tuning& tuning) const {
    const double ramp = core::saturate(static_cast<double>(run_clock_) / tuning.time_to_max_speed.ticks);
    const double stage_floor = std::min(tuning.stage_difficulty_step * (stage_index_ - 1), 1.0);
    return std::max(ramp, stage_floor);
}

double Pace::nitro_share(const Tuning& tuning) const {
    if (nitro_.running()) {
        return 1;
    }
    return nitro_ease_.running() ? static_cast<double>(nitro_ease_.left() - 1) / tuning.nitro_ease_seconds.ticks : 0;
}

void Pace::hash_into(core::Hasher& hasher) const {
    hasher.add(stage_index_, run_clock_, gear_, clock_running_, scale_, speed_, nitro_.left(), nitro_ease_.left());
}

double Pace::gear_scale(const Tuning& tuning) const {
    switch (gear_) {
        case Gear::cinematic: return steady_speed_ > 0 ? 1 : tuning.boss_cinematic_speed_scale;
        case Gear::stop: return 0;
        case Gear::full: break;
    }
    return 1;
}

void Pace::update_speed(const Tuning& tuning) {
    if (steady_speed_ > 0) {
        speed_ = steady_speed_ * scale_;
        return;
    }
    const double plain = curve_speed(tuning, stage_index_, run_clock_) + extra_speed_;
    const double boosted = std::max(plain, std::min(plain * tuning.nitro_speed_multiplier, tuning.nitro_speed_cap));
    speed_ = core::mix(plain, boosted, nitro_share(tuning)) * scale_;
}

Forecast::Forecast(const Tuning& tuning, const Pace& pace) : tuning_(&tuning), pace_(pace) {
    pace_.set_gear(Pace::Gear::full);
}

void Forecast::step() {
    pace_.advance(*tuning_);
    pace_.count_down(*tuning_);
    distance_ += pace_.step_distance();
    ++ticks_;
}

void Forecast::go_to_tick(Ticks tick) {
    while (ticks_ < tick) {
        step();
    }
}

void Forecast::go_to_distance(double distance) {
    while (distance_ < distance) {
        step();
    }
}

}  // namespace runner
