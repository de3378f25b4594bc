// The SFX bus: recordings of every effect, and the ten voices that play them. A voice is never cut. When few are free
// the least important fades out, and a sound that finds none waits a moment for that one. Times are in seconds.
#pragma once

#include <deque>
#include <map>
#include <optional>

#include "engine/audio/output/source.hpp"
#include "engine/audio/score/effect.hpp"
#include "engine/core/random.hpp"

namespace audio {

class EffectsBus {
public:
    static constexpr int voice_count = 10;

    struct Recording {
        Role role;
        float seconds = 0;
        Buffer buffer;
    };

    /// Records nothing yet: each update does a little, in the order given.
    explicit EffectsBus(std::vector<Effect> effects);

    /// Null if there is no such effect. One whose turn has not come is recorded now.
    const Recording* find(std::string_view name);
    std::size_t unrecorded_count() const { return unrecorded_.size(); }
    /// It starts at the next update. Asked for twice in one frame, it plays once, between the two pans and at the
    /// louder level.
    void play(const Recording& recording, float pan = 0, float decibels = 0, float semitones = 0);

    /// Fades out what is playing and keeps its place. Later sounds play as usual.
    void hold();
    void resume();
    /// Fades out, for good, what is held and whatever is longer than `seconds`.
    void dismiss(float seconds);

    /// The player's setting, 0..1.
    void set_volume(float volume) { volume_ = volume; }
    /// How far the effects that keep to the music's key are moved, as they start.
    void set_key_shift(float semitones) { key_shift_ = semitones; }
    void update(float seconds);

    /// As OpenAL counts them.
    int voices_playing() const;

private:
    enum class State { free, sounding, held, leaving };

    struct Channel {
        Source source;
        State state = State::free;
        const Recording* recording = nullptr;
        float age = 0;
        float gain = 1;
        float fade = 1;
        float silent_for = 0;
    };

    struct Request {
        const Recording* recording;
        float pan;
        float decibels;
        float semitones;
        std::optional<float> waited;  ///< Set once room has been made for it.
    };

    void record_a_little();
    const Recording& keep(const Effect& effect, std::span<const float> samples);
    void advance(Channel& channel, float seconds) const;
    bool make_room(Priority priority);
    /// Returns false if it has to wait.
    bool settle(Request& request, float seconds);

    std::deque<Effect> unrecorded_;
    std::optional<EffectRecorder> recorder_;  ///< Part of the way through the first of those.
    std::map<std::string, Recording, std::less<>> recordings_;
    std::array<Channel, voice_count> channels_;
    std::vector<Request> requests_;
    core::Random random_;
    float volume_ = 1;
    float key_shift_ = 0;
};

}  // namespace audio
