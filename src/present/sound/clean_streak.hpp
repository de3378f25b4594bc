// Counts dodges since the last hit, and says what the music makes of them: its layers, and the next note. Seconds.
#pragma once

#include "engine/core/ticks.hpp"

namespace present {

class CleanStreak {
public:
    explicit CleanStreak(int dodges = 0) : dodges_(dodges) {}

    /// Hazards that go by side by side are one dodge. Returns whether this was a new one.
    bool dodge();
    void update(float seconds);

    /// From 0 to `audio::top_layer`.
    int layers() const;
    /// The latest dodge's step up the chord. Runs of four climb, each from a step higher, until the top is reached.
    int chord_step() const;

private:
    int dodges_;
    float age_ = 0;
    float since_dodge_ = core::long_ago;
};

}  // namespace present
