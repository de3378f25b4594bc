#include "present/region/moves/hero_shadow.hpp"

#include <algorithm>
#include <cmath>

#include "engine/core/blend.hpp"
#include "present/art/palette.hpp"
#include "present/region/land/land_view.hpp"
#include "sim/lab/moves/move_state_of.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr float landing_mark_lift = 0.07f;

/// Pale on dark, so that it shows on snow as on grass. It grows with the height, to be seen from up there.
void draw_landing_mark(gfx::DrawList& list, const region::Land& land, gfx::vec3 centre, float height, float opacity) {
    constexpr int sides = 16;
    const float radius = 0.55f + 0.035f * height;
    const bool on_solid = centre.y > land.afloat(region::plan_of(centre)).y + landing_mark_lift;
    const auto band = [&](float inner, float outer, gfx::Color color) {
        const auto corner = [&](int side, float share) {
            const gfx::vec2 place =
                region::plan_of(centre) + gfx::around(gfx::turn * gfx::share(side, sides)) * (radius * share);
            const gfx::vec3 point = on_solid ? gfx::vec3(place.x, centre.y, place.y) : land.afloat(place);
            return gfx::FlatVertex{point + anim::up * landing_mark_lift, gfx::covering(gfx::faded(color, opacity))};
        };
        for (int side = 0; side < sides; ++side) {
            list.decals.quad(
                {corner(side, inner), corner(side, outer), corner(side + 1, outer), corner(side + 1, inner)});
        }
    };
    band(0.68f, 1.1f, gfx::faded(art::ink, 0.4f));
    band(0.8f, 0.98f, gfx::faded(art::paper, 0.9f));
    // The mark is often below the picture, and these lead the eye to it.
    constexpr float bead_gap = 0.9f;
    constexpr int most_beads = 24;
    const int beads = std::min(static_cast<int>(height / bead_gap), most_beads);
    for (int bead = 0; bead < beads; ++bead) {
        const float above = bead_gap * (static_cast<float>(bead) + 0.5f);
        const float clear_of_feet = core::ramp(height - above, 0.5f, 2.0f);
        list.sprites.blob(centre + anim::up * above, list.camera.right() * 0.05f, anim::up * 0.16f,
                          gfx::covering(gfx::faded(art::paper, 0.55f * opacity * clear_of_feet)));
    }
}

/// Without it a climber seems to float before the face.
void draw_shadow_on_face(gfx::DrawList& list, const region::Land& land, const anim::MoveAnimator& animator) {
    const anim::quat frame = anim::yaw(animator.body().yaw) * animator.rhythm().face;
    const gfx::vec3 hips = animator.bones().front().position;
    if (const auto face = land.world().cast_ray(hips, hips + frame * anim::forward)) {
        list.decals.blob(face->point + face->normal * 0.04f, frame * gfx::vec3(0.7f, 0, 0),
                         frame * gfx::vec3(0, 0.8f, 0),
                         gfx::covering(gfx::faded(art::ink, 0.5f * animator.weight_of(anim::Motion::climbing))));
    }
}

}  // namespace

void draw_hero_shadow(gfx::DrawList& list, const region::Land& land, const anim::MoveAnimator& animator) {
    using anim::Motion;
    const gfx::vec3 feet = animator.body().position;
    const gfx::vec3 below = lab::surface_below(land, feet).point;
    const float height = std::max(feet.y - below.y, 0.0f);
    if (const float gliding = animator.weight_of(Motion::gliding); gliding > 0) {
        draw_landing_mark(list, land, below, height, gliding);
    }
    if (animator.weight_of(Motion::climbing) > 0) {
        draw_shadow_on_face(list, land, animator);
    }
    const gfx::vec2 place = region::plan_of(feet);
    const bool on_solid = below.y > land.afloat(place).y + landing_mark_lift;
    const float dry = on_solid ? 1 : 1 - core::ramp(land.water_depth_at(place), 0.0f, 0.08f);
    const float upright = animator.weight_of(Motion::walking) + animator.weight_of(Motion::gliding) +
                          animator.weight_of(Motion::popping_out);
    if (dry * upright == 0) {
        return;
    }
    const float radius = 0.75f / (1 + 0.2f * height);
    const gfx::Ink ink = gfx::covering(gfx::faded(art::ink, 0.6f * dry * upright));
    if (on_solid) {
        list.decals.blob(below + anim::up * 0.03f, {0.8f * radius, 0, 0}, {0, 0, 0.8f * radius}, ink);
    } else {
        draw_on_ground(list, land, below, radius, ink);
    }
}

}  // namespace present
