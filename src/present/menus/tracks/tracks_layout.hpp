// Where the parts of the menu of tracks go. A wide picture has a list, the focused track's card, and the world between
// them. An upright one has only the list, and shows a track alone when it is chosen. Grid units.
#pragma once

#include "engine/ui/grid.hpp"

namespace present {

struct TracksLayout {
    /// `button_rows` is how many the card has. Whatever is not shown is empty.
    TracksLayout(const ui::Grid& grid, bool alone, int button_rows);

    float button_height = 0;
    float row_height = 0;  ///< Of the list.
    bool has_footer = false;
    ui::Rect title;
    ui::Rect tabs;
    ui::Rect new_track;
    ui::Rect close;
    ui::Rect lead;  ///< Above the list.
    ui::Rect list;
    ui::Rect card;
    ui::Rect details;  ///< On the card.
    ui::Rect buttons;  ///< Below those, or below an upright list.
    ui::Rect window;   ///< Where the world shows, and has room for Hoppy.

private:
    void place_header(const ui::Grid& grid, ui::Rect& room);
    void place_list(ui::Rect room);
    void place_card(ui::Rect room, int button_rows, bool at_foot);
    void place_alone(const ui::Grid& grid, ui::Rect room, int button_rows);
};

inline constexpr float tracks_gap = 8;

}  // namespace present
