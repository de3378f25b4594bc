#include "present/runner/boss/weak_point.hpp"

#include "present/runner/boss/strokes.hpp"

namespace present {
namespace {

constexpr gfx::Material aim_material{.clarity = 8, .casts_shadow = false};

/// A gunsight's scale, whose marks run toward the boss. It is thin, to leave a telegraph under it readable, and has
/// no beads, which would pass for commits.
void draw_aim_line(gfx::DrawList& list, const DuelMoment& moment, float size) {
    constexpr int marks = 6;
    constexpr int sides = 14;
    constexpr float near = 0.2f;  // Short of the sign that a telegraph has behind Hoppy.
    constexpr float lift = 0.05f;
    constexpr float ring_radius = 0.55f;
    // What lies on the floor is drawn long, to look square from the camera's low angle.
    constexpr float stretch = 3.5f;
    const float x = moment.lane_x(moment.duel.weak_lane());
    const float far = moment.boss.mark.z + stretch * ring_radius;
    const gfx::Transform foot =
        gfx::at({x, lift, moment.boss.mark.z}).pitched(-gfx::pi / 2).scaled({size, stretch * size, 1});
    for (const auto& [half, color] : {std::pair(0.115f, art::ink), {0.08f, art::aim_green}, {0.035f, art::paper}}) {
        const gfx::Ink ink = gfx::covering(color);
        list.decals.patch({x, lift, (near + far) / 2}, {half * size, 0, 0}, {0, 0, (near - far) / 2}, ink);
        for (int mark = 0; mark < marks; ++mark) {
            const float along = glm::fract(gfx::share(mark, marks) + 0.3f * moment.time);
            const float grown = size * beat_of(along, 0, 0.06f) * (1 - beat_of(along, 0.92f, 1));
            list.decals.patch({x, lift, core::mix(near, far, along)}, {(0.28f + half) * grown, 0, 0},
                              {0, 0, half * (2 + 2.5f * along) * grown}, ink);
        }
        draw_ring_arc(list.decals, foot, {ring_radius - half, ring_radius + half}, {0, gfx::turn}, color, sides);
    }
}

}  // namespace

gfx::vec3 weak_point_place(const runner::Tuning& tuning, float x, const StationMix& station) {
    constexpr float before_boss = 2.4f;
    return {x, station.mixed(2.2f, 4.5f, 3.3f), static_cast<float>(tuning.boss_z) + before_boss};
}

void WeakPoint::draw(gfx::DrawList& list, const DuelMoment& moment, float size, float pop) const {
    constexpr float radius = 0.6f;
    const gfx::vec3 centre = moment.boss.mark;
    draw_aim_line(list, moment, size);
    // A plumb line joins it to its lane, since perspective alone leaves that in doubt.
    const gfx::vec3 foot{centre.x, 0.05, centre.z};
    draw_wedge(list, foot, centre - gfx::vec3(0, radius, 0.05), 0.09f * size, art::aim_green);

    const float swell = 1 + 0.05f * std::sin(7 * moment.time) + 0.35f * pop;
    const gfx::Transform face = list.facing_camera(centre).scaled(std::max(radius * size * swell, vanishing));
    list.add(bullseye_, face, aim_material);
    list.add(reticle_, face.rolled(1.5f * moment.time).scaled(1.38f + 0.6f * pop), aim_material);

    const auto& pickups = moment.playhead.run.track().pickups;
    const runner::Pickup* tool = std::ranges::find(pickups, moment.duel.target(), &runner::Pickup::id);
    if (tool != pickups.end() && tool->aim == runner::Aim::weak) {
        const gfx::vec3 place = moment.playhead.place_of(*tool);
        const float reach =
            (1.02f + 0.6f * core::ramp(-place.z, 18.0f, 60.0f)) * (1 - core::ramp(place.z, -1.0f, 0.8f));
        list.add(reticle_,
                 list.facing_camera(place).rolled(1.5f * moment.time).scaled(std::max(reach * size, vanishing)),
                 aim_material);
    }
}

}  // namespace present
