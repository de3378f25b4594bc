#include "engine/audio/synth/limiter.hpp"

#include <utility>

#include "engine/core/blend.hpp"

namespace audio {

StereoGrain Limiter::next(StereoGrain mix) {
    constexpr float offset_rate = 0.003f;  // A high-pass at 21 Hz.
    constexpr float recovery = grain_seconds / 0.12f;
    float peak = ceiling;
    for (int index = 0; index < grain_size; ++index) {
        mix.left[index] -= offset_.left;
        mix.right[index] -= offset_.right;
        offset_.left += offset_rate * mix.left[index];
        offset_.right += offset_rate * mix.right[index];
        peak = std::max({peak, std::abs(mix.left[index]), std::abs(mix.right[index])});
    }
    const float allows = ceiling / peak;
    const float from = gain_;
    const float to = std::min({core::mix(from, 1.0f, recovery), allows, std::exchange(waiting_allows_, allows)});
    StereoGrain out = std::exchange(waiting_, mix);
    for (int index = 0; index < grain_size; ++index) {
        const float gain = core::mix(from, to, share_of_grain(index));
        out.left[index] *= gain;
        out.right[index] *= gain;
    }
    gain_ = to;
    return out;
}

}  // namespace audio
