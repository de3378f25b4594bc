#include "audio/score/effect.hpp"

#include <algorithm>
#include <numeric>

#include "audio/score/notation.hpp"
#include "audio/score/performer.hpp"
#include "core/blend.hpp"

namespace audio {
namespace {

/// About a twentieth of a second.
constexpr int window_frames = 64 * grain_size;

Score score_of(const Effect& effect) {
    Score score;
    for (const Phrase& phrase : effect.phrases) {
        for (const WrittenNote& note : read_pattern(phrase.notes)) {
            score.notes.push_back({.start = phrase.start + note.start * phrase.seconds,
                                   .length = static_cast<float>(note.length) * phrase.seconds,
                                   .key = static_cast<float>(note.key),
                                   .strength = note.strength * phrase.level,
                                   .part = static_cast<int>(score.parts.size())});
        }
        // Quiet enough that the limiter leaves it alone. The level is set afterwards.
        score.parts.push_back({.instrument = phrase.instrument, .decibels = -24, .reverb = effect.role.reverb});
    }
    std::ranges::stable_sort(score.notes, {}, &Note::start);
    return score;
}

}  // namespace

std::vector<float> record(const Effect& effect) {
    const float died_away = gain_of(-45);
    const Score score = score_of(effect);
    Performer performer(score);
    std::vector<float> samples;
    std::vector<Frame> window(window_frames);
    float loudest = 0;
    float peak = 0;
    for (bool ringing = true; ringing;) {
        performer.render(window);
        float energy = 0;
        for (const Frame& frame : window) {
            const float sample = frame.left + frame.right;
            samples.push_back(sample);
            energy += sample * sample;
            peak = std::max(peak, std::abs(sample));
        }
        const float loudness = std::sqrt(energy / window_frames);
        loudest = std::max(loudest, loudness);
        ringing = !performer.finished() || loudness > died_away * loudest;
    }

    const float gain = std::min(gain_of(effect.role.decibels) / loudest, effect_ceiling / peak);
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const float fade = core::saturate(static_cast<float>(samples.size() - 1 - index) / window_frames);
        samples[index] *= gain * fade;
    }
    return samples;
}

}  // namespace audio
