// The beds of rock, or of ice, that show where the ground is steep. Cliffs wear them as a terrain colour map that is
// seen from the side, so that nothing is stretched down a face. Metres.
#pragma once

#include <span>

#include "engine/gfx/model/texture.hpp"
#include "sim/region/records/land_records.hpp"

namespace present {

/// Ground whose normal points up by less than this is bare rock. It is about the steepest that can be stood on.
inline constexpr float rock_below_upness = 0.72f;

/// The beds repeat over this height, and their cracks over this length.
inline constexpr float strata_period = 32;

struct Stratum {
    float bottom;  ///< Levels within the period.
    float top;
    bool pale;
};

/// From the bottom up, with no gaps.
std::span<const Stratum> strata();

/// The height among the beds, which dip across the land.
float strata_level(gfx::vec3 point);

gfx::Color stratum_color(const region::RegionLook& look, bool pale);

/// The pale beds are its bare earth, facets are its dryness, and cracks are its shade.
gfx::Texture strata_map(const region::RegionLook& look);

/// Where a point of a face is in that map.
gfx::vec2 strata_uv(gfx::vec3 point, gfx::vec3 facing);

}  // namespace present
