#include "sim/runner/boss/cinematic.hpp"

#include "engine/core/blend.hpp"

namespace runner {

double defeat_time_factor(const Tuning& tuning, double elapsed) {
    constexpr double hitstop_factor = 0.05;
    const double hitstop = tuning.boss_hitstop_seconds.seconds;
    if (elapsed < hitstop) {
        return hitstop_factor;
    }
    const double recovery = core::ramp(elapsed, hitstop, hitstop + tuning.boss_slowmo_seconds.seconds);
    return core::mix(tuning.boss_slowmo_factor, 1.0, core::smoothstep(recovery));
}

void Cinematic::start(const BossDef& boss, CinematicMode mode, Duration length, Events& events) {
    if (length.ticks == 0) {
        return;
    }
    mode_ = mode;
    clock_ = 0;
    length_ = length.ticks;
    skipped_ = false;
    events.push_back(BossCinematic{boss.kind, mode, length.seconds});
}

void Cinematic::step(Events& events) {
    if (playing() && ++clock_ >= length_) {
        end(events);
    }
}

bool Cinematic::can_skip(const Tuning& tuning) const {
    // Never a defeat: players mash jump through a fight, and a skip would eat their reward.
    return playing() && !is_defeat() && clock_ >= tuning.boss_cinematic_skip_after.ticks &&
           clock_ < length_ - tuning.boss_cinematic_skip_tail.ticks;
}

bool Cinematic::skip(const Tuning& tuning, Events& events) {
    if (!can_skip(tuning)) {
        return false;
    }
    clock_ = length_ - tuning.boss_cinematic_skip_tail.ticks;
    skipped_ = true;
    events.push_back(BossCinematicSkipped{mode_});
    return true;
}

void Cinematic::end(Events& events) {
    if (playing()) {
        events.push_back(BossCinematicEnded{mode_});
        mode_ = CinematicMode::none;
    }
}

double Cinematic::time_factor(const Tuning& tuning) const {
    return is_defeat() ? defeat_time_factor(tuning, core::to_seconds(clock_)) : 1;
}

}  // namespace runner
