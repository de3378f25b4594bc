// The definition of a sound effect, as a few layered phrases of notation, and its rendering to samples. Seconds.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/audio/score/sequencer.hpp"

namespace audio {

/// When voices run short, a sound takes the place of one that matters no more than it does.
enum class Priority { texture, action, warning, story };

struct Phrase {
    Instrument instrument;
    std::string_view notes;  ///< One bar of notation.
    float seconds = 0.1f;    ///< Of that bar.
    float level = 1;         ///< Beside the other phrases.
    float start = 0;
};

/// How a kind of effect sits among the others.
struct Role {
    Priority priority = Priority::action;
    float decibels = -20;     ///< The mean power of its loudest twentieth of a second.
    float variation = 0.15f;  ///< The most that one playing is sharp or flat, in semitones.
    float reverb = 0;
    float duck = 0;       ///< How many decibels the music gives way to it.
    bool in_key = false;  ///< It is written in A minor or C major, and is moved to the key of the music.
};

constexpr Role in_key(Role role) {
    role.in_key = true;
    return role;
}

struct Effect {
    std::string name;
    Role role;
    std::vector<Phrase> phrases;
};

/// No sample of an effect passes this, even if that leaves it short of its loudness.
inline constexpr float effect_ceiling = 0.6f;

/// Records an effect a twentieth of a second at a time, so that the work can be spread over frames.
class EffectRecorder {
public:
    explicit EffectRecorder(const Effect& effect);
    EffectRecorder(const EffectRecorder&) = delete;
    EffectRecorder& operator=(const EffectRecorder&) = delete;

    void record_more();
    /// Whether the effect has died away.
    bool done() const { return done_; }
    /// Records whatever is left, and gives mono samples that start and end in silence. Call it once.
    std::vector<float> finish();

private:
    float decibels_;
    Score score_;
    Sequencer sequencer_{score_};
    std::vector<float> samples_;
    float loudest_ = 0;  ///< The root mean square of the loudest twentieth so far.
    float peak_ = 0;
    bool done_ = false;
};

/// All of it at once.
std::vector<float> record(const Effect& effect);

}  // namespace audio
