// What the high-contrast setting does to the scenery, in a run and in the editor's preview.
#pragma once

#include "engine/gfx/draw_list.hpp"

namespace present {

/// Darkens all that is in the list so far, so that what follows stands out from it. The lane lines shine, and stay.
inline void dim_scenery(gfx::DrawList& list) {
    constexpr float light_left = 0.4f;
    list.atmosphere.fog = gfx::dimmed(list.atmosphere.fog, light_left);
    if (list.portal) {
        list.portal->air.fog = gfx::dimmed(list.portal->air.fog, light_left);
    }
    for (gfx::MeshDraw& drawn : list.meshes) {
        drawn.material.tint = gfx::dimmed(drawn.material.tint, drawn.material.shine ? 1 : light_left);
    }
    list.sprites = {};
}

}  // namespace present
