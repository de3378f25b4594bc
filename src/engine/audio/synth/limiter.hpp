// The last stage of a mix. It removes any DC offset, and lowers the gain ahead of a peak so that none passes the
// ceiling. It looks one grain (signal.hpp) ahead, and so delays the sound by one.
#pragma once

#include "engine/audio/synth/signal.hpp"

namespace audio {

class Limiter {
public:
    static constexpr float ceiling = 0.9f;

    StereoGrain next(StereoGrain mix);

private:
    StereoGrain waiting_;
    float waiting_allows_ = 1;
    float gain_ = 1;
    Frame offset_;
};

}  // namespace audio
