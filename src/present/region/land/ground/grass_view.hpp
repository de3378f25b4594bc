// Tufts, daisies and pebbles on the ground about the camera. Each square of them is made when it comes into range,
// always the same, and forgotten when it leaves. Metres.
#pragma once

#include <map>

#include "engine/gfx/draw_list.hpp"
#include "present/region/land/ground/terrain_color_map.hpp"

namespace present {

class GrassView {
public:
    /// Both must outlive this.
    GrassView(const region::Land& land, const TerrainColorMap& color_map) : land_(&land), color_map_(&color_map) {}

    void draw(gfx::DrawList& list) const;

private:
    /// By column and row.
    using Squares = std::map<std::pair<int, int>, gfx::Mesh>;

    gfx::Mesh sow(glm::ivec2 square) const;

    const region::Land* land_;
    const TerrainColorMap* color_map_;
    mutable Squares squares_;
};

}  // namespace present
