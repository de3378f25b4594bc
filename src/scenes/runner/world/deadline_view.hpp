// Poses and draws the Deadline, told only where it is and what it is doing. Metres and seconds.
#pragma once

#include "art/cast/deadline.hpp"
#include "gfx/draw_list.hpp"

namespace scenes {

struct DeadlineMotion {
    gfx::vec3 position{0};  ///< On the floor, under its hips.
    double distance = 0;    ///< Covered so far, which phases the gallop.
    float speed = 0;
    float time = 0;
    float trap = 0;  ///< 0..1 as the cage comes down on `prey`.
    gfx::vec3 prey{0};
};

class DeadlineView {
public:
    void draw(gfx::DrawList& list, const DeadlineMotion& motion) const;

private:
    void draw_leg(gfx::DrawList& list, const gfx::Transform& joint, float phase, float effort) const;

    art::DeadlinePieces pieces_ = art::deadline_pieces();
};

}  // namespace scenes
