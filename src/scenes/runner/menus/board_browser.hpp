// The focus on a leaderboard that is on screen, from which its runs are watched or raced. Grid units.
#pragma once

#include "scenes/scene.hpp"
#include "ui/menu.hpp"

namespace scenes {

class BoardBrowser {
public:
    /// The board is drawn at `place`, and the viewer goes back to `from`.
    BoardBrowser(const Services& services, ui::Rect place, Place from)
        : services_(&services), place_(place), from_(from) {}

    /// The board must not be empty.
    ui::Response handle(const platform::InputEvent& event, const storage::Leaderboard& board);

    int rank() const { return rank_; }

private:
    const Services* services_;
    ui::Rect place_;
    Place from_;
    int rank_ = 1;
};

}  // namespace scenes
