// What holds up a beam, or anything else that hangs: a post on each side of the lanes, where nothing can run into it.
// Metres, with the origin on the floor in the middle of the track; the player comes from +Z.
#pragma once

#include "present/art/hazards/hazard_model.hpp"

namespace art {

/// One height at which a stand holds something.
struct StandLoad {
    Hitbox box;
    Color color;  ///< Of the answer that it wants.
};

/// `loads` are those of one hazard, whose middle is at `x`. The lanes end at `lanes_edge` on each side, and the posts
/// take up less than a metre beyond. Null for a hazard that stands on the floor or hovers by itself.
Mesh hazard_stand(const runner::Look& look, const std::vector<StandLoad>& loads, float x, float lanes_edge);

}  // namespace art
