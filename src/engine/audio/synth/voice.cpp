#include "engine/audio/synth/voice.hpp"

#include <numbers>

#include "engine/audio/synth/waves.hpp"
#include "engine/core/blend.hpp"

namespace audio {
namespace {

constexpr float inaudible = 0.001f;
/// In cycles a sample, and safely short of a half.
constexpr float highest_step = 0.42f;

/// What is left after one grain of a fall that becomes inaudible in `seconds`.
float kept_each_grain(float seconds) {
    return std::pow(inaudible, grain_seconds / seconds);
}

template <class Shape>
void add_shape(Grain& samples, float phase, float step, Shape shape) {
    const float period = 1 / step;
    for (int index = 0; index < grain_size; ++index) {
        samples[index] += shape(phase + step * static_cast<float>(index), period);
    }
}

void saturate(Grain& samples, float drive) {
    for (float& sample : samples) {
        sample *= (1 + drive) / (1 + drive * std::abs(sample));
    }
}

}  // namespace

float Voice::Glide::next() {
    // Stopping at zero keeps it out of the denormal numbers, which are slow.
    value_ = std::abs(value_) < inaudible ? 0 : value_ * keep_;
    return value_;
}

Voice::Voice(const Tone& tone, float key, float seconds, std::uint32_t noise_seed)
    : tone_(&tone),
      key_(key),
      held_for_(seconds),
      bend_(tone.bend),
      cutoff_(tone.filter.sweep),
      modulation_(tone.modulation.depth),
      spread_(pitch_ratio(tone.detune)),
      noise_(noise_seed),
      decay_keep_(kept_each_grain(tone.envelope.decay)),
      release_keep_(kept_each_grain(tone.envelope.release)) {}

Grain Voice::next(float gain) {
    Grain samples = oscillate(std::min(hertz(next_pitch()) / sample_rate, highest_step));
    if (tone_->filter.pass != Pass::all) {
        filter(samples);
    }
    if (tone_->drive > 0) {
        saturate(samples, tone_->drive);
    }
    const float from = gain_;
    const float to = gain * tone_->level * next_envelope();
    for (int index = 0; index < grain_size; ++index) {
        samples[index] *= core::mix(from, to, share_of_grain(index));
    }
    gain_ = to;
    age_ += grain_seconds;
    return samples;
}

void Voice::skip(float seconds) {
    for (; age_ < seconds && !finished_; age_ += grain_seconds) {
        bend_.next();
        cutoff_.next();
        modulation_.next();
        next_envelope();
    }
}

float Voice::next_pitch() {
    const Vibrato& vibrato = tone_->vibrato;
    const float wobble = vibrato.depth * core::ramp(age_, 0.0f, vibrato.onset) * sine(age_ * vibrato.hertz);
    return key_ + tone_->transpose + bend_.next() + wobble;
}

float Voice::next_envelope() {
    const Envelope& shape = tone_->envelope;
    if (age_ >= held_for_) {
        attacking_ = false;
        envelope_ *= release_keep_;
    } else if (attacking_) {
        envelope_ = core::approach(envelope_, 1.0f, grain_seconds / shape.attack);
        attacking_ = envelope_ < 1;
    } else {
        envelope_ = core::mix(shape.sustain, envelope_, decay_keep_);
    }
    finished_ = !attacking_ && envelope_ < inaudible;
    return finished_ ? 0 : envelope_;
}

Grain Voice::oscillate(float step) {
    Grain samples{};
    if (tone_->wave == Wave::noise) {
        for (float& sample : samples) {
            noise_ = noise_ * 1664525 + 1013904223;
            sample = static_cast<float>(static_cast<std::int32_t>(noise_)) * 0x1p-31f;
        }
        return samples;
    }
    modulation_before_ = modulation_.value();
    modulation_.next();
    if (tone_->detune > 0) {
        // An equal twin would cancel the note altogether once in every beat between them.
        constexpr float twin_level = 0.6f;
        add_wave(samples, twin_phase_, step / spread_);
        for (float& sample : samples) {
            sample *= twin_level;
        }
    }
    add_wave(samples, phase_, step * spread_);
    const float cycles = step * grain_size;
    phase_ = wrapped(phase_ + cycles * spread_);
    twin_phase_ = wrapped(twin_phase_ + cycles / spread_);
    modulator_phase_ = wrapped(modulator_phase_ + cycles * tone_->modulation.ratio);
    return samples;
}

void Voice::add_wave(Grain& samples, float phase, float step) const {
    const float width = tone_->wave == Wave::square ? 0.5f : 0.25f;
    switch (tone_->wave) {
        case Wave::sine: add_sine(samples, phase, step); break;
        case Wave::triangle:
            add_shape(samples, phase, step, [](float at, float period) { return triangle(at, period); });
            break;
        case Wave::saw: add_shape(samples, phase, step, [](float at, float period) { return saw(at, period); }); break;
        case Wave::square:
        case Wave::pulse:
            add_shape(samples, phase, step, [width](float at, float period) { return pulse(at, period, width); });
            break;
        case Wave::noise: break;
    }
}

void Voice::add_sine(Grain& samples, float phase, float step) const {
    // Whole cycles, so that the modulator cannot take the phase below zero.
    constexpr float margin = 4;
    const float modulator_phase = modulator_phase_;
    const float modulator_step = step * tone_->modulation.ratio;
    const float from = modulation_before_;
    const float to = modulation_.value();
    for (int index = 0; index < grain_size; ++index) {
        const auto at = static_cast<float>(index);
        const float bent = core::mix(from, to, share_of_grain(index)) * sine(modulator_phase + modulator_step * at);
        samples[index] += sine(margin + phase + step * at + bent);
    }
}

/// A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves.
void Voice::filter(Grain& samples) {
    const Filter& shape = tone_->filter;
    const float cutoff = shape.hertz * pitch_ratio(cutoff_.next() + shape.follow * (key_ - middle_c));
    const float slope = std::tan(std::numbers::pi_v<float> * std::min(cutoff / sample_rate, highest_step));
    const float damping = 1 / shape.resonance;
    const float a = 1 / (1 + slope * (slope + damping));
    const float b = slope * a;
    const float c = slope * b;

    const float of_input = shape.pass == Pass::high ? 1 : 0;
    const float of_band = (shape.pass == Pass::band ? damping : 0) - of_input * damping;
    const float of_low = (shape.pass == Pass::low ? 1.0f : 0.0f) - of_input;
    float band_state = band_;
    float low_state = low_;
    for (float& sample : samples) {
        const float error = sample - low_state;
        const float band = a * band_state + b * error;
        const float low = low_state + b * band_state + c * error;
        band_state = 2 * band - band_state;
        low_state = 2 * low - low_state;
        sample = of_input * sample + of_band * band + of_low * low;
    }
    band_ = band_state;
    low_ = low_state;
}

}  // namespace audio
