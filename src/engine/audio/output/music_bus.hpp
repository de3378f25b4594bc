// The Music bus. It synthesises a score a few blocks each frame into a queue that outlasts a slow frame, and fades
// from one score to the next. Gain and pitch act on the queue's output, so they answer at once. Times are in seconds.
#pragma once

#include <list>

#include "engine/audio/output/source.hpp"
#include "engine/audio/score/sequencer.hpp"

namespace audio {

class MusicBus {
public:
    static constexpr int block_frames = 1024;
    /// Three quarters of a second.
    static constexpr int queued_blocks = 32;

    /// Does nothing if `score` is what is playing. It must outlive the bus.
    void play(const Score& score);
    /// Gives way by `decibels` for `seconds`, then comes back. The deepest and longest of several wins.
    void duck(float decibels, float seconds);

    /// The player's setting, 0..1.
    void set_volume(float volume) { volume_ = volume; }
    /// The music slides to each of these.
    void set_level(float decibels) { level_ = decibels; }
    void set_pitch(float pitch) { wanted_pitch_ = pitch; }
    void set_tension(float tension) { tension_ = tension; }

    void update(float seconds);

private:
    struct Deck {
        explicit Deck(const Score& played) : score(&played), sequencer(played) {}

        const Score* score;
        Sequencer sequencer;
        std::array<Buffer, queued_blocks> ring;
        Source source;
        int next_block = 0;
        float fade = 0;  ///< Below zero it has been silent for a while.
    };

    void feed(Deck& deck, float seconds) const;

    std::list<Deck> decks_;  ///< The last is coming in or playing, and the rest are on their way out.
    float volume_ = 1;
    float level_ = 0;
    float duck_ = 0;
    float duck_left_ = 0;
    float decibels_ = 0;
    float wanted_pitch_ = 1;
    float pitch_ = 1;
    float tension_ = 0;
};

}  // namespace audio
