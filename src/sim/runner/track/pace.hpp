// How fast the corridor moves and how hard it is: the curve, the stage bonus, Nitro and cinematic slow-downs. A small
// value with no randomness, so `Forecast` can run a copy ahead to say when anything will arrive. Metres and m/s.
#pragma once

#include "engine/core/hasher.hpp"
#include "sim/runner/rulebook/tuning.hpp"

namespace runner {

double stage_speed_bonus(const Tuning& tuning, int stage_index);

/// Without Nitro or any slow-down.
double curve_speed(const Tuning& tuning, int stage_index, Ticks run_clock);

class Pace {
public:
    /// What the corridor is easing toward.
    enum class Gear : std::uint8_t { full, cinematic, stop };

    Pace(const Tuning& tuning, int stage_index, Ticks run_clock, Gear gear = Gear::full);

    /// Early in a step: moves the run clock and sets this step's speed.
    void advance(const Tuning& tuning);
    /// Late in a step: counts Nitro down. True on the step that its boost ends.
    bool count_down(const Tuning& tuning);

    void set_stage(int stage_index) { stage_index_ = stage_index; }
    void set_extra_speed(double speed) { extra_speed_ = speed; }
    /// In place of the curve. Neither Nitro nor a cinematic changes it then, and only a catch does.
    void keep_speed(double speed) { steady_speed_ = speed_ = speed; }
    void set_clock_running(bool running) { clock_running_ = running; }
    void set_gear(Gear gear) { gear_ = gear; }
    void start_nitro(const Tuning& tuning);

    double speed() const { return speed_; }
    double step_distance() const { return speed_ * core::tick_seconds; }
    double normalized_speed(const Tuning& tuning) const;
    double difficulty(const Tuning& tuning) const;  ///< 0..1
    Ticks run_clock() const { return run_clock_; }  ///< Counts only the run phase.
    int stage_index() const { return stage_index_; }
    Ticks nitro_left() const { return nitro_.left(); }
    Ticks nitro_ease_left() const { return nitro_ease_.left(); }
    /// 1 during Nitro, falling to 0 through its ease-down.
    double nitro_share(const Tuning& tuning) const;

    void hash_into(core::Hasher& hasher) const;

private:
    double gear_scale(const Tuning& tuning) const;
    void update_speed(const Tuning& tuning);

    int stage_index_;
    Ticks run_clock_;
    Gear gear_;
    bool clock_running_ = false;
    double scale_;
    double extra_speed_ = 0;
    double steady_speed_ = 0;
    double speed_ = 0;
    core::Countdown nitro_;
    core::Countdown nitro_ease_;
};

/// Walks a copy of the pace forward from the end of a step. It is exact unless a new Nitro is collected, the phase
/// changes or a cinematic takes hold.
class Forecast {
public:
    Forecast(const Tuning& tuning, const Pace& pace);

    void step();
    /// These never go backward.
    void go_to_tick(Ticks tick);
    void go_to_distance(double distance);

    Ticks ticks() const { return ticks_; }
    double distance() const { return distance_; }
    double speed() const { return pace_.speed(); }

private:
    const Tuning* tuning_;
    Pace pace_;
    Ticks ticks_ = 0;
    double distance_ = 0;
};

}  // namespace runner
