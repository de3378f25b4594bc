// Poses and draws Hoppy. It is told only what Hoppy is doing, so menus use it as the run does. Metres and seconds.
#pragma once

#include "art/cast/hoppy.hpp"
#include "gfx/draw_list.hpp"

namespace scenes {

struct HoppyMotion {
    gfx::Transform feet;
    double distance = 0;  ///< Covered so far, which phases the stride.
    float speed = 0;
    float rise = 0;  ///< Upward speed.
    float lean = 0;  ///< -1..1, into a lane change.
    bool airborne = false;
    bool rolling = false;
    bool cheering = false;
    float hurt = 0;    ///< 1 on a hit, fading to 0.
    float fallen = 0;  ///< 0 upright, 1 sat down and beaten.
};

class HoppyView {
public:
    void update(const HoppyMotion& motion, float seconds);
    void draw(gfx::DrawList& list) const;

private:
    float stride_angle() const;
    gfx::Transform hips() const;
    void draw_head(gfx::DrawList& list, const gfx::Transform& neck, const gfx::Finish& finish) const;
    void draw_limbs(gfx::DrawList& list, const gfx::Transform& body, const gfx::Finish& finish) const;

    art::HoppyPieces pieces_ = art::hoppy_pieces();
    HoppyMotion motion_;
    float time_ = 0;
    // Eased shares of each state.
    float running_ = 0;
    float flying_ = 0;
    float cheering_ = 0;
    float lean_ = 0;
    float squash_ = 0;
};

}  // namespace scenes
