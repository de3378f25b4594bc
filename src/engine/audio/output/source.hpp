// The mixer's buffers and sources, each owned by one object. They need a Device, and a source must go before the
// buffers that it plays. The mixer slides to each new gain, so a gain may jump; stopping a source that can be heard
// clicks.
#pragma once

#include <optional>
#include <span>

#include "engine/audio/synth/signal.hpp"

namespace audio {

class Buffer {
public:
    Buffer();
    ~Buffer();
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;

    void fill(std::span<const float> mono) const;
    void fill(std::span<const Frame> stereo) const;
    unsigned id() const { return id_; }

private:
    unsigned id_ = 0;
};

class Source {
public:
    Source();
    ~Source();
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;

    void set_gain(float gain) const;
    /// A ratio of speed and frequency both.
    void set_pitch(float pitch) const;
    /// From -1, the left, to 1. It moves mono sound only.
    void set_pan(float pan) const;

    /// Stops, and takes `buffer` as all that it has to play.
    void load(const Buffer& buffer) const;
    void queue(const Buffer& buffer) const;
    /// Drops the buffers that it has played from the queue, and returns how many are left.
    int drop_played() const;

    void play() const;
    /// The same, but a mixer that is told late passes over what it has missed.
    void play_on_time() const;
    void pause() const;
    void stop() const;
    /// How many seconds past the start of its queue the speakers are, which is less than the mixer is by the output's
    /// latency. Before it plays, that is the latency below zero. None while the output stands still.
    std::optional<double> heard() const;

    bool playing() const;
    /// It has been stopped, or has come to its end.
    bool finished() const;

private:
    unsigned id_ = 0;
};

}  // namespace audio
