// Where each part of the game over sheet goes. Grid units.
#pragma once

#include <optional>

#include "engine/ui/grid.hpp"

namespace present {

struct GameOverLayout {
    ui::Rect sheet;
    ui::Rect cause;
    ui::Rect name_field;  ///< These two take the place of `cause`, at the top, which a phone's keyboard leaves clear.
    ui::Rect save_name;
    ui::Rect points;
    ui::Rect figures;
    ui::Rect earnings;
    ui::Rect standing;
    std::optional<ui::Rect> board;  ///< A phone has no room for it.
    ui::Rect main_buttons;
    ui::Rect other_buttons;
};

/// A run that has `shipped` has longer words on its main buttons, and fewer of the others.
GameOverLayout game_over_layout(const ui::Grid& grid, bool shipped = false);

}  // namespace present
