// One tone sounding one note, a grain at a time. It starts from silence and ends in it, so it cannot click.
#pragma once

#include <cstdint>

#include "engine/audio/synth/signal.hpp"
#include "engine/audio/synth/tone.hpp"

namespace audio {

class Voice {
public:
    /// The note is held for `seconds` and then released. `tone` must outlive the voice.
    Voice(const Tone& tone, float key, float seconds, std::uint32_t noise_seed);

    /// Slides to `gain` over the grain.
    Grain next(float gain);
    /// Ages it without making its sound, for a note that is joined part of the way through.
    void skip(float seconds);

    bool finished() const { return finished_; }

private:
    /// A sweep on its way home.
    class Glide {
    public:
        explicit Glide(const Sweep& sweep) : value_(sweep.from), keep_(std::exp(-grain_seconds / sweep.seconds)) {}
        float value() const { return value_; }
        float next();

    private:
        float value_;
        float keep_;
    };

    float next_pitch();
    float next_envelope();
    Grain oscillate(float step);
    void add_wave(Grain& samples, float phase, float step) const;
    void add_sine(Grain& samples, float phase, float step) const;
    void filter(Grain& samples);

    const Tone* tone_;
    float key_;
    float held_for_;
    float age_ = 0;
    Glide bend_;
    Glide cutoff_;
    Glide modulation_;
    float modulation_before_ = 0;
    float spread_;  ///< The sharp oscillator's frequency over the note's.
    float phase_ = 0;
    float twin_phase_ = 0.3f;
    float modulator_phase_ = 0;
    std::uint32_t noise_;
    float band_ = 0;
    float low_ = 0;
    float decay_keep_;
    float release_keep_;
    float envelope_ = 0;
    bool attacking_ = true;
    float gain_ = 0;
    bool finished_ = false;
};

}  // namespace audio
