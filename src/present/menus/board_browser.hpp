// Moves the selection through a leaderboard on screen, to watch or race its runs. Grid units.
#pragma once

#include "engine/ui/menu.hpp"
#include "present/common/scene.hpp"

namespace present {

class BoardBrowser {
public:
    /// The board is drawn at `place`, and the viewer goes back to `from`.
    BoardBrowser(const Services& services, ui::Rect place, Place from)
        : services_(&services), place_(place), from_(from) {}

    /// The board must not be empty.
    ui::Response handle(const input::InputEvent& event, const saves::Leaderboard& board);

    int rank() const { return rank_; }

private:
    const Services* services_;
    ui::Rect place_;
    Place from_;
    int rank_ = 1;
};

}  // namespace present
