// Echo and reverb. Each takes a mono send and adds its output to the mix. Times are in seconds.
#pragma once

#include <vector>

#include "engine/audio/synth/signal.hpp"

namespace audio {

/// A delay of a whole number of grains.
class DelayLine {
public:
    explicit DelayLine(int grains) : grains_(grains) {}

    /// What was pushed one delay ago.
    const Grain& oldest() const { return grains_[next_]; }
    void push(const Grain& grain);

private:
    std::vector<Grain> grains_;
    std::size_t next_ = 0;
};

/// Bounces from left to right, duller each time.
class Echo {
public:
    explicit Echo(float seconds);
    void add(const Grain& send, StereoGrain& mix);

private:
    DelayLine left_;
    DelayLine right_;
    float dulled_ = 0;
};

/// Two all-pass diffusers into eight delays that all feed one another.
class Reverb {
public:
    /// It falls by 60 dB in `seconds`.
    explicit Reverb(float seconds);
    void add(Grain send, StereoGrain& mix);

private:
    struct Path {
        DelayLine line;
        float keep;
        float last = 0;
    };

    static Grain arrive(Path& path);

    std::array<DelayLine, 2> diffusers_{DelayLine(5), DelayLine(13)};
    std::vector<Path> paths_;
};

}  // namespace audio
