#include "present/runner/menus/game_over_layout.hpp"

#include "engine/ui/prompts.hpp"

namespace present {
namespace {

void place_result(GameOverLayout& layout, ui::Rect& column, float target) {
    layout.cause = column.take_top(100);
    layout.points = column.take_top(120, 4);
    layout.name_field = ui::Rect(layout.cause).take_bottom(std::max(target, 58.0f));
    layout.name_field.y -= 4;
    layout.save_name = layout.name_field.take_right(100, 14);
}

void place_figures(GameOverLayout& layout, ui::Rect& column, float row_height) {
    layout.figures = column.take_top(3 * row_height, 16);
    layout.earnings = column.take_top(3 * (row_height + 3), 4);
}

GameOverLayout game_over_with_board(const ui::Grid& grid, bool shipped) {
    GameOverLayout layout;
    ui::Rect room = grid.edges().grown(-ui::margin);
    room.take_bottom(ui::footer(grid).height - 10);
    layout.sheet = room.at_most(1100, 600);
    room = layout.sheet.at_most(layout.sheet.width - 64, layout.sheet.height - 44);
    layout.other_buttons = room.take_bottom(std::max(56.0f, grid.target()), 10);
    const float main_width = shipped ? 0.58f * room.width : std::min(0.45f * room.width, room.width - 498);
    layout.main_buttons = layout.other_buttons.take_left(main_width, 20);
    ui::Rect column = room.take_left(516, 16);
    layout.board = {room.x, room.y - 16, room.width + 16, room.height + 20};
    place_result(layout, column, grid.target());
    place_figures(layout, column, 30);
    layout.standing = column;
    return layout;
}

}  // namespace

GameOverLayout game_over_layout(const ui::Grid& grid, bool shipped) {
    if (!grid.upright() && !grid.is_short()) {
        return game_over_with_board(grid, shipped);
    }
    constexpr float standing_height = 58;
    GameOverLayout layout;
    ui::Rect room = grid.edges().grown(-10);
    // Upright it stands at the foot, in reach of a thumb, and the catch shows above it.
    layout.sheet = grid.upright() ? room.take_bottom(712).at_most(620, 712) : room.at_most(1040, 500);
    room = layout.sheet.grown(-18);
    layout.other_buttons = room.take_bottom(std::max(56.0f, grid.target()), 10);
    layout.main_buttons = room.take_bottom(80, 8);
    if (grid.upright()) {
        place_result(layout, room, grid.target());
        place_figures(layout, room, 32);
        layout.standing = room.take_top(standing_height);
        return layout;
    }
    ui::Rect left = room.take_left(0.46f * room.width, 28);
    place_result(layout, left, grid.target());
    layout.standing = left.take_top(standing_height);
    room.take_top(4);
    place_figures(layout, room, 40);
    return layout;
}

}  // namespace present
