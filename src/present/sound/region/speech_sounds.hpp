// Talk as a run of blips, in a voice that is the speaker's own and to a tune that the words decide, so that a line
// always sounds the same. Times are in seconds and pitches in semitones.
#pragma once

#include <optional>

#include "present/sound/cues.hpp"
#include "sim/region/records/cast_records.hpp"

namespace present {

/// Higher for the small and lower for the tall and stout, and then nudged by the id to tell equals apart.
float voice_of(const region::VillagerDef& villager);
/// For a speaker who is only a name.
float voice_of(std::string_view name);

class SpeechSounds {
public:
    /// Takes over from whoever was talking.
    void say(std::string_view text, float voice);
    void hush() { text_.clear(); }

    std::optional<Cue> update(float seconds);

private:
    std::string text_;  ///< What is still to be said.
    float voice_ = 0;
    float until_next_ = 0;
};

}  // namespace present
