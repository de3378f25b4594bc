// Slabs that stand a little proud of the cliffs near the camera, each in one of the beds of strata.hpp. They are only
// drawn, so they are shallow enough to be climbed past. Metres.
#pragma once

#include <vector>

#include "engine/gfx/draw_list.hpp"
#include "sim/region/land/land.hpp"

namespace present {

/// The farthest that a ledge stands from the ground that is collided with.
inline constexpr float deepest_ledge = 0.5f;

class LedgeView {
public:
    explicit LedgeView(const region::Land& land);

    void draw(gfx::DrawList& list) const;

private:
    struct Patch {
        gfx::vec2 centre;
        gfx::Mesh mesh;
    };

    std::vector<Patch> patches_;
};

}  // namespace present
