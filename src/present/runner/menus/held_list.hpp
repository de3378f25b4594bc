// The perks and debts of a paused run of Ship It, in words, a page at a time, with the missions as the last page. Grid
// units.
#pragma once

#include "present/runner/hud/ship/modifiers.hpp"

namespace present {

class HeldList {
public:
    /// It is empty for a run of Classic, and on a track.
    explicit HeldList(const runner::Run& run);

    bool empty() const { return held_.empty(); }
    void place(ui::Rect room);
    void turn_page() { page_ = (page_ + 1) % (pages() + 1); }
    /// Its heading is a hotspot for `page_on`. Returns the room that is left for the missions, if it is their turn.
    std::optional<ui::Rect> draw(const ui::Canvas& canvas) const;

private:
    int pages() const;

    std::vector<HeldModifier> held_;
    ui::Rect room_;
    int rows_ = 1;
    int page_ = 0;
};

}  // namespace present
