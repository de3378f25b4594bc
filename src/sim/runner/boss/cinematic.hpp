// The clock of a boss's entrance or defeat. The encounter owns it; views pose themselves from `progress()` alone, so a
// pause or a skip cannot put them out of step. Sends boss_cinematic, boss_cinematic_skipped and boss_cinematic_ended.
#pragma once

#include "sim/runner/events.hpp"

namespace runner {

/// How fast ambient motion should run `elapsed` seconds into a defeat: a hit-stop, then slow motion easing to 1.
double defeat_time_factor(const Tuning& tuning, double elapsed);

class Cinematic {
public:
    /// Does nothing if `length` is zero.
    void start(const BossDef& boss, CinematicMode mode, Duration length, Events& events);
    void step(Events& events);
    bool can_skip(const Tuning& tuning) const;
    bool skip(const Tuning& tuning, Events& events);
    /// Closes it if it is playing.
    void end(Events& events);

    bool playing() const { return mode_ != CinematicMode::none; }
    bool is_defeat() const { return mode_ == CinematicMode::defeat_full || mode_ == CinematicMode::defeat_short; }
    bool skipped() const { return skipped_; }
    bool holds_player() const { return playing() && !skipped_; }
    CinematicMode mode() const { return mode_; }
    Ticks clock() const { return clock_; }
    Ticks length() const { return length_; }
    /// 0..1, and 0 when none is playing.
    double progress() const { return playing() ? static_cast<double>(clock_) / length_ : 0; }
    double time_factor(const Tuning& tuning) const;

private:
    CinematicMode mode_ = CinematicMode::none;
    Ticks clock_ = 0;
    Ticks length_ = 0;
    bool skipped_ = false;
};

}  // namespace runner
