#include "present/menus/tracks/tracks_layout.hpp"

#include "engine/ui/prompts.hpp"
#include "present/menus/tracks/track_cards.hpp"

namespace present {

TracksLayout::TracksLayout(const ui::Grid& grid, bool alone, int button_rows)
    : button_height(std::max(48.0f, grid.target())), has_footer(!grid.upright() && !grid.is_short()) {
    ui::Rect room = grid.edges();
    room = room.at_most(grid.upright() ? std::min(room.width - 32, 680.0f) : room.width - 32, room.height - 20);
    if (has_footer) {
        room = room.at_most(room.width - 24, 860);
        room.take_bottom(ui::footer(grid).height, 4);
    }
    if (alone) {
        place_alone(grid, room, button_rows);
        return;
    }
    place_header(grid, room);
    if (grid.upright()) {
        buttons = room.take_bottom(button_height, 10);
        place_list(room);
        return;
    }
    constexpr float least_window = 200;
    const float card_width = room.width > 1000 ? 440 : 420;
    place_card(room.take_right(card_width, 22), button_rows, false);
    if (room.width > 490 + least_window) {
        window = room.take_right(room.width - 490);
    }
    place_list(room);
}

void TracksLayout::place_header(const ui::Grid& grid, ui::Rect& room) {
    ui::Rect bar = room.take_top(button_height, 10);
    close = bar.take_right(button_height, 10);
    new_track = bar.take_right(190, 22);
    if (grid.upright()) {
        title = bar;
        tabs = room.take_top(button_height, 10);
        return;
    }
    if (bar.width > 820) {
        title = bar.take_left(200, 10);
    }
    tabs = bar.take_left(std::min(bar.width, 640.0f));
}

/// A set of six fills it, wherever a row that high can still be read.
void TracksLayout::place_list(ui::Rect room) {
    constexpr float between_rows = 6;
    constexpr float least = 68;
    lead = room.take_top(button_height, 10);
    list = room;
    const float rows = std::clamp(std::floor((room.height + between_rows) / (least + between_rows)), 1.0f,
                                  std::max(6.0f, std::floor(room.height / 130)));
    row_height = (room.height + between_rows) / rows - between_rows;
}

void TracksLayout::place_card(ui::Rect room, int button_rows, bool at_foot) {
    const float padding = room.height < 520 ? 14 : 20;
    const float buttons_height = static_cast<float>(button_rows) * (button_height + tracks_gap) - tracks_gap +
                                 (room.height < 520 ? 0.0f : 12.0f);
    const float height = std::min(room.height, track_details_height + 40 + buttons_height + 3 * padding);
    card = at_foot ? room.take_bottom(height) : room.take_top(height);
    details = card.grown(-padding);
    buttons = details.take_bottom(buttons_height, 0.7f * padding);
}

void TracksLayout::place_alone(const ui::Grid& grid, ui::Rect room, int button_rows) {
    close = ui::Rect(room).take_top(button_height).take_right(button_height);
    if (grid.upright()) {
        title = room.take_top(button_height, 10);
        place_card(room, button_rows, true);
        window = room.take_top(card.y - room.y);
        return;
    }
    room.take_left(has_footer ? 60 : 10);
    const ui::Rect column = room.take_left(520, 20);
    place_card(column, button_rows, false);
    place_card(column.at_most(column.width, card.height), button_rows, false);
    window = room.at_most(room.width, 0.8f * room.height);
}

}  // namespace present
