// The lab's surroundings, drawn from the very triangles that are collided with. The floor is ruled in metres, so
// that a foot which slid would be seen to.
#pragma once

#include "gfx/draw_list.hpp"

namespace scenes {

class CourseView {
public:
    CourseView();

    /// The light, the fog and the floor around `focus`.
    void draw_floor(gfx::DrawList& list, gfx::vec3 focus) const;
    void draw_obstacles(gfx::DrawList& list) const;
    /// The Corridor's lanes, around `focus`.
    void draw_lanes(gfx::DrawList& list, gfx::vec3 focus) const;

private:
    gfx::Mesh floor_;
    gfx::Mesh obstacles_;
    gfx::Mesh lanes_;
};

}  // namespace scenes
