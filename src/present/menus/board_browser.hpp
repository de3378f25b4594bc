// A leaderboard whose runs can be chosen, to watch or race. It scrolls where ten rows do not fit. A finger picks a row
// and then a button above it. Grid units.
#pragma once

#include "engine/ui/list.hpp"
#include "present/common/scene.hpp"

namespace present {

class BoardBrowser {
public:
    /// The viewer goes back to `from`.
    BoardBrowser(const Services& services, Place from);

    /// In each update, and whenever the board changes.
    void place(ui::Rect card, const saves::Leaderboard& board);
    /// The board must not be empty.
    ui::Response handle(const input::InputEvent& event, const saves::Leaderboard& board);
    /// `id` says what the board ranks. Keys and pads are shown no focus unless it is `active`.
    void draw(const ui::Canvas& canvas, const saves::Leaderboard& board, std::string_view title,
              const saves::BoardId& id, bool active) const;

private:
    void draw_rows(const ui::Canvas& canvas, const saves::Leaderboard& board, bool active) const;

    const Services* services_;
    Place from_;
    ui::List list_{{}, 1, 0};
    ui::Rect card_;
    ui::Rect heading_;
    ui::Rect watch_button_;
    ui::Rect race_button_;
    ui::Rect rows_;
};

}  // namespace present
