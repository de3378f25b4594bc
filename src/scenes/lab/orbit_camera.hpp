// A camera that keeps up with a creature and is swung round it by the player. Metres, seconds and radians.
#pragma once

#include "gfx/draw_list.hpp"
#include "physics/world.hpp"
#include "platform/input.hpp"

namespace scenes {

class OrbitCamera {
public:
    void swing(platform::Tilt look, float seconds);
    /// `size` is the creature's greatest dimension.
    void follow(gfx::vec3 feet, float size, float seconds);
    /// The next `follow` does not ease.
    void cut() { height_.reset(); }

    /// The way that it looks, measured like a character's facing.
    float yaw() const { return yaw_; }
    /// It comes closer sooner than look through the scenery.
    gfx::Camera view(const physics::World& world) const;

private:
    float yaw_ = 1.1f;
    float elevation_ = 0.24f;
    float distance_ = 1;
    gfx::vec3 target_{0};
    std::optional<float> height_;
};

}  // namespace scenes
