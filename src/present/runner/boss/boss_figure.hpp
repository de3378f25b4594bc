// How each boss looks, as a function of a few shares of the fight. A figure has no clock or memory of its own, so a
// pause or a skip cannot put it out of step. Metres and seconds.
#pragma once

#include <cmath>
#include <memory>

#include "engine/core/blend.hpp"
#include "engine/gfx/draw_list.hpp"
#include "present/runner/boss/stations.hpp"
#include "sim/runner/rulebook/look.hpp"

namespace present {

struct BossPose {
    gfx::Transform root;  ///< Its middle. It may fill a space 7 wide, 4.5 high and 3 deep, and is never under 6 wide.
    gfx::Material material;
    float swing = 0;  ///< -1..1, left to right: where in its sway it is. `root` has been moved there already.
    float lean = 0;   ///< -1..1: how fast it is swaying to the right.
    float time = 0;
    int phase = 1;
    float new_phase = 1;  ///< 0..1 since the phase began.
    float health = 1;
    float health_before = 1;  ///< Before the latest hit.
    float shedding = 1;       ///< 0..1 through the flight of the parts that this hit knocked off.
    float formed = 1;         ///< 0..1 through its entrance.
    float windup = 0;         ///< 0..1 toward its next shot.
    float commit = 0;         ///< Swells to 1 and fades as it settles on a lane, as do the next three at their moments.
    float recoil = 0;         ///< It fires.
    float hurt = 0;           ///< A tool hurts it.
    float guard = 0;          ///< It shrugs a tool off.
    float aim = 0;            ///< -1..1, left to right: where the shot that it has committed to will land.
    float flight = 0;         ///< 0..1 through its retreat.
    float roar = 0;           ///< 0..1: it shows off, on arriving and at each new phase.
    float death = 0;          ///< 0..1 through its death.
    bool flashes = true;
    StationMix station;    ///< `root` has been moved, turned and shrunk for it already.
    gfx::vec3 mark{0};     ///< The middle of its weak point, in Ship It.
    double travelled = 0;  ///< How far the floor has gone by, for a figure that runs on it.
    float overtime = 0;    ///< 0..1 through the time that the fight may take.
};

/// Eases from 0 to 1 as `share` goes from `from` to `to`: one beat of a longer move.
constexpr float beat_of(float share, float from, float to) {
    return core::smoothstep(core::ramp(share, from, to));
}

/// A scale for something that has gone. Exactly 0 would leave it with no normals.
inline constexpr float vanishing = 0.001f;

class BossFigure {
public:
    virtual ~BossFigure() = default;

    virtual void draw(gfx::DrawList& list, const BossPose& pose) const = 0;
};

std::unique_ptr<BossFigure> make_swarm_figure();
std::unique_ptr<BossFigure> make_hydra_figure();
std::unique_ptr<BossFigure> make_monolith_figure();
std::unique_ptr<BossFigure> make_leak_figure();
std::unique_ptr<BossFigure> make_racer_figure();
std::unique_ptr<BossFigure> make_hound_figure();

/// Null if the kit has no such model.
std::unique_ptr<BossFigure> make_boss_figure(const runner::Look& look);

}  // namespace present
