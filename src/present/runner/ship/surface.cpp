#include "present/runner/ship/surface.hpp"

#include "engine/core/blend.hpp"
#include "present/runner/cast/ground.hpp"

namespace present {

float surface_at(const Playhead& playhead, gfx::vec3 point) {
    return Ground(playhead, point.x, point.z).at(point.z).height;
}

void pool_on_surface(gfx::DrawList& list, const Playhead& playhead, gfx::vec3 centre, gfx::vec2 radii, gfx::Ink ink) {
    constexpr float lift = 0.045f;  // Clear of a deck's markings.
    const GroundPatch ground = Ground(playhead, centre.x, centre.z).at(centre.z);
    if (ground.height == 0) {
        list.pool(centre, radii, ink);
        return;
    }
    list.decals.blob({centre.x, ground.height + lift, centre.z}, {radii.x, 0, 0}, {0, ground.slope * radii.y, -radii.y},
                     ink);
}

float in_from_horizon(const runner::Tuning& tuning, float z) {
    constexpr float fading_over = 12;
    const auto horizon = static_cast<float>(tuning.spawn_horizon_z);
    return core::ramp(z, horizon, horizon + fading_over);
}

float left_after_catch(const Playhead& playhead) {
    return 1 - core::smoothstep(core::ramp(playhead.seconds_since_caught(), 0.35f, 0.8f));
}

}  // namespace present
