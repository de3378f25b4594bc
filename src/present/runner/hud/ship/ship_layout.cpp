#include "present/runner/hud/ship/ship_layout.hpp"

namespace present {

ShipLayout ship_layout(const ui::Canvas& canvas, float below) {
    constexpr float gap = 8;
    constexpr float branch_height = 70;
    constexpr float widest_notice = 600;
    const ui::Grid& grid = canvas.grid();
    const HudLayout hud = hud_layout(canvas);
    const ui::Rect inside = hud.inside;
    ShipLayout layout{.branch = {inside.x, below, hud.score.width, branch_height}};
    if (grid.upright()) {
        // The marks and a dodge hint are beneath the foot.
        constexpr float foot_clearance = 104;
        const float beside = layout.branch.right() + gap;
        layout.pop_ups = {beside, below, inside.right() - beside, 2 * pop_up_pitch};
        layout.notices = ui::Rect{inside.x, layout.pop_ups.bottom() + 2, inside.width, 0}.at_most(widest_notice, 0);
        layout.foot = {layout.notices.x, grid.edges().bottom() - foot_clearance, layout.notices.width, 0};
        return layout;
    }
    layout.pop_ups = {inside.x, layout.branch.bottom() + gap, corner_panel.x + 40,
                      (grid.is_short() ? 2.0f : 3.0f) * pop_up_pitch};
    const float left = hud.score.right() + gap;
    const float right = hud.stage.x - gap;
    const float width = std::min(right - left, widest_notice);
    layout.notices = {std::max(left, std::min(inside.centre().x - width / 2, right - width)), inside.y, width, 0};
    layout.foot = {inside.x, grid.edges().bottom() - gap, inside.width, 0};
    return layout;
}

bool tips_at_foot(const ui::Grid& grid, const runner::Run& run) {
    const bool phone = grid.upright() || grid.is_short();
    return run.reached_boss() || (phone && run.elapsed() >= core::to_ticks(controls_seconds));
}

}  // namespace present
