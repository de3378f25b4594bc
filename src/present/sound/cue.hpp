// A request for one sound effect: which, from where, how loud and at what pitch. The Soundtrack plays it.
#pragma once

#include <optional>
#include <string>

#include "engine/core/fixed_vector.hpp"
#include "sim/runner/geometry.hpp"

namespace present {

struct Cue {
    std::string_view family;
    std::string_view kind;  ///< May be empty.
    float pan = 0;          ///< From -1, the left, to 1.
    float decibels = 0;     ///< From its recorded level.
    float semitones = 0;
    /// Makes it a note of the chord now sounding, this many steps up: 0 to 6 span two octaves. The effect must be
    /// written on `art::sound::chord_effect_note`.
    std::optional<int> chord_step;
    /// Moves it from that note to the nearest root of the chord instead, so it may also hold the fifth above.
    bool on_root = false;

    /// As present/art/sound/effects.hpp spells it.
    std::string name() const {
        return kind.empty() ? std::string(family) : std::string(family) + '/' + std::string(kind);
    }
};

using Cues = core::FixedVector<Cue, 2>;

inline Cues cues_of(std::initializer_list<Cue> listed) {
    Cues cues;
    for (const Cue& cue : listed) {
        cues.push_back(cue);
    }
    return cues;
}

/// Where a thing is heard that is ahead of Hoppy, across these lanes.
inline float pan_of_lanes(runner::LaneMask lanes) {
    constexpr float outer_lane = 0.7f;
    const float outermost =
        (runner::has_lane(lanes, 2) ? outer_lane : 0) - (runner::has_lane(lanes, 0) ? outer_lane : 0);
    return runner::has_lane(lanes, runner::middle_lane) ? outermost / 2 : outermost;
}

}  // namespace present
