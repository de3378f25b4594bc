// The light of each hour in the open air. Hours run from 0 to 24; the sun rises along +X and passes to the south, +Z.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/art/palette.hpp"
#include "sim/region/records/region_look.hpp"

namespace art {

struct Daylight {
    gfx::Atmosphere air;  ///< Its fog is the colour of the horizon.
    Color low_sky;        ///< A hand's breadth above the horizon.
    Color zenith;
    Color sunglow;  ///< Of the sky about the sun, by its alpha.
    Color cloud;
    vec3 to_sun;
    vec3 to_moon;
    float night = 0;  ///< 0 by day, and 1 once the stars are out.
};

/// The luminance of the light from above is never less than this, before the look's `sky` tints it.
inline constexpr float least_ambient = 0.36f;

Daylight daylight_at(float hour, const region::RegionLook& look);

/// The sky's own colour in a direction of unit length.
Color sky_color(const Daylight& light, vec3 direction);

}  // namespace art
