#include "present/runner/cast/floor_mark.hpp"

#include <span>

#include "engine/core/blend.hpp"
#include "present/art/palette.hpp"

namespace present {
namespace {

struct MarkCircle {
    float radius;
    gfx::Color color;
};

/// Shades evenly from each circle to the next. They are drawn out along the track, which is seen at a slant.
void draw_mark_circles(gfx::FlatList& decals, gfx::vec3 feet, std::span<const MarkCircle> circles) {
    constexpr int sides = 16;
    constexpr float lift = 0.008f;  // Lower than other pools, which would darken the soles.
    constexpr float drawn_out = 1.25f;
    const auto corner = [&](const MarkCircle& circle, int side) {
        const gfx::vec2 out = circle.radius * gfx::around(gfx::turn * gfx::share(side, sides));
        return gfx::FlatVertex{{feet.x + out.x, lift, feet.z + drawn_out * out.y}, gfx::covering(circle.color)};
    };
    for (std::size_t band = 1; band < circles.size(); ++band) {
        const MarkCircle& inner = circles[band - 1];
        const MarkCircle& outer = circles[band];
        for (int side = 0; side < sides; ++side) {
            decals.triangle({corner(inner, side), corner(outer, side), corner(outer, side + 1)});
            if (inner.radius > 0) {
                decals.triangle({corner(inner, side), corner(outer, side + 1), corner(inner, side + 1)});
            }
        }
    }
}

}  // namespace

void draw_floor_mark(gfx::DrawList& list, gfx::vec3 feet, float since_landing) {
    constexpr gfx::Color shade{0, 0, 0.04f, 0.62f};
    constexpr float shadow_radius = 0.46f;
    constexpr float spread_seconds = 0.22f;
    const float radius = shadow_radius / (1 + 0.12f * feet.y);
    draw_mark_circles(list.decals, feet,
                      std::array<MarkCircle, 3>{{{0, shade}, {0.8f * radius, shade}, {1.1f * radius, gfx::Color(0)}}});

    const float spread = feet.y > 0 ? 0 : core::saturate(since_landing / spread_seconds);
    if (spread < 1) {
        const float rim = shadow_radius + 0.2f * core::ramp(feet.y, 0.0f, 2.0f) + 0.4f * spread;
        const gfx::Color bright = gfx::faded(art::paper, 0.9f * (1 - spread));
        const gfx::Color clear = gfx::faded(art::paper, 0);
        draw_mark_circles(list.decals, feet,
                          std::array<MarkCircle, 3>{{{rim - 0.06f, clear}, {rim, bright}, {rim + 0.06f, clear}}});
    }
}

}  // namespace present
