// The units of sound. Samples are floats with full scale at ±1. Pitches are keys: semitones, with middle C at 60.
#pragma once

#include <array>
#include <cmath>

namespace audio {

inline constexpr int sample_rate = 44100;

/// Sound is made a grain at a time. Notes start, and envelopes and filters move, only between grains.
inline constexpr int grain_size = 32;
inline constexpr float grain_seconds = float{grain_size} / sample_rate;
using Grain = std::array<float, grain_size>;

struct StereoGrain {
    Grain left{};
    Grain right{};
};

struct Frame {
    float left = 0;
    float right = 0;
};

inline constexpr float middle_c = 60;

inline float pitch_ratio(float semitones) {
    return std::exp2(semitones / 12);
}

inline float hertz(float key) {
    return 440 * pitch_ratio(key - 69);
}

inline float gain_of(float decibels) {
    return std::pow(10.0f, decibels / 20);
}

/// How far through its grain a sample ends, for sliding a gain from one grain's value to the next.
constexpr float share_of_grain(int sample) {
    return static_cast<float>(sample + 1) / grain_size;
}

}  // namespace audio
