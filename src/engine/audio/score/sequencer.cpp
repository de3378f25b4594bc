#include "engine/audio/score/sequencer.hpp"

#include <utility>

#include "engine/core/blend.hpp"

namespace audio {
namespace {

constexpr int usual_most_voices = 96;
constexpr float echo_beats = 0.75f;
constexpr float opening_seconds = 0.008f;
/// What is left of a note this long after its release is not missed.
constexpr double longest_joined_tail = 0.5;

/// 1 on the beat, and 0 from a little past half way until just before the next.
float kick_shadow(double beats) {
    const auto within = static_cast<float>(beats - std::floor(beats));
    return 1 - core::smoothstep(within / 0.6f) + core::smoothstep(core::ramp(within, 0.95f, 1.0f));
}

void add_scaled(Grain& sum, const Grain& samples, float gain) {
    for (int index = 0; index < grain_size; ++index) {
        sum[index] += gain * samples[index];
    }
}

}  // namespace

Sequencer::Sequencer(const Score& score)
    : score_(&score),
      next_side_(score.parts.size(), 1),
      echo_(echo_beats * static_cast<float>(score.beat)),
      reverb_(score.reverb) {
    playing_.reserve(usual_most_voices);
}

Sequencer::Sequencer(const Score& score, const Entry& entry) : Sequencer(score) {
    time_ = score.loops ? std::fmod(entry.position, score.length) : entry.position;
    speed_ = entry.speed;
    metronome_ = true;
    opened_ = entry.position > 0 ? 0 : 1;
    tension_ = wanted_tension_ = entry.tension;
    layers_ = wanted_layers_ = entry.layers;
    echo_ = Echo(echo_beats * static_cast<float>(score.beat / speed_));
    for (; next_note_ < score.notes.size() && score.notes[next_note_].start < time_; ++next_note_) {
        const Note& note = score.notes[next_note_];
        if (time_ < note.start + note.length + longest_joined_tail) {
            start(note, static_cast<float>((time_ - note.start) / speed_));
        }
    }
}

void Sequencer::render(std::span<Frame> frames) {
    for (std::size_t first = 0; first < frames.size(); first += grain_size) {
        start_due_notes();
        const StereoGrain grain = next_grain();
        for (int index = 0; index < grain_size; ++index) {
            frames[first + index] = {grain.left[index], grain.right[index]};
        }
        if (opened_ < 1) {
            open_further(frames.subspan(first, grain_size));
        }
        time_ += speed_ * grain_size / sample_rate;
    }
}

void Sequencer::open_further(std::span<Frame> frames) {
    for (Frame& frame : frames) {
        const float gain = core::smoothstep(opened_);
        frame = {gain * frame.left, gain * frame.right};
        opened_ += 1 / (opening_seconds * sample_rate);
    }
}

void Sequencer::follow_layers() {
    // A grain early, so that rounding cannot put a beat after its own notes.
    const auto beat = static_cast<int>((time_ + speed_ * grain_seconds) / score_->beat);
    if (std::exchange(beat_, beat) != beat && (wanted_layers_ < layers_ || beat % score_->beats_in_bar == 0)) {
        layers_ = wanted_layers_;
    }
}

void Sequencer::start_due_notes() {
    if (score_->loops && time_ >= score_->length) {
        time_ -= score_->length;
        next_note_ = 0;
    }
    follow_layers();
    const std::vector<Note>& notes = score_->notes;
    for (; next_note_ < notes.size() && notes[next_note_].start <= time_; ++next_note_) {
        start(notes[next_note_]);
    }
}

void Sequencer::start(const Note& note, float age) {
    const Part& part = score_->parts[note.part];
    if (part.layer > layers_ || (part.tension && tension_ == 0) || (part.metronome && !metronome_)) {
        return;
    }
    next_side_[note.part] *= -1;
    const float pan = std::clamp(part.pan + part.width * next_side_[note.part], -1.0f, 1.0f);
    for (const Tone& tone : part.instrument) {
        playing_.push_back(
            {.voice = Voice(tone, note.key, note.length / static_cast<float>(speed_), noise_seeds_.next()),
             .part = &part,
             .gain = gain_of(part.decibels) * note.strength,
             .sides = {std::sqrt(1 - pan), std::sqrt(1 + pan)}});
        playing_.back().voice.skip(age);
    }
}

StereoGrain Sequencer::next_grain() {
    tension_ = core::approach(tension_, wanted_tension_, grain_seconds);
    const float shadow = kick_shadow(time_ / score_->beat);
    StereoGrain mix;
    Grain to_echo{};
    Grain to_reverb{};
    for (Playing& each : playing_) {
        const Part& part = *each.part;
        const Grain samples = each.voice.next(each.gain * (1 - part.pump * shadow) * (part.tension ? tension_ : 1));
        add_scaled(mix.left, samples, each.sides.left);
        add_scaled(mix.right, samples, each.sides.right);
        add_scaled(to_echo, samples, part.echo);
        add_scaled(to_reverb, samples, part.reverb);
    }
    std::erase_if(playing_, [](const Playing& each) { return each.voice.finished(); });
    echo_.add(to_echo, mix);
    reverb_.add(to_reverb, mix);
    return limiter_.next(mix);
}

}  // namespace audio
