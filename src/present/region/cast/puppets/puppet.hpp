// Brings a figure that has no skeleton to life. Its gait carries it after a body: it hops, hovers, rolls, waddles or
// slides on its front. Whoever owns it lays a pose on top. World space, metres, seconds and radians.
#pragma once

#include <array>

#include "engine/physics/character.hpp"
#include "present/region/cast/puppets/puppet_model.hpp"
#include "present/region/cast/puppets/stepper.hpp"

namespace present {

/// Lengths are shares of the figure's height.
struct PuppetPose {
    float pitch = 0;  ///< Backward.
    float roll = 0;
    float twist = 0;
    float stretch = 0;  ///< Below zero it squashes.
    float lift = 0;
    float thrust = 0;   ///< Forward.
    float wind_up = 0;  ///< How far its limbs are toward those angles,
    float strike = 0;   ///< and toward those.
    float eyes = 1;     ///< How open.

    void blend_toward(const PuppetPose& other, float share);
};

class Puppet {
public:
    /// The model must outlive this.
    Puppet(const PuppetModel& model, float idle_offset) : model_(&model), clock_(idle_offset) {}

    /// It is half way to `pose` after `half_life`.
    void update(const physics::CharacterState& body, const PuppetPose& pose, float half_life, float seconds);
    /// Sets it wobbling. `squash` is a rate, in heights a second.
    void jolt(float squash) { wobble_rate_ -= squash; }
    /// `size` scales the whole of it about its foot, along the world's axes.
    void draw(gfx::DrawList& list, const gfx::Material& material, gfx::vec3 size = gfx::vec3(1)) const;

    /// On the ground beneath it.
    gfx::vec3 foot() const { return position_; }
    /// How far its gait holds it above that.
    float rise() const { return rise_; }
    const std::array<Stepper, 2>& feet() const { return feet_; }
    float height() const { return model_->height; }
    float clock() const { return clock_; }

private:
    void hop(const physics::CharacterState& body, float seconds);
    void waddle(const physics::CharacterState& body, float seconds);
    void roll(gfx::vec3 moved, float speed, float seconds);
    gfx::Transform trunk_frame(gfx::vec3 size) const;
    gfx::Transform limb_frame(const region::FigureLimb& joint, const gfx::Transform& trunk) const;
    void draw_built(gfx::DrawList& list, const art::BuiltModel& built, const gfx::Transform& place,
                    const gfx::Material& material) const;

    const PuppetModel* model_;
    float clock_;
    bool placed_ = false;
    gfx::vec3 position_{0};
    float yaw_ = 0;
    float rise_ = 0;
    Stepper hopper_;
    std::array<Stepper, 2> feet_;  ///< Left and right.
    PuppetPose pose_;
    gfx::vec2 lean_{0};    ///< The pitch and the roll that its gait gives it.
    gfx::vec2 rolled_{0};  ///< Likewise, of a body that rolls under its limbs.
    float swing_ = 0;      ///< Of its limbs, from -1 to 1.
    float swing_phase_ = 0;
    bool hurrying_ = false;  ///< Too fast to waddle.
    float afoot_ = 1;        ///< 1 while it waddles, and 0 once it bounds or slides.
    float wobble_ = 0;
    float wobble_rate_ = 0;
};

}  // namespace present
