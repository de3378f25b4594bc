// The two ghosts of a race, as translucent rabbits. The rival wears a cap and flies a chequered flag, and Hoppy's own
// best has a halo. A run is only places, so how a ghost is getting about is told from where it is. Metres and seconds.
#pragma once

#include <array>
#include <optional>

#include "engine/anim/moves/move_animator.hpp"
#include "present/common/figure.hpp"
#include "present/region/region_frame.hpp"

namespace present {

/// Swimming in deep water, climbing if hanging before a face, gliding if well off the ground, and otherwise on foot.
/// `last` is what it was doing, which it keeps to in a near thing.
anim::MoveState ghost_move(const region::Land& land, const physics::CharacterState& body, anim::Motion last);

class RaceGhosts {
public:
    /// The frame must outlive this.
    explicit RaceGhosts(const RegionFrame& frame);

    void update(float seconds);
    /// The list's camera must be set.
    void draw(gfx::DrawList& list) const;

    /// The rival's, then the best's. Null for one that is not there.
    const anim::MoveAnimator* animator(int ghost) const;

private:
    struct Ghost {
        Figure figure;
        gfx::Mesh headgear;
        gfx::Mesh backpack;  ///< May be null.
        gfx::Color color;
        anim::MoveAnimator animator;
        float presence = 0;  ///< Fades in with the race, and out after it.
        bool running = false;
    };

    void make_ghosts();
    void follow(Ghost& ghost, physics::CharacterState body, float seconds);

    const RegionFrame* frame_;
    anim::Surroundings surroundings_;
    std::vector<Ghost> ghosts_;  ///< Made for the first race.
};

}  // namespace present
