// Interpolation written out in plain arithmetic, so that every compiler and standard library gives the same bits.
#pragma once

#include <algorithm>
#include <concepts>

namespace core {

template <std::floating_point T>
constexpr T mix(T from, T to, T share) {
    return from + (to - from) * share;
}

template <std::floating_point T>
constexpr T saturate(T value) {
    return std::clamp(value, T{0}, T{1});
}

/// Eases from 0 to 1, with no slope at either end. Clamps its argument.
template <std::floating_point T>
constexpr T smoothstep(T share) {
    const T t = saturate(share);
    return t * t * (3 - 2 * t);
}

/// How far `value` has come from `from` to `to`, clamped to 0..1. An empty range is a step.
template <std::floating_point T>
constexpr T ramp(T value, T from, T to) {
    if (value >= to) {
        return 1;
    }
    return value <= from ? T{0} : (value - from) / (to - from);
}

/// Moves `value` by at most `step` and lands exactly on `target`.
template <std::floating_point T>
constexpr T approach(T value, T target, T step) {
    return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

}  // namespace core
