#include "present/runner/menus/medal_icons.hpp"

#include <array>

#include "present/art/icons.hpp"

namespace present {
namespace {

using referee::Medal;

/// Anticlockwise, with its first corner at the top.
gfx::Outline medal_rosette(int corners, float waist) {
    gfx::Outline outline;
    for (int corner = 0; corner < corners; ++corner) {
        const float angle = gfx::turn * gfx::share(corner, corners);
        outline.push_back(ui::vec2(-std::sin(angle), std::cos(angle)) * (corner % 2 == 0 ? 1 : waist));
    }
    return outline;
}

gfx::Outline medal_outline(Medal medal) {
    switch (medal) {
        case Medal::silver: return medal_rosette(6, 1);
        case Medal::gold: return medal_rosette(20, 0.82f);
        case Medal::author: return {{0, -1}, {1, 0.3}, {0.56, 0.86}, {-0.56, 0.86}, {-1, 0.3}};
        default: return medal_rosette(20, 1);
    }
}

/// A rim of facets that are lit from the top left, round a sunken field.
void draw_struck_metal(const ui::Canvas& canvas, const gfx::Outline& outline, ui::vec2 centre, float size,
                       ui::Color metal) {
    constexpr float field = 0.72f;
    const float face = 0.9f * size;
    canvas.polygon(outline, centre, size, gfx::dimmed(metal, 0.25f));
    canvas.polygon(outline, centre, face, metal);
    const auto at = [&](ui::vec2 point, float share) { return centre + share * face * ui::vec2(point.x, -point.y); };
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const ui::vec2 from = outline[corner];
        const ui::vec2 to = outline[(corner + 1) % outline.size()];
        const float light = glm::dot(glm::normalize(ui::vec2(to.y - from.y, from.x - to.x)), ui::vec2(-0.6f, 0.8f));
        const ui::Color shade = gfx::faded(light > 0 ? ui::white : gfx::dimmed(metal, 0.3f), 0.6f * std::abs(light));
        canvas.triangle({at(from, 0.97f), at(to, 0.97f), at(to, field)}, {shade, shade, shade});
        canvas.triangle({at(from, 0.97f), at(to, field), at(from, field)}, {shade, shade, shade});
    }
    canvas.polygon(outline, centre, (field + 0.02f) * face, gfx::dimmed(metal, 0.5f));
    canvas.polygon(outline, centre + ui::vec2(0.015f, 0.025f) * size, (field - 0.04f) * face,
                   gfx::dimmed(metal, 0.72f));
}

void draw_embossed(const ui::Canvas& canvas, const gfx::Outline& device, ui::vec2 centre, float size, ui::Color metal) {
    canvas.polygon(device, centre + ui::vec2(0.05f, 0.12f) * size, size, gfx::dimmed(metal, 0.35f));
    canvas.polygon(device, centre, size, glm::mix(metal, ui::white, 0.7f));
}

void draw_medal_device(const ui::Canvas& canvas, ui::vec2 centre, float size, Medal medal) {
    const auto emboss = [&](const gfx::Outline& device, float down, float share) {
        draw_embossed(canvas, device, centre + ui::vec2(0, down * size), share * size, medal_color(medal));
    };
    if (medal == Medal::bronze) {
        emboss(art::chevron(), -0.03f, 0.4f);
    } else if (medal == Medal::silver) {
        emboss(art::chevron(), -0.18f, 0.33f);
        emboss(art::chevron(), 0.15f, 0.33f);
    } else if (medal == Medal::gold) {
        emboss(medal_rosette(10, 0.46f), 0.02f, 0.48f);
    } else {
        emboss({{-0.8, -0.6}, {0.8, -0.6}, {1, 0.55}, {0.42, 0.05}, {0, 0.8}, {-0.42, 0.05}, {-1, 0.55}}, -0.14f,
               0.36f);
    }
}

}  // namespace

ui::Color medal_color(Medal medal) {
    constexpr std::array colors{ui::muted, gfx::rgb(0xe89058), gfx::rgb(0xc8d6f0), gfx::rgb(0xffcc38),
                                gfx::rgb(0x58e8f0)};
    return colors.at(static_cast<std::size_t>(medal));
}

std::string_view medal_name(Medal medal) {
    constexpr std::array names{"No medal", "Bronze", "Silver", "Gold", "Author"};
    return names.at(static_cast<std::size_t>(medal));
}

void draw_medal(const ui::Canvas& canvas, ui::vec2 centre, float size, Medal medal) {
    if (medal == Medal::none) {
        canvas.disc(centre, 0.82f * size, gfx::faded(ui::night, 0.55f));
        canvas.ring(centre, 0.8f * size, std::max(0.09f * size, 1.5f), gfx::faded(ui::muted, 0.4f));
        canvas.disc(centre, 0.12f * size, gfx::faded(ui::muted, 0.3f));
        return;
    }
    // A full circle looks larger than a shape with corners.
    const float reach = medal == Medal::bronze ? 0.9f * size : size;
    draw_struck_metal(canvas, medal_outline(medal), centre, reach, medal_color(medal));
    draw_medal_device(canvas, centre, reach, medal);
}

void draw_fair_badge(const ui::Canvas& canvas, ui::vec2 centre, float size) {
    const gfx::Outline shield{{0, -1}, {0.52, -0.66}, {0.82, -0.16},  {0.88, 0.72},
                              {0, 1},  {-0.88, 0.72}, {-0.82, -0.16}, {-0.52, -0.66}};
    draw_struck_metal(canvas, shield, centre, size, gfx::dimmed(ui::good, 0.85f));
    draw_embossed(canvas, art::check_mark(), centre - ui::vec2(0, 0.04f * size), 0.44f * size, ui::good);
}

}  // namespace present
