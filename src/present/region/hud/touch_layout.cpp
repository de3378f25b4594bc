#include "present/region/hud/touch_layout.hpp"

#include "present/region/hud/hud_layout.hpp"

namespace present {

const TouchButton* TouchLayout::button_at(ui::vec2 point) const {
    constexpr float near_miss = 10;
    const auto miss = [&](const TouchButton& button) { return glm::distance(point, button.centre) - button.radius; };
    const auto nearest = std::ranges::min_element(buttons, {}, miss);
    return nearest != buttons.end() && miss(*nearest) <= near_miss ? &*nearest : nullptr;
}

TouchLayout touch_layout(const ui::Grid& grid, bool on_offer) {
    using enum input::Action;
    // The least button's width. A tablet's thumbs need more than its menus do.
    const float unit = std::max(grid.target(), 58.0f);
    const float pitch = unit + 8;
    const ui::Rect edges = grid.edges();
    const auto by_thumb = [&](float left, float above) { return edges.at(1, 1) - unit * ui::vec2(left, above); };
    const ui::vec2 minimap = minimap_centre(grid);
    const bool upright = grid.upright();

    // Those that are seldom wanted stand in a line that leads away from the right thumb.
    const ui::vec2 first_minor = upright ? by_thumb(0.8f, 4.35f) : by_thumb(4.45f, 0.75f);
    const ui::vec2 minor_step = upright ? ui::vec2(0, -pitch) : ui::vec2(-pitch, 0);
    const ui::vec2 pause_centre = upright ? ui::vec2(minimap.x + pitch / 2, edges.y + 222 + unit / 2)
                                          : ui::vec2(minimap.x - 96 - unit / 2, edges.y + 16 + unit / 2);
    TouchLayout layout{.buttons = {{attack, by_thumb(1.35f, 1.35f), 0.88f * unit},
                                   {hop, by_thumb(3.05f, 0.85f), 0.62f * unit},
                                   {dodge, by_thumb(2.65f, 2.4f), 0.62f * unit},
                                   {block, by_thumb(1.1f, 3.05f), 0.62f * unit},
                                   {eat, first_minor, unit / 2},
                                   {lead, first_minor + minor_step, unit / 2},
                                   {emote, first_minor + 2.0f * minor_step, unit / 2},
                                   {pause, pause_centre, unit / 2},
                                   {journal, pause_centre - ui::vec2(pitch, 0), unit / 2},
                                   {map, minimap, minimap_radius + 12}},
                       .stick_area = grid.bounds(),
                       .stick_rest = edges.at(0, 1) + unit * ui::vec2(1.75f, -1.55f),
                       .stick_radius = 1.15f * unit};
    if (on_offer) {
        layout.buttons.push_back({interact, by_thumb(2.35f, 3.95f), 0.68f * unit});
    } else {
        layout.look_hint = by_thumb(2.5f, 4.1f);
    }
    layout.stick_area.width *= upright ? 0.5f : 0.45f;
    layout.stick_area.take_top(upright ? 0.45f * layout.stick_area.height : 0);
    return layout;
}

}  // namespace present
