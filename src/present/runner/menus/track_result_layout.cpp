#include "present/runner/menus/track_result_layout.hpp"

#include "engine/ui/prompts.hpp"

namespace present {
namespace {

constexpr float result_gap = 8;
constexpr float result_heading_height = 56;
constexpr float result_outcome_height = 236;

void add_result_buttons(TrackResultLayout& layout, ui::Rect row, int count) {
    for (int index = 0; index < count; ++index) {
        layout.buttons.push_back(row.cell(index, count, 1, result_gap));
    }
}

void place_result_medals(TrackResultLayout& layout, ui::Rect room) {
    layout.ladder = room.take_right(std::min(0.58f * room.width, 290.0f), result_gap);
    layout.medal = room;
}

/// It stands at the foot, in reach of a thumb.
TrackResultLayout upright_track_result(const ui::Grid& grid, int buttons) {
    constexpr int in_a_row = 3;
    constexpr float medals_height = 216;
    constexpr float padding = 18;
    const float button = std::max(56.0f, grid.target());
    const int rows = (buttons - 1 + in_a_row - 1) / in_a_row;
    const float height = 2 * padding + result_heading_height + result_outcome_height + medals_height + 3 * result_gap +
                         12 + static_cast<float>(rows + 1) * (button + result_gap);
    TrackResultLayout layout{.sheet = grid.edges().grown(-10).take_bottom(height).at_most(620, height)};
    ui::Rect room = layout.sheet.grown(-padding);
    layout.heading = room.take_top(result_heading_height, result_gap);
    layout.outcome = room.take_top(result_outcome_height, result_gap);
    place_result_medals(layout, room.take_top(medals_height, 2 * result_gap));
    add_result_buttons(layout, room.take_top(button + 12, result_gap), 1);
    for (int row = 0; row < rows; ++row) {
        const int left = buttons - static_cast<int>(layout.buttons.size());
        add_result_buttons(layout, room.take_top(button, result_gap), (left + rows - row - 1) / (rows - row));
    }
    return layout;
}

}  // namespace

TrackResultLayout track_result_layout(const ui::Grid& grid, int buttons, int main_buttons) {
    if (grid.upright()) {
        return upright_track_result(grid, buttons);
    }
    const float button = std::max(52.0f, grid.target());
    TrackResultLayout layout{.has_footer = !grid.is_short()};
    ui::Rect room = grid.edges().grown(-10);
    room.take_bottom(layout.has_footer ? ui::footer(grid).height : 0);
    layout.sheet = room.at_most(1000, 400 + 2 * button + (grid.is_short() ? 0.0f : 24.0f));
    room = layout.sheet.grown(grid.is_short() ? -18 : -28);
    const ui::Rect others = room.take_bottom(button, result_gap + 2);
    add_result_buttons(layout, room.take_bottom(button + 10, 14), main_buttons);
    add_result_buttons(layout, others, buttons - main_buttons);
    layout.heading = room.take_top(result_heading_height, result_gap);
    const ui::Rect left = room.take_left(0.46f * room.width, 16);
    layout.outcome = left.at_most(left.width, result_outcome_height);
    place_result_medals(layout, room);
    return layout;
}

}  // namespace present
