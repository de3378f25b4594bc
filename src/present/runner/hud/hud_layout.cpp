#include "present/runner/hud/hud_layout.hpp"

namespace present {

HudLayout hud_layout(const ui::Canvas& canvas) {
    constexpr float gap = 8;
    constexpr float tight_margin = 12;
    constexpr ui::vec2 boss_bar{620, corner_panel.y};
    constexpr ui::vec2 pursuit{350, 116};
    const ui::Grid& grid = canvas.grid();
    const ui::Rect inside = grid.edges().grown(grid.upright() || grid.is_short() ? -tight_margin : -ui::margin);
    const float button = std::max(grid.target(), 56.0f);
    HudLayout layout{.inside = inside, .corner_button = {inside.right() - button, inside.y, button, button}};

    ui::Rect row{inside.x, inside.y, inside.width, corner_panel.y};
    if (canvas.device() == input::Device::touch) {
        row.take_right(button, gap);
    }
    const float width = std::min(corner_panel.x, (row.width - gap) / 2);
    layout.score = row.take_left(width, gap);
    layout.stage = {row.right() - width, row.y, width, row.height};
    layout.ghost = {inside.x, grid.edges().bottom() - 158, width, 80};
    if (grid.upright()) {
        layout.boss_bar = {inside.x, row.bottom() + gap, inside.width, boss_bar.y};
        layout.pursuit = layout.stage;
        return layout;
    }
    layout.boss_bar = {inside.centre().x - boss_bar.x / 2, row.y, boss_bar.x, boss_bar.y};
    if (layout.boss_bar.grown(gap).overlaps(layout.stage)) {
        layout.boss_bar.width = std::min(boss_bar.x, row.width);
        layout.boss_bar.x = std::clamp(layout.boss_bar.x, row.x, std::max(row.x, row.right() - boss_bar.x));
    }
    layout.pursuit = {inside.right() - pursuit.x, layout.boss_bar.bottom() + 16, pursuit.x, pursuit.y};
    return layout;
}

ui::vec2 headline_place(const ui::Grid& grid, float down) {
    return grid.edges().at(0.5f, 0) + ui::vec2(0, grid.upright() ? down + 60 : down);
}

}  // namespace present
