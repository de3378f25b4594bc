// Follows a moving place in bounds, as a foot does, or a body that hops: it is either in the air or quite still, so it
// never slides. World space, metres and seconds.
#pragma once

#include "engine/gfx/space.hpp"

namespace present {

class Stepper {
public:
    struct Stride {
        float length = 1;    ///< From one landing to the next.
        float grounded = 0;  ///< The share of that length that the target moves while this stands.
        bool may_leave = true;
    };

    void put(gfx::vec3 place) { *this = Stepper(place); }
    /// Returns whether it has just landed.
    bool follow(gfx::vec3 target, gfx::vec3 velocity, const Stride& stride, float seconds);

    /// Under it, on the ground.
    gfx::vec3 place() const { return place_; }
    bool aloft() const { return flight_ < 1; }
    /// 0..1 through a bound, and 1 while it stands.
    float flight() const { return flight_; }
    /// 1 at the top of a bound, and 0 on the ground.
    float arc() const { return 4 * flight_ * (1 - flight_); }

    explicit Stepper(gfx::vec3 place = gfx::vec3(0)) : place_(place) {}

private:
    gfx::vec3 place_;
    float flight_ = 1;
};

}  // namespace present
