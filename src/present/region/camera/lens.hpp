// The arithmetic of framing, which a region's cameras share. Places in a picture run from -1 to 1, across and up.
// Metres and radians.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "present/common/orbit.hpp"

namespace present {

/// Holds the corners of the near plane up to 32:9, where they are 0.22 m from the eye.
inline constexpr float eye_radius = 0.23f;

struct Lens {
    /// `fov` is vertical and in degrees, for a picture that is 4:3 or wider. `shape` is its width over its height.
    Lens(float fov, float shape);

    /// Looks from `eye` so that `point` falls at `place` in the picture.
    gfx::Camera aimed(gfx::vec3 eye, gfx::vec3 point, gfx::vec2 place = gfx::vec2(0)) const;
    /// How far out from `pivot` along `bearing` the eye must be, for `point` to fall within `bounds` of the middle.
    float distance_to_show(gfx::vec3 point, gfx::vec3 pivot, Orbit bearing, gfx::vec2 bounds) const;

    /// How many times as much height it shows as at 4:3. It shows as many times less width. Keeping all of a wide
    /// picture's width would make Hoppy tiny, and keeping only its height would leave a slit.
    float tallness;
    gfx::vec2 spread;  ///< Half the picture's width and height, a metre from the eye.
};

}  // namespace present
