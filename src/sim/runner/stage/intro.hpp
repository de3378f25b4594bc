// The clock of the cinematic that opens a run, with its beats and its skip. A run owns it; views pose themselves from
// `progress()` alone. Sends run_intro, run_intro_beat, run_intro_skipped and run_intro_ended.
#pragma once

#include "sim/runner/events.hpp"

namespace runner {

/// Zero where the mode or the tuning leaves the intro out.
Duration intro_length(const Tuning& tuning, IntroMode mode);

class Intro {
public:
    /// Its length must not be zero.
    void start(const Tuning& tuning, IntroMode mode, Events& events);
    void step(const Tuning& tuning, Events& events);
    bool can_skip(const Tuning& tuning) const;
    bool skip(const Tuning& tuning, Events& events);
    /// Closes it if it is playing.
    void end(Events& events);

    bool playing() const { return mode_ != IntroMode::none; }
    /// Until the last beat, GO.
    bool holds_player() const { return playing() && next_beat_ < beat_count_; }
    IntroMode mode() const { return mode_; }
    Ticks clock() const { return clock_; }
    Ticks length() const { return length_; }
    /// 0..1, and 0 when it is not playing.
    double progress() const { return playing() ? static_cast<double>(clock_) / length_ : 0; }

private:
    void send_beat(const Tuning& tuning, Events& events);

    IntroMode mode_ = IntroMode::none;
    Ticks clock_ = 0;
    Ticks length_ = 0;
    int next_beat_ = 0;
    int beat_count_ = 0;
};

}  // namespace runner
