// A spring that gives the same motion at any frame rate, because each step is the exact solution over `dt` seconds.
#pragma once

#include <cmath>
#include <numbers>

namespace anim {

/// One step of a spring whose rest position is zero. It is made once and applied to any number of values.
class SpringStep {
public:
    /// `frequency` is in Hz. `damping` is above 0, up to 1: that is critical and never overshoots, and less rings.
    SpringStep(float frequency, float damping, float dt) {
        const float omega = 2 * std::numbers::pi_v<float> * frequency;
        const float drag = damping * omega;
        const float ringing = omega * std::sqrt(std::fmax(1 - damping * damping, 0.0f));
        const float fade = std::exp(-drag * dt);
        const float cosine = fade * (ringing > 0 ? std::cos(ringing * dt) : 1);
        const float sine = fade * (ringing > 0 ? std::sin(ringing * dt) / ringing : dt);
        keep_offset_ = cosine + drag * sine;
        gain_offset_ = sine;
        gain_velocity_ = -omega * omega * sine;
        keep_velocity_ = cosine - drag * sine;
    }

    template <class T>
    void apply(T& offset, T& velocity) const {
        const T old_offset = offset;
        offset = offset * keep_offset_ + velocity * gain_offset_;
        velocity = velocity * keep_velocity_ + old_offset * gain_velocity_;
    }

private:
    float keep_offset_;
    float gain_offset_;
    float gain_velocity_;
    float keep_velocity_;
};

}  // namespace anim
