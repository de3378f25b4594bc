#include "engine/anim/gait/gait.hpp"

#include <algorithm>
#include <bit>

#include "engine/core/blend.hpp"

namespace anim {
namespace {

/// A gait is nothing but floats, and every one of them blends the same way.
Gait mix_fields(const Gait& from, const Gait& to, float share) {
    using Fields = std::array<float, sizeof(Gait) / sizeof(float)>;
    auto mixed = std::bit_cast<Fields>(from);
    const auto target = std::bit_cast<Fields>(to);
    for (std::size_t index = 0; index < mixed.size(); ++index) {
        mixed[index] = core::mix(mixed[index], target[index], share);
    }
    return std::bit_cast<Gait>(mixed);
}

}  // namespace

float Rocker::pitch_at(float share) const {
    const float lowering = 1 - core::ramp(share, 0.0f, flat_at);
    const float rising = core::ramp(share, heel_off, 1.0f);
    return strike * lowering * lowering - push * rising * rising * (0.5f + 0.5f * rising);
}

vec2 Swing::detour_at(float share) const {
    const float done = share;
    const float left = 1 - share;
    const float ahead = 3 * done * left * (paw_back * done - follow_through * left);
    const float above = done * left * (4 * lift.x * left * left + 6 * lift.y * left * done + 4 * lift.z * done * done);
    return {ahead, above};
}

float Swing::flick_at(float share) const {
    const float done = share;
    const float left = 1 - share;
    return 3 * done * left * (pitch.x * left + pitch.y * done);
}

Gait gait_at(std::span<const Gait> gaits, float speed) {
    if (gaits.empty()) {
        return {};
    }
    const auto faster = std::ranges::upper_bound(gaits.begin() + 1, gaits.end(), speed, {}, &Gait::speed);
    const Gait& slower = *(faster - 1);
    // It is the length of a stance that the legs limit, so that is what is blended or kept, not the duty.
    float stance = slower.duty * slower.stride;
    Gait gait = slower;
    if (faster != gaits.end()) {
        const float share = core::ramp(speed, slower.speed, faster->speed);
        gait = mix_fields(slower, *faster, share);
        stance = core::mix(stance, faster->duty * faster->stride, share);
    } else if (slower.speed > 0) {
        gait.stride *= speed / slower.speed;
    }
    gait.duty = stance / gait.stride;
    return gait;
}

}  // namespace anim
