// The orbit that the lab's camera and a region's share: yaw and elevation round a subject, and collision with the
// scenery. Metres, seconds and radians.
#pragma once

#include "data/saves/settings.hpp"
#include "engine/gfx/space.hpp"
#include "engine/physics/world.hpp"

namespace present {

struct Orbit {
    float yaw = 0;  ///< The way that the camera looks, measured like a character's facing.
    float elevation = 0;

    /// Looks further right and further up.
    void turn(float right, float up);
    void swing(input::Tilt look, float seconds);
    /// From the subject toward the camera, of unit length.
    gfx::vec3 outward() const;
};

/// With the camera's sensitivity and inversion applied.
input::Held as_preferred(input::Held held, const saves::Settings& settings);

/// The share of `motion`, 0..1, that a ball can make from `centre` and still stop short of the scenery.
float clear_share(const physics::World& world, gfx::vec3 centre, gfx::vec3 motion, float radius);

}  // namespace present
