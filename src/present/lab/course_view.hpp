// The lab's surroundings, drawn from the very triangles that are collided with. The floor is ruled in metres, so
// that a foot which slid would be seen to.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "sim/lab/drive/script.hpp"
#include "sim/region/land/land.hpp"

namespace present {

class CourseView {
public:
    explicit CourseView(const region::Land& playground);

    /// The light, and the floor around the camera's target, with either the obstacles or the Corridor's lanes. Or the
    /// playground.
    void draw(gfx::DrawList& list, const lab::Trial& trial) const;

private:
    gfx::Mesh floor_;
    gfx::Mesh obstacles_;
    gfx::Mesh lanes_;
    gfx::Mesh playground_;
    gfx::Mesh skyline_;  ///< It travels with the camera, so it never gets nearer.
};

}  // namespace present
