#include "engine/audio/output/effects_bus.hpp"

#include <algorithm>
#include <tuple>

#include "engine/core/blend.hpp"

namespace audio {
namespace {

/// The other two voices are for sounds to start in while those that they replace fade.
constexpr int most_kept = EffectsBus::voice_count - 2;
constexpr float voice_fade_seconds = 0.03f;
/// More than the mixer takes to notice a gain of zero and slide to it.
constexpr float mixer_lag = 0.045f;
constexpr float longest_wait = 0.15f;
/// Of an effect, in twentieths of a second. It comes to about a millisecond of work.
constexpr int recorded_each_update = 5;

}  // namespace

EffectsBus::EffectsBus(std::vector<Effect> effects)
    : unrecorded_(std::make_move_iterator(effects.begin()), std::make_move_iterator(effects.end())) {}

const EffectsBus::Recording* EffectsBus::find(std::string_view name) {
    if (const auto found = recordings_.find(name); found != recordings_.end()) {
        return &found->second;
    }
    const auto effect = std::ranges::find(unrecorded_, name, &Effect::name);
    if (effect == unrecorded_.end()) {
        return nullptr;
    }
    if (effect == unrecorded_.begin()) {
        recorder_.reset();
    }
    const Recording& recording = keep(*effect, record(*effect));
    unrecorded_.erase(effect);
    return &recording;
}

void EffectsBus::record_a_little() {
    for (int part = 0; part < recorded_each_update && !unrecorded_.empty(); ++part) {
        if (!recorder_) {
            recorder_.emplace(unrecorded_.front());
        }
        recorder_->record_more();
        if (recorder_->done()) {
            keep(unrecorded_.front(), recorder_->finish());
            recorder_.reset();
            unrecorded_.pop_front();
        }
    }
}

const EffectsBus::Recording& EffectsBus::keep(const Effect& effect, std::span<const float> samples) {
    Recording& recording = recordings_[effect.name];
    recording.role = effect.role;
    recording.seconds = static_cast<float>(samples.size()) / sample_rate;
    recording.buffer.fill(samples);
    return recording;
}

void EffectsBus::play(const Recording& recording, float pan, float decibels, float semitones) {
    const auto same = std::ranges::find(requests_, &recording, &Request::recording);
    if (same == requests_.end()) {
        requests_.push_back({&recording, pan, decibels, semitones});
    } else {
        same->pan = (same->pan + pan) / 2;
        same->decibels = std::max(same->decibels, decibels);
    }
}

void EffectsBus::hold() {
    for (Channel& channel : channels_) {
        if (channel.state == State::sounding) {
            channel.state = State::held;
        }
    }
}

void EffectsBus::resume() {
    for (Channel& channel : channels_) {
        if (channel.state == State::held) {
            channel.state = State::sounding;
            if (!channel.source.playing() && !channel.source.finished()) {
                channel.source.play();
            }
        }
    }
}

void EffectsBus::dismiss(float seconds) {
    for (Channel& channel : channels_) {
        const bool lingers = channel.state == State::sounding && channel.recording->seconds > seconds;
        if (lingers || channel.state == State::held) {
            channel.state = State::leaving;
        }
    }
}

void EffectsBus::update(float seconds) {
    for (Channel& channel : channels_) {
        advance(channel, seconds);
    }
    std::ranges::sort(requests_, std::greater(), [](const Request& each) { return each.recording->role.priority; });
    for (auto request = requests_.begin(); request != requests_.end();) {
        request = settle(*request, seconds) ? requests_.erase(request) : request + 1;
    }
    record_a_little();
}

void EffectsBus::advance(Channel& channel, float seconds) const {
    if (channel.source.finished()) {
        channel.state = State::free;
    }
    if (channel.state == State::free) {
        return;
    }
    const bool wanted = channel.state == State::sounding;
    channel.age += seconds;
    channel.silent_for = channel.fade == 0 && !wanted ? channel.silent_for + seconds : 0;
    channel.fade = core::approach(channel.fade, wanted ? 1.0f : 0.0f, seconds / voice_fade_seconds);
    channel.source.set_gain(volume_ * channel.gain * channel.fade);
    if (channel.silent_for < mixer_lag) {
        return;
    }
    if (channel.state == State::held) {
        channel.source.pause();
    } else {
        channel.source.stop();
        channel.state = State::free;
    }
}

bool EffectsBus::make_room(Priority priority) {
    const auto kept = [](const Channel& each) { return each.state == State::sounding || each.state == State::held; };
    const auto waiting = [](const Request& each) { return each.waited.has_value(); };
    if (std::ranges::count_if(channels_, kept) + std::ranges::count_if(requests_, waiting) < most_kept) {
        return true;
    }
    const auto worth = [&](const Channel& each) {
        return std::tuple(!kept(each), kept(each) ? each.recording->role.priority : priority, -each.age);
    };
    Channel& least = *std::ranges::min_element(channels_, {}, worth);
    if (!kept(least) || least.recording->role.priority > priority) {
        return false;
    }
    least.state = State::leaving;
    return true;
}

bool EffectsBus::settle(Request& request, float seconds) {
    const Role& role = request.recording->role;
    if (!request.waited && !make_room(role.priority)) {
        return true;
    }
    const auto channel = std::ranges::find(channels_, State::free, &Channel::state);
    if (channel == channels_.end()) {
        request.waited = request.waited ? *request.waited + seconds : 0;
        return *request.waited > longest_wait;
    }
    channel->state = State::sounding;
    channel->recording = request.recording;
    channel->age = 0;
    channel->gain = gain_of(request.decibels);
    channel->fade = 1;
    channel->source.load(request.recording->buffer);
    channel->source.set_gain(volume_ * channel->gain);
    const float variation = role.variation * static_cast<float>(2 * random_.unit() - 1);
    channel->source.set_pitch(pitch_ratio(request.semitones + variation + (role.in_key ? key_shift_ : 0)));
    channel->source.set_pan(request.pan);
    channel->source.play();
    return true;
}

int EffectsBus::voices_playing() const {
    return static_cast<int>(std::ranges::count_if(channels_, &Source::playing, &Channel::source));
}

}  // namespace audio
