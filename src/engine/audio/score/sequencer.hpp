// Renders a score to samples, as many at a time as are asked for. A loop is seamless: the notes start again while
// earlier ones ring on.
#pragma once

#include <span>

#include "engine/audio/score/score.hpp"
#include "engine/audio/synth/limiter.hpp"
#include "engine/audio/synth/reverb.hpp"
#include "engine/audio/synth/voice.hpp"
#include "engine/core/random.hpp"

namespace audio {

class Sequencer {
public:
    /// How a score is taken up that must keep time with something.
    struct Entry {
        double position = 0;  ///< In seconds as it is written, however often it would have looped.
        double speed = 1;     ///< Changes the tempo, and not the pitch.
        float tension = 0;
        int layers = top_layer;
    };

    /// `score` must outlive the sequencer.
    explicit Sequencer(const Score& score);
    /// Notes that are sounding there are joined, and nothing before it is rendered. The metronome parts play.
    Sequencer(const Score& score, const Entry& entry);

    /// Fills `frames`, whose size must be a multiple of `grain_size`.
    void render(std::span<Frame> frames);

    /// From 0 to 1. The parts that depend on it follow over about a second.
    void set_tension(float tension) { wanted_tension_ = tension; }

    /// From 0 to `top_layer`. Layers come in on the next bar line, and start no more notes from the next beat.
    void set_layers(int layers) { wanted_layers_ = layers; }

    /// Whether a score that does not loop has played its last note out. The room may still be ringing.
    bool finished() const { return !score_->loops && next_note_ == score_->notes.size() && playing_.empty(); }

private:
    struct Playing {
        Voice voice;
        const Part* part;
        float gain;
        Frame sides;
    };

    void open_further(std::span<Frame> frames);
    void follow_layers();
    void start_due_notes();
    /// It has been sounding for `age` seconds.
    void start(const Note& note, float age = 0);
    StereoGrain next_grain();

    const Score* score_;
    std::vector<Playing> playing_;
    std::vector<float> next_side_;  ///< For each part, 1 or -1.
    std::size_t next_note_ = 0;
    double time_ = 0;  ///< In seconds, within the loop.
    double speed_ = 1;
    bool metronome_ = false;
    float opened_ = 1;  ///< Rises from 0 after an entry in the middle of a note, which would otherwise click.
    float tension_ = 0;
    float wanted_tension_ = 0;
    int layers_ = top_layer;
    int wanted_layers_ = top_layer;
    int beat_ = -1;  ///< Within the loop.
    core::Random noise_seeds_;
    Echo echo_;
    Reverb reverb_;
    Limiter limiter_;
};

}  // namespace audio
