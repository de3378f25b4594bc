#include "engine/audio/score/effect.hpp"

#include <algorithm>

#include "engine/audio/score/notation.hpp"
#include "engine/core/blend.hpp"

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

EffectRecorder::EffectRecorder(const Effect& effect) : decibels_(effect.role.decibels), score_(score_of(effect)) {}

void EffectRecorder::record_more() {
    const float died_away = gain_of(-45);
    std::array<Frame, window_frames> window;
    sequencer_.render(window);
    float energy = 0;
    for (const Frame& frame : window) {
        const float sample = frame.left + frame.right;
        samples_.push_back(sample);
        energy += sample * sample;
        peak_ = std::max(peak_, std::abs(sample));
    }
    const float loudness = std::sqrt(energy / window_frames);
    loudest_ = std::max(loudest_, loudness);
    const bool ringing = !sequencer_.finished() || loudness > died_away * loudest_;
    done_ = !ringing;
}

std::vector<float> EffectRecorder::finish() {
    while (!done_) {
        record_more();
    }
    const float gain = std::min(gain_of(decibels_) / loudest_, effect_ceiling / peak_);
    for (std::size_t index = 0; index < samples_.size(); ++index) {
        const float fade = core::saturate(static_cast<float>(samples_.size() - 1 - index) / window_frames);
        samples_[index] *= gain * fade;
    }
    return std::move(samples_);
}

std::vector<float> record(const Effect& effect) {
    return EffectRecorder(effect).finish();
}

}  // namespace audio
