#include "engine/audio/output/source.hpp"

#define AL_ALEXT_PROTOTYPES
#include <AL/al.h>
#include <AL/alext.h>

#include <array>
#include <numbers>

namespace audio {
namespace {

int property(ALuint source, ALenum name) {
    ALint value = 0;
    alGetSourcei(source, name, &value);
    return value;
}

}  // namespace

Buffer::Buffer() {
    alGenBuffers(1, &id_);
}

Buffer::~Buffer() {
    alDeleteBuffers(1, &id_);
}

void Buffer::fill(std::span<const float> mono) const {
    alBufferData(id_, AL_FORMAT_MONO_FLOAT32, mono.data(), static_cast<ALsizei>(mono.size_bytes()), sample_rate);
}

void Buffer::fill(std::span<const Frame> stereo) const {
    alBufferData(id_, AL_FORMAT_STEREO_FLOAT32, stereo.data(), static_cast<ALsizei>(stereo.size_bytes()), sample_rate);
}

Source::Source() {
    // OpenAL Soft lists its resamplers from the worst. The default, linear, dulls whatever is played off pitch.
    constexpr ALint cubic = 2;
    alGenSources(1, &id_);
    alSourcei(id_, AL_SOURCE_RESAMPLER_SOFT, cubic);
}

Source::~Source() {
    alDeleteSources(1, &id_);
}

void Source::set_gain(float gain) const {
    alSourcef(id_, AL_GAIN, gain);
}

void Source::set_pitch(float pitch) const {
    alSourcef(id_, AL_PITCH, pitch);
}

void Source::set_pan(float pan) const {
    constexpr float speaker_angle = std::numbers::pi_v<float> / 6;
    alSource3f(id_, AL_POSITION, std::sin(pan * speaker_angle), 0, -std::cos(pan * speaker_angle));
}

void Source::load(const Buffer& buffer) const {
    stop();
    alSourcei(id_, AL_BUFFER, static_cast<ALint>(buffer.id()));
}

void Source::queue(const Buffer& buffer) const {
    const ALuint queued = buffer.id();
    alSourceQueueBuffers(id_, 1, &queued);
}

int Source::drop_played() const {
    const bool ran_dry = finished();
    for (int played = property(id_, AL_BUFFERS_PROCESSED); played > 0; --played) {
        ALuint dropped = 0;
        alSourceUnqueueBuffers(id_, 1, &dropped);
    }
    // A stopped source would count whatever is queued next as played.
    if (ran_dry) {
        alSourceRewind(id_);
    }
    return property(id_, AL_BUFFERS_QUEUED);
}

void Source::play() const {
    alSourcePlay(id_);
}

void Source::play_on_time() const {
    play();
}

void Source::pause() const {
    alSourcePause(id_);
}

void Source::stop() const {
    alSourceStop(id_);
}

std::optional<double> Source::heard() const {
    std::array<ALdouble, 2> offset_and_latency{};
    alGetSourcedvSOFT(id_, AL_SEC_OFFSET_LATENCY_SOFT, offset_and_latency.data());
    return offset_and_latency[0] - offset_and_latency[1];
}

bool Source::playing() const {
    return property(id_, AL_SOURCE_STATE) == AL_PLAYING;
}

bool Source::finished() const {
    return property(id_, AL_SOURCE_STATE) == AL_STOPPED;
}

}  // namespace audio
