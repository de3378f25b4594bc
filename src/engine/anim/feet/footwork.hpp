// All of a creature's feet together: when they rest, which steps off first, how they come down from a jump, and how far
// the pelvis drops so that each planted one stays in reach. World space, metres.
#pragma once

#include "engine/anim/feet/foot_planter.hpp"
#include "engine/anim/motion/momentum.hpp"

namespace anim {

/// A foot has touched down.
struct Footfall {
    int leg = 0;  ///< Index into the profile's legs.
    vec3 position{0};
    float speed = 0;  ///< Of the body, in m/s.
};

class Footwork {
public:
    using Footfalls = core::FixedVector<Footfall, max_legs>;

    void place(const Stride& stride);

    /// Turns the engine on by this update's share of a stride, which it returns: none when resting or in the air.
    float keep_time(const Stride& stride, const Momentum& momentum, bool grounded, GaitEngine& engine);

    /// `hips` are where each leg hangs from before the pelvis drops.
    void step(const Stride& stride, bool grounded, std::span<const vec3> hips);

    void shift(vec3 offset);
    void clear_footfalls() { footfalls_.clear(); }

    const FootPlanter& foot(int leg) const { return feet_[leg]; }
    float pelvis_drop() const { return drop_; }
    const Footfalls& footfalls() const { return footfalls_; }

private:
    bool all_home(const Stride& stride) const;
    void step_off(const Stride& stride, GaitEngine& engine);
    void come_down(const Stride& stride, GaitEngine& engine);

    std::array<FootPlanter, max_legs> feet_;
    bool resting_ = true;
    float drop_ = 0;
    Footfalls footfalls_;
};

}  // namespace anim
