// The Music bus. It synthesises a score a few blocks each frame into a queue that outlasts a slow frame, and goes
// from one score to the next. Gain and pitch act on the queue's output, so they answer at once. Times are in seconds.
#pragma once

#include <cstdint>
#include <list>
#include <optional>

#include "engine/audio/output/source.hpp"
#include "engine/audio/output/time_keeper.hpp"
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
    /// Call it before each update, in place of `play`. The score opens at once and at full strength, wherever the
    /// timeline is, and is silent while that stands still. `play` lets it run free again.
    void keep_time(const Score& score, const Timeline& timeline);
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

        /// The place in the score that is this far past the start of the queue.
        double position(double seconds) const {
            return from + speed * (seconds + static_cast<double>(blocks_made - queued) * block_frames / sample_rate);
        }
        /// How far into the score the mixer is, to within half a block.
        double heard() const { return position(0.5 * block_frames / sample_rate); }

        const Score* score;
        Sequencer sequencer;
        Change change;  ///< How it comes in.
        std::array<Buffer, queued_blocks> ring;
        Source source;
        double from = 0;                   ///< Where in the score it began.
        double speed = 1;                  ///< Of its tempo.
        std::optional<TimeKeeper> keeper;  ///< There while it follows a timeline.
        int blocks_made = 0;
        int queued = 0;
        bool begun = false;
        float fade = 0;  ///< Below zero it has been silent for a while.
    };

    struct Timed {
        const Score* score;
        Timeline timeline;
    };

    void update_timed(const Timed& timed, float seconds);
    void take_up(const Timed& timed);
    void feed(Deck& deck, float seconds) const;
    void add_blocks(Deck& deck, int count) const;
    /// Null if none can be heard.
    const Deck* loudest() const;
    bool at_a_beat(float seconds) const;
    void start_when_ready(Deck& deck, float seconds);
    void fade(float seconds);
    void fade_dropped(float seconds);
    float gain_of_deck(const Deck& deck) const;

    std::list<Deck> decks_;    ///< The last is coming in or playing, and the rest are on their way out.
    std::list<Deck> dropped_;  ///< Cut short for a timeline, and kept until the mixer has slid them to silence.
    std::optional<Timed> timed_;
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
