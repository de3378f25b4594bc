// Curves for bringing things on and off screen. Each takes and clamps a share of its time, 0..1.
#pragma once

#include "engine/core/blend.hpp"

namespace ui {

constexpr float ease_out(float share) {
    const float left = 1 - core::saturate(share);
    return 1 - left * left * left;
}

/// Overshoots by a tenth before it settles.
constexpr float ease_out_back(float share) {
    const float t = core::saturate(share) - 1;
    return 1 + t * t * (2.7f * t + 1.7f);
}

/// Rises over `edge` after `from` and falls over `edge` before `until`; exactly 0 outside them.
constexpr float presence(float time, float from, float until, float edge) {
    return ease_out((time - from) / edge) * ease_out((until - time) / edge);
}

}  // namespace ui
