#include "present/editor/preview/glyph_shapes.hpp"

#include <algorithm>

#include "present/art/icons.hpp"

namespace present {
namespace {

art::Icon set_piece_icon(std::string_view model) {
    using art::stroke;
    constexpr float pen = 0.3f;
    if (model == "merge") {
        return {stroke({-0.9, 0.75}, {0, 0}, pen),
                stroke({-0.9, -0.75}, {0, 0}, pen),
                stroke({-0.9, 0}, {0.5, 0}, pen),
                {{0.35, -0.5}, {1, 0}, {0.35, 0.5}}};
    }
    if (model == "outage") {
        return {art::open_ring({0, -0.1}, 0.85f, 0.55f, gfx::pi / 2, 1.3f), stroke({0, 0}, {0, 1}, pen)};
    }
    if (model == "low_gravity") {
        return {gfx::circle(0.58f), stroke({-1, -0.45}, {1, 0.45}, 0.2f)};
    }
    if (model == "rails") {
        return {stroke({-1, 0.45}, {1, 0.45}, 0.24f), stroke({-1, -0.45}, {1, -0.45}, 0.24f),
                stroke({-0.6, -0.8}, {-0.6, 0.8}, 0.18f), stroke({0, -0.8}, {0, 0.8}, 0.18f),
                stroke({0.6, -0.8}, {0.6, 0.8}, 0.18f)};
    }
    if (model == "stack") {
        return {stroke({-1, -0.65}, {0.2, -0.65}, 0.42f), stroke({-0.6, 0}, {0.6, 0}, 0.42f),
                stroke({-0.2, 0.65}, {1, 0.65}, 0.42f)};
    }
    if (model == "rings") {
        return {{{-0.95, 0.15}, {-0.3, -0.15}, {1, 0.8}},
                {{-0.15, -0.28}, {0.5, -0.8}, {1, 0.8}},
                {{-0.22, -0.42}, {-0.22, -0.9}, {0.05, -0.62}}};
    }
    return art::icon_named(model);
}

}  // namespace

void draw_glyph_quad(const ui::Canvas& canvas, const std::array<ui::vec2, 4>& corners, ui::Color top,
                     ui::Color bottom) {
    canvas.triangle({corners[0], corners[1], corners[2]}, {top, top, bottom});
    canvas.triangle({corners[0], corners[2], corners[3]}, {top, bottom, bottom});
}

void draw_glyph_tile(const ui::Canvas& canvas, ui::Rect rect, ui::Color color) {
    const float cut = std::min(0.14f * std::min(rect.width, rect.height), 4.0f);
    const ui::vec2 in{cut, 0};
    const ui::Color lit = glm::mix(color, ui::Color(1, 1, 1, color.a), 0.35f);
    const ui::Color shaded = gfx::dimmed(color, 0.6f);
    const ui::Rect top = rect.take_top(cut);
    const ui::Rect foot = rect.take_bottom(cut);
    draw_glyph_quad(canvas, {top.at(0, 0) + in, top.at(1, 0) - in, top.at(1, 1), top.at(0, 1)}, lit, lit);
    canvas.fade_down(rect, color, gfx::dimmed(color, 0.88f));
    draw_glyph_quad(canvas, {foot.at(0, 0), foot.at(1, 0), foot.at(1, 1) - in, foot.at(0, 1) + in}, shaded, shaded);
}

void draw_glyph_chevron(const ui::Canvas& canvas, ui::vec2 centre, float size, Answer answer, ui::Color color) {
    constexpr float smooth_from = 8;
    const ui::vec2 way =
        std::array<ui::vec2, 4>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}}.at(static_cast<std::size_t>(answer));
    const ui::vec2 across{-way.y, way.x};
    if (size >= smooth_from) {
        gfx::Outline outline = art::chevron();
        for (ui::vec2& point : outline) {
            point = (point.x * across + point.y * way) * ui::vec2(1, -1);
        }
        canvas.polygon(outline, centre, size, color);
        return;
    }
    const ui::vec2 depth = 0.75f * size * way;
    for (const float side : {-size, size}) {
        const ui::vec2 end = centre + side * across;
        draw_glyph_quad(canvas, {centre + depth, end, end - depth, centre}, color, color);
    }
}

void draw_glyph_diamond(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color color) {
    const ui::vec2 across{size, 0};
    const ui::vec2 down{0, size};
    draw_glyph_quad(canvas, {centre - across, centre - down, centre + across, centre + down}, color, color);
}

void draw_glyph_stripes(const ui::Canvas& canvas, ui::Rect rect, ui::Color color) {
    constexpr int most = 60;
    const int count = std::clamp(static_cast<int>(rect.width / 10), 1, most);
    const float pitch = rect.width / static_cast<float>(count);
    for (int stripe = 0; stripe < count; ++stripe) {
        const float left = rect.x + pitch * static_cast<float>(stripe);
        const auto at = [&](float share, float y) { return ui::vec2(std::min(left + share * pitch, rect.right()), y); };
        draw_glyph_quad(canvas, {at(0.55f, rect.y), at(1, rect.y), at(0.45f, rect.bottom()), at(0, rect.bottom())},
                        color, color);
    }
}

void draw_set_piece_emblem(const ui::Canvas& canvas, ui::vec2 centre, float size, std::string_view model,
                           ui::Color color) {
    for (const gfx::Outline& outline : set_piece_icon(model)) {
        canvas.polygon(outline, centre, size, color);
    }
}

void draw_boss_emblem(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color color) {
    static const gfx::Outline horned_head{{-0.4, -0.95}, {0.4, -0.95}, {0.5, -0.5},    {0.85, -0.25},
                                          {0.85, 0.3},   {1, 1},       {0.42, 0.6},    {-0.42, 0.6},
                                          {-1, 1},       {-0.85, 0.3}, {-0.85, -0.25}, {-0.5, -0.5}};
    canvas.polygon(horned_head, centre, size, color);
    canvas.polygon({{0.14, -0.2}, {0.6, -0.15}, {0.62, 0.25}}, centre, size, ui::night);
    canvas.polygon({{-0.6, -0.15}, {-0.14, -0.2}, {-0.62, 0.25}}, centre, size, ui::night);
    for (const float gap : {-0.15f, 0.15f}) {
        canvas.fill(ui::centred(centre + size * ui::vec2(gap, 0.77), 0.1f * size, 0.36f * size), ui::night);
    }
}

}  // namespace present
