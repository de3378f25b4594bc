// Buffers and sources that live in the page's mixer, web/mixer.ts.
#include "engine/audio/output/source.hpp"

#include <emscripten/val.h>

namespace audio {
namespace {

template <class Result = void, class... Arguments>
Result tell_mixer(const char* method, Arguments... arguments) {
    static const emscripten::val mixer = emscripten::val::module_property("mixer");
    return mixer.call<Result>(method, arguments...);
}

emscripten::val view_of(const float* samples, std::size_t count) {
    return emscripten::val(emscripten::typed_memory_view(count, samples));
}

}  // namespace

Buffer::Buffer() : id_(tell_mixer<unsigned>("newId")) {}

Buffer::~Buffer() {
    tell_mixer("forget", id_);
}

void Buffer::fill(std::span<const float> mono) const {
    tell_mixer("fill", id_, view_of(mono.data(), mono.size()), 1, sample_rate);
}

void Buffer::fill(std::span<const Frame> stereo) const {
    tell_mixer("fill", id_, view_of(reinterpret_cast<const float*>(stereo.data()), 2 * stereo.size()), 2, sample_rate);
}

Source::Source() : id_(tell_mixer<unsigned>("newId")) {}

Source::~Source() {
    tell_mixer("forget", id_);
}

void Source::set_gain(float gain) const {
    tell_mixer("adjust", id_, emscripten::val("gain"), gain);
}

void Source::set_pitch(float pitch) const {
    tell_mixer("adjust", id_, emscripten::val("pitch"), pitch);
}

void Source::set_pan(float pan) const {
    tell_mixer("adjust", id_, emscripten::val("pan"), pan);
}

void Source::load(const Buffer& buffer) const {
    stop();
    queue(buffer);
}

void Source::queue(const Buffer& buffer) const {
    tell_mixer("queue", id_, buffer.id());
}

int Source::drop_played() const {
    return tell_mixer<int>("queued", id_);
}

void Source::play() const {
    tell_mixer("play", id_);
}

void Source::play_on_time() const {
    tell_mixer("playOnTime", id_);
}

void Source::pause() const {
    tell_mixer("pause", id_);
}

void Source::stop() const {
    tell_mixer("stop", id_);
}

std::optional<double> Source::heard() const {
    const auto seconds = tell_mixer<emscripten::val>("heard", id_);
    return seconds.isUndefined() ? std::nullopt : std::optional(seconds.as<double>());
}

bool Source::playing() const {
    return tell_mixer<bool>("playing", id_);
}

bool Source::finished() const {
    return tell_mixer<bool>("finished", id_);
}

}  // namespace audio
