// Maps each of the runner's events to a sound effect and a pan. It remembers only what later events leave out: Hoppy's
// lane and last move, and the boss's voice. It knows nothing of devices, so it can be tested without one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/runner/run.hpp"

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

    /// As present/art/sound/effects.hpp spells it.
    std::string name() const {
        return kind.empty() ? std::string(family) : std::string(family) + '/' + std::string(kind);
    }
};

using Cues = core::FixedVector<Cue, 2>;

class CueSheet {
public:
    /// The catalog must outlive this.
    explicit CueSheet(const runner::Catalog& catalog) : catalog_(&catalog) {}

    Cues read(const runner::Event& event);
    /// For when events have been passed over.
    void catch_up(const runner::Run& run);

    /// The note for a dodge, in the voice of the move that made it.
    Cue dodge(int chord_step) const;

    /// Where Hoppy is heard.
    float hero_pan() const;

private:
    struct Reader;

    const runner::Catalog* catalog_;
    int lane_ = runner::middle_lane;
    std::string_view last_move_ = "lane";
    std::string_view boss_voice_;
};

}  // namespace present
