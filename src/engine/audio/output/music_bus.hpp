// The Music bus. It synthesises a score a few blocks each frame into a queue that outlasts a slow frame, and goes
// from one score to the next. Gain and pitch act on the queue's output, so they answer at once. Times are in seconds.
#pragma once

#include <cstdint>
#include <list>

#include "engine/audio/output/source.hpp"
#include "engine/audio/score/sequencer.hpp"

namespace audio {

class MusicBus {
public:
    static constexpr int block_frames = 1024;
    /// Three quarters of a second.
    static constexpr int queued_blocks = 32;

    enum class Change : std::uint8_t {
        crossfade,
        on_beat,  ///< The new score opens at full strength on the next beat of the old, which fades quickly.
    };

    /// Does nothing if `score` is what is playing. It must outlive the bus.
    void play(const Score& score, Change change = Change::crossfade);
    /// Gives way by `decibels` for `seconds`, then comes back. The deepest and longest of several wins.
    void duck(float decibels, float seconds);

    /// The player's setting, 0..1.
    void set_volume(float volume) { volume_ = volume; }
    /// The music slides to each of these.
    void set_level(float decibels) { level_ = decibels; }
    void set_pitch(float pitch) { wanted_pitch_ = pitch; }
    void set_tension(float tension) { tension_ = tension; }

    /// As `Sequencer::set_layers`, but later by the length of the queue.
    void set_layers(int layers) { layers_ = layers; }

    void update(float seconds);

    /// What is leaving the speakers now, as it is written. Null if that is nothing, or has no chords.
    const Chord* chord() const;

private:
    struct Deck {
        Deck(const Score& played, Change entry) : score(&played), sequencer(played), change(entry) {}

        /// How far into the score the speakers are, to within half a block.
        double heard() const { return (blocks_made - queued + 0.5) * block_frames / sample_rate; }

        const Score* score;
        Sequencer sequencer;
        Change change;  ///< How it comes in.
        std::array<Buffer, queued_blocks> ring;
        Source source;
        int blocks_made = 0;
        int queued = 0;
        bool begun = false;
        float fade = 0;  ///< Below zero it has been silent for a while.
    };

    void feed(Deck& deck, float seconds) const;
    /// Null if none can be heard.
    const Deck* loudest() const;
    bool at_a_beat(float seconds) const;
    void start_when_ready(Deck& deck, float seconds);
    void fade(float seconds);
    float gain_of_deck(const Deck& deck) const;

    std::list<Deck> decks_;  ///< The last is coming in or playing, and the rest are on their way out.
    float volume_ = 1;
    float level_ = 0;
    float duck_ = 0;
    float duck_left_ = 0;
    float decibels_ = 0;
    float wanted_pitch_ = 1;
    float pitch_ = 1;
    float tension_ = 0;
    int layers_ = top_layer;
};

}  // namespace audio
