// Wave shapes of a phase in cycles. Jumps and corners are rounded over the two samples beside them (polyBLEP and
// polyBLAMP), which takes out most of what would alias. `period` is the length of a cycle in samples.
#pragma once

#include <algorithm>
#include <cmath>

namespace audio {

/// Of a phase that is not negative.
inline float wrapped(float phase) {
    return phase - static_cast<float>(static_cast<int>(phase));
}

/// 1 at the start of the cycle, falling to 0 one sample from it.
inline float nearness(float cycles, float period) {
    return std::max(1 - cycles * period, 0.0f);
}

/// Within 0.0002 of the true sine.
inline float sine(float phase) {
    const float x = 1 - 4 * std::abs(wrapped(phase + 0.25f) - 0.5f);
    const float square = x * x;
    return x * (1.570627f + square * (-0.643229f + square * 0.072710f));
}

inline float saw(float phase, float period) {
    const float x = wrapped(phase);
    const float after = nearness(x, period);
    const float before = nearness(1 - x, period);
    return 2 * x - 1 + after * after - before * before;
}

/// As the difference of two saws it has no offset at any `width`.
inline float pulse(float phase, float period, float width) {
    return saw(phase, period) - saw(phase + width, period);
}

inline float triangle(float phase, float period) {
    const float from_crest = std::abs(wrapped(phase + 0.25f) - 0.5f);
    const float crest = nearness(from_crest, period);
    const float trough = nearness(0.5f - from_crest, period);
    return 1 - 4 * from_crest + (trough * trough * trough - crest * crest * crest) * (4 / (3 * period));
}

}  // namespace audio
