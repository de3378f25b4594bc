#include "present/runner/boss/strokes.hpp"

#include "engine/ui/ease.hpp"
#include "engine/ui/theme.hpp"
#include "present/art/palette.hpp"

namespace present {
namespace {

/// Square both to a stroke and to the line of sight, and of unit length unless the stroke has none.
gfx::vec3 across_stroke(const gfx::DrawList& list, gfx::vec3 from, gfx::vec3 to) {
    const gfx::vec3 across = glm::cross(to - from, list.camera.position - to);
    return across / std::max(glm::length(across), 1e-6f);
}

}  // namespace

gfx::vec3 lot_of_piece(int piece) {
    return glm::fract(0.5f + static_cast<float>(piece) * gfx::vec3(0.8191725, 0.6710436, 0.5497005));
}

void draw_wedge(gfx::DrawList& list, gfx::vec3 point, gfx::vec3 base, float half_width, gfx::Color color) {
    const gfx::vec3 across = across_stroke(list, point, base);
    for (const auto& [share, shade] : {std::pair(1.0f, gfx::faded(color, 0.8f)), {0.4f, art::paper}}) {
        const gfx::vec3 side = across * half_width * share;
        const gfx::Ink ink = gfx::covering(shade);
        list.sprites.triangle({{{point, ink}, {base + side, ink}, {base - side, ink}}});
    }
}

void draw_ribbon(gfx::DrawList& list, const std::function<gfx::vec3(float)>& path, float half_width, gfx::Color color) {
    constexpr int steps = 24;
    const gfx::Ink ink = gfx::covering(color);
    gfx::vec3 from = path(0);
    gfx::vec3 from_side = half_width * across_stroke(list, from, path(gfx::share(1, steps)));
    for (int step = 1; step <= steps; ++step) {
        const gfx::vec3 to = path(gfx::share(step, steps));
        const gfx::vec3 side = half_width * across_stroke(list, from, to);
        list.sprites.quad({{{from - from_side, ink}, {to - side, ink}, {to + side, ink}, {from + from_side, ink}}});
        from = to;
        from_side = side;
    }
}

void draw_ring_arc(gfx::FlatList& flats, const gfx::Transform& place, gfx::vec2 radii, gfx::vec2 angles,
                   gfx::Color color, int sides) {
    const float longest_step = gfx::turn / static_cast<float>(sides);
    const auto steps = static_cast<int>(std::ceil(std::abs(angles.y - angles.x) / longest_step));
    const auto corner = [&](int step, float radius) {
        const gfx::vec2 out = gfx::around(core::mix(angles.x, angles.y, gfx::share(step, steps)));
        return gfx::FlatVertex{place * gfx::vec3(radius * out, 0), gfx::covering(color)};
    };
    for (int step = 0; step < steps; ++step) {
        flats.quad(
            {corner(step, radii.x), corner(step, radii.y), corner(step + 1, radii.y), corner(step + 1, radii.x)});
    }
}

void draw_springing_text(gfx::DrawList& list, std::string_view text, const gfx::Transform& place, float size,
                         gfx::Color color, float spent) {
    const float sprung = size * ui::ease_out_back(5 * spent) * ui::ease_out(6 * (1 - spent));
    list.label(text, ui::outlined(ui::display(sprung, color, ui::Align::centre)), place);
}

gfx::vec3 along_throw(gfx::vec3 from, gfx::vec3 to, float height, float share) {
    return glm::mix(from, to, share) + gfx::vec3(0, 4 * height * share * (1 - share), 0);
}

}  // namespace present
