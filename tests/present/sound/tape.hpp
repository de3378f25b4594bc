// Recorded sound, and what can be measured of it. Times are in seconds.
#pragma once

#include <memory>
#include <vector>

#include "engine/audio/output/device.hpp"
#include "engine/audio/score/effect.hpp"
#include "engine/audio/score/score.hpp"

namespace sound_test {

inline constexpr float frame_seconds = 1.0f / 60;

/// A hum of amplitude 1 has a roughness of (2π 110 / 44100)², or 0.00025. Cutting off one as quiet as 0.01 has up
/// to 0.01.
inline constexpr float click = 0.002f;

struct Tape {
    std::vector<audio::Frame> frames;

    void record(audio::Device& loopback, double seconds);
    double seconds() const;
    Tape cut(double from, double to) const;
    Tape last(double length) const { return cut(seconds() - length, seconds()); }

    float peak() const;
    double offset() const;
    /// Mean power, relative to full scale.
    double decibels() const;
    /// How far the right is above the left.
    double balance() const;
    /// The level of the quietest stretch of this length.
    double quietest(double length) const;
    /// The greatest second difference: tiny for low tones, and as large as any jump in them.
    float roughness() const;
    /// Of the left side, at one frequency.
    double amplitude_at(double hertz) const;
    /// The correlation of the left sides: 1 if they differ only in level, and near 0 if they are unrelated.
    double likeness(const Tape& other) const;
};

/// OpenAL is kept from looking for the machine's own sound system.
std::unique_ptr<audio::Device> loopback(audio::Device::Channels channels = audio::Device::Channels::stereo);

Tape perform(const audio::Score& score, double seconds, float tension = 0, int layers = audio::top_layer);

// Steady sines with soft ends, in which a click has nowhere to hide. Key 45, a2, is 110 Hz.

audio::Score hum(float key);
audio::Effect hum(const std::string& name, audio::Role role, float seconds, std::string_view note = "a2");

}  // namespace sound_test
