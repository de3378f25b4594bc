#include "present/region/hud/hud_layout.hpp"

namespace present {
namespace {

constexpr float gain_width = corner_width - ui::margin;
constexpr float gain_height = 34;

/// The corners fill the top, so the news goes under them. Gains go just above the stick.
RegionHudLayout upright_hud(ui::Rect edges) {
    const float left = edges.x + ui::margin;
    const ui::Rect speech{left, edges.y + 372, edges.width - 114, edges.height - 372 - 324};
    return {.guardian = {left, edges.y + 240, edges.width - 210, 50},
            .banner = {left, edges.y + 298, edges.width - 2 * ui::margin, 70},
            .first_gain = {left, edges.bottom() - 312, gain_width, gain_height},
            .speech = speech,
            .aside = speech,
            .aside_tip = speech.at(0, 0),
            .pointers = {left + 34, edges.centre().y, edges.width - 2 * (ui::margin + 34), 0},
            .card = {left, edges.y + 296, speech.width, speech.bottom() - edges.y - 296}};
}

}  // namespace

ui::vec2 minimap_centre(const ui::Grid& grid) {
    return grid.edges().at(1, 0) + ui::vec2(-1, 1) * (ui::margin + minimap_radius + 4);
}

ui::Rect tracker_area(const ui::Grid& grid) {
    return {grid.edges().x + ui::margin, grid.edges().y + 98, corner_width - ui::margin, 133};
}

RegionHudLayout region_hud_layout(const ui::Canvas& canvas) {
    const ui::Rect edges = canvas.edges();
    const bool touch = canvas.device() == input::Device::touch;
    if (canvas.grid().upright()) {
        RegionHudLayout layout = upright_hud(edges);
        layout.pointers.width -= touch ? 80 : 0;
        return layout;
    }
    ui::Rect middle{edges.x + corner_width + 8, edges.y + 19, edges.width - 2 * corner_width - 16, edges.height - 19};
    RegionHudLayout layout;
    layout.guardian = middle.take_top(50, 23);
    // Two buttons stand beside the minimap.
    layout.guardian.width -= touch ? 44 : 0;
    layout.guardian = layout.guardian.at_most(520, 50);
    layout.banner = middle.take_top(70, 12);
    layout.first_gain = {edges.x + ui::margin, edges.y + 238, gain_width, gain_height};
    middle.take_bottom(touch ? 96 : 130);
    layout.speech = middle;
    layout.aside = middle;
    layout.card = {middle.x, layout.banner.y, middle.width, middle.bottom() - layout.banner.y};
    if (!touch && !canvas.grid().is_short()) {
        layout.card = edges.grown(-ui::margin).take_bottom(360).at_most(600, 360);
    }
    layout.card = layout.card.at_most(600, layout.card.height);
    if (touch || canvas.grid().is_short()) {
        layout.aside_tip = middle.at(1, 0);
        layout.pointers = {middle.x + 20, edges.centre().y + 62, middle.width - 40, 0};
    } else {
        layout.aside.width = edges.right() - ui::margin - middle.x;
        layout.aside_tip = edges.at(1, 1);
        layout.pointers = {edges.x + 54, edges.centre().y + 62, edges.width - 108, 0};
    }
    return layout;
}

}  // namespace present
