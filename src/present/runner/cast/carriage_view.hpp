// What Ship It's handlings add to Hoppy: the pose for each, and the board, the rocket pack and the spring. HoppyView
// owns it, and on foot it changes nothing. Metres, seconds and radians.
#pragma once

#include "present/common/figure.hpp"
#include "present/runner/cast/hoppy_motion.hpp"

namespace present {

class CarriageView {
public:
    /// `bank` is -1..1.
    void update(const HoppyMotion& motion, float bank, float seconds);
    /// The next update takes up its carriage at once.
    void reset() { placed_ = false; }

    /// What the animator is to stand on, which may be the board.
    Footing footing() const;
    void add_overlays(std::vector<anim::Overlay>& overlays) const;
    /// 0..1: how much of a jump's stunt pose shows.
    float stunt_share() const { return (1 - boarded_) * (1 - flying_); }
    /// Banks and pitches the whole of Hoppy, and the gear.
    gfx::Transform sway() const;

    /// `whole` has been applied to `skinning` already, and `curled` is 0..1.
    void draw(gfx::DrawList& list, const Skinning& skinning, const gfx::Transform& whole, float curled,
              const gfx::Material& material) const;

private:
    void draw_rocket_pack(gfx::DrawList& list, const Skinning& skinning, const gfx::Material& material) const;
    void draw_spring(gfx::DrawList& list, const Skinning& skinning, float opacity) const;
    /// Of the hop on to the board and off it.
    float mounting_lift() const;

    HoppyMotion motion_;
    bool placed_ = false;
    float time_ = 0;
    float bank_ = 0;
    // These are eased, and run from 0 to 1.
    float boarded_ = 0;
    float flying_ = 0;
    float floating_ = 0;
    float sprung_ = 0;
    float clambering_ = 0;
    float aloft_ = 0;
    float climb_ = 0;  ///< -1..1
};

}  // namespace present
