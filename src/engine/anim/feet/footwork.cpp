#include "engine/anim/feet/footwork.hpp"

#include "engine/core/damping.hpp"

namespace anim {
namespace {

// In the profile's unit of time.
constexpr float rise_half_life = 0.12f;
constexpr float landing_time = 0.08f;

}  // namespace

void Footwork::place(const Stride& stride) {
    const auto& legs = stride.profile.legs;
    for (int leg = 0; leg < legs.size(); ++leg) {
        feet_[leg].place(legs[leg], stride);
    }
    resting_ = true;
    drop_ = 0;
}

float Footwork::keep_time(const Stride& stride, const Momentum& momentum, bool grounded, GaitEngine& engine) {
    if (!grounded) {
        resting_ = false;
        return 0;
    }
    if (momentum.landed) {
        come_down(stride, engine);
    }
    const bool was_resting = resting_;
    resting_ = stride.calm && all_home(stride);
    if (resting_) {
        return 0;
    }
    if (was_resting) {
        step_off(stride, engine);
    }
    return engine.advance(momentum.distance, stride.dt);
}

void Footwork::step(const Stride& stride, bool grounded, std::span<const vec3> hips) {
    const auto& legs = stride.profile.legs;
    float needed = 0;
    for (int leg = 0; leg < legs.size(); ++leg) {
        FootPlanter& foot = feet_[leg];
        if (!grounded) {
            foot.fly(legs[leg], stride);
        } else if (foot.walk(legs[leg], stride, hips[leg])) {
            footfalls_.push_back({leg, foot.foothold().sole.position, glm::length(stride.velocity)});
        }
        needed = std::max(needed, foot.drop_needed(legs[leg], stride, hips[leg]));
    }
    drop_ = grounded ? needed : drop_ * core::decay(rise_half_life * stride.profile.unit_time, stride.dt);
}

void Footwork::shift(vec3 offset) {
    for (FootPlanter& foot : feet_) {
        foot.shift(offset);
    }
}

bool Footwork::all_home(const Stride& stride) const {
    const auto& legs = stride.profile.legs;
    for (int leg = 0; leg < legs.size(); ++leg) {
        if (feet_[leg].mode() != FootPlanter::Mode::planted || feet_[leg].strayed(legs[leg], stride) >= 1) {
            return false;
        }
    }
    return true;
}

/// Starts the cycle at the lift-off of the foot that most needs to move, or that is on the side being moved toward.
void Footwork::step_off(const Stride& stride, GaitEngine& engine) {
    const auto& legs = stride.profile.legs;
    const Gait& gait = engine.gait();
    const vec3 heading = glm::conjugate(stride.turned) * direction_or(level(stride.velocity), vec3(0));
    float most_need = -1;
    for (int leg = 0; leg < legs.size(); ++leg) {
        const float on_that_side = heading.x * legs[leg].home.x > 0.01f * stride.profile.hip_height ? 1 : 0;
        const float need = std::floor(feet_[leg].strayed(legs[leg], stride)) + on_that_side;
        if (need > most_need) {
            most_need = need;
            engine.set_phase(gait.footfalls[legs[leg].slot] + gait.duty);
        }
    }
    for (int leg = 0; leg < legs.size(); ++leg) {
        feet_[leg].set_cycle(engine.phase() - gait.footfalls[legs[leg].slot]);
    }
}

/// At a run the feet land in their gait's order. From a standing jump they all land together.
void Footwork::come_down(const Stride& stride, GaitEngine& engine) {
    const auto& legs = stride.profile.legs;
    const float nearly_down = 1 - std::min(landing_time * stride.profile.unit_time * engine.cadence(), 0.1f);
    engine.set_phase(nearly_down);
    for (int leg = 0; leg < legs.size(); ++leg) {
        feet_[leg].come_down(stride, nearly_down - (engine.vigour() < 1 ? 0 : engine.gait().footfalls[legs[leg].slot]));
    }
}

}  // namespace anim
