// What the menus say of a mode, its severity and its fights, the rocket that stands for Ship It, and the way into a
// run. Grid units.
#pragma once

#include "present/common/scene.hpp"

namespace present {

/// "Classic", "Track", or as "Ship It, severity 2".
std::string title_of(RunKind kind);

/// How a boss of Ship It is fought, in a few words.
std::string_view advice_against(const runner::BossDef& boss);

/// `size` is half its width. `ground` is the colour behind it, which shows through its porthole.
void draw_rocket(const ui::Canvas& canvas, ui::vec2 centre, float size, ui::Color ink, ui::Color ground);

/// A run on a new track, which for a new player begins with the tutorial.
Route run_from_menu(const Services& services, RunKind kind);

}  // namespace present
