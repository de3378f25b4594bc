// Someone whom the camera is to show. Metres and m/s.
#pragma once

#include "engine/gfx/space.hpp"

namespace present {

/// To the top of the head, without the ears.
inline constexpr float framed_hero_height = 1.2f;

struct Subject {
    gfx::vec3 feet{0};
    float height = framed_hero_height;
    gfx::vec3 velocity{0};
    float weight = 1;      ///< 0..1. It eases, so that scenery does not pop as they come to matter.
    bool foremost = true;  ///< Even a building fades sooner than hide them.

    /// That share of the way from the feet to the top of the head.
    gfx::vec3 at(float share) const { return feet + gfx::vec3(0, share * height, 0); }
};

}  // namespace present
