// Smoothing that gives the same motion at any frame rate, because each step is the exact solution over `dt`. The last
// bit may differ between standard libraries, so the Corridor's rules do not use it. Seconds.
#pragma once

#include <cmath>

namespace core {

/// The share of a gap that is left after `dt`.
inline float decay(float half_life, float dt) {
    return std::exp2(-dt / half_life);
}

template <class T>
T damp(T value, T target, float half_life, float dt) {
    return target + (value - target) * decay(half_life, dt);
}

}  // namespace core
