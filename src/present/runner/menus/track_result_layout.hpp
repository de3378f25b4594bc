// Where each part of a track's result goes. Grid units.
#pragma once

#include <vector>

#include "engine/ui/grid.hpp"

namespace present {

struct TrackResultLayout {
    ui::Rect sheet;
    ui::Rect heading;  ///< The title and the verdict.
    ui::Rect outcome;
    ui::Rect medal;
    ui::Rect ladder;
    std::vector<ui::Rect> buttons;
    bool has_footer = false;  ///< Whether key caps have room beneath the sheet.
};

/// The first `main_buttons` are larger. Upright, only the very first is.
TrackResultLayout track_result_layout(const ui::Grid& grid, int buttons, int main_buttons);

}  // namespace present
