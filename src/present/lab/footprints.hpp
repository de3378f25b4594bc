// A mark wherever a foot has borne weight. They come from the measured contact points, so a locked foot leaves up to
// three (heel, arch and toe) and a sliding one would leave a smear.
#pragma once

#include <deque>

#include "engine/anim/gait/gait.hpp"
#include "engine/gfx/draw_list.hpp"
#include "sim/lab/measure/contact.hpp"

namespace present {

class Footprints {
public:
    void add(const lab::Observation& seen, const physics::World& world);
    void draw(gfx::DrawList& list) const;

private:
    struct Mark {
        gfx::vec3 centre;
        gfx::vec3 right;  ///< From the centre to an edge.
        gfx::vec3 ahead;
        gfx::Color color;
    };

    std::deque<Mark> marks_;  ///< Newest first.
    std::array<std::optional<gfx::vec3>, anim::max_legs> last_marked_;
};

}  // namespace present
