// How each boss looks, as a function of a few shares of the fight. A figure has no clock or memory of its own, so a
// pause or a skip cannot put it out of step. Metres and seconds.
#pragma once

#include <memory>

#include "gfx/draw_list.hpp"

namespace scenes {

struct BossPose {
    gfx::Transform root;  ///< At the middle of the space that a boss may fill: 7 wide, 4.5 high and 3 deep.
    gfx::Finish finish;
    float time = 0;
    int phase = 1;
    float new_phase = 1;  ///< 0..1 since the phase began.
    float health = 1;
    float formed = 1;  ///< 0..1 through its entrance.
    float windup = 0;  ///< 0..1 toward its next shot.
    float recoil = 0;  ///< 1 on firing, fading to 0.
    float ruin = 0;    ///< 0..1 through its death.
};

class BossFigure {
public:
    virtual ~BossFigure() = default;

    /// Which limits how far it may sway.
    virtual float half_width() const = 0;
    virtual void draw(gfx::DrawList& list, const BossPose& pose) const = 0;
};

std::unique_ptr<BossFigure> make_swarm_figure();
std::unique_ptr<BossFigure> make_hydra_figure();
std::unique_ptr<BossFigure> make_monolith_figure();

}  // namespace scenes
