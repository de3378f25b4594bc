// A camera that keeps up with a creature and is swung round it by the player. Metres, seconds and radians.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/common/orbit.hpp"

namespace present {

class OrbitCamera {
public:
    void swing(input::Tilt look, float seconds) { orbit_.swing(look, seconds); }
    /// `size` is the creature's greatest dimension.
    void follow(gfx::vec3 feet, float size, float seconds);
    /// The next `follow` does not ease.
    void cut() { height_.reset(); }

    /// The way that it looks, measured like a character's facing.
    float yaw() const { return orbit_.yaw; }
    /// It comes closer sooner than look through the scenery.
    gfx::Camera view(const physics::World& world) const;

private:
    Orbit orbit_{.yaw = 1.1f, .elevation = 0.24f};
    float distance_ = 1;
    gfx::vec3 target_{0};
    std::optional<float> height_;
};

}  // namespace present
