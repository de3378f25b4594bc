// The medals of tracks and the fair badge, for any screen. Each has an outline and a device of its own, so none rests
// on colour. `size` is half the width, in grid units, and nothing reaches past it.
#pragma once

#include <string_view>

#include "engine/ui/canvas.hpp"
#include "sim/referee/tracks/judgement.hpp"

namespace present {

/// `none` is an empty socket.
void draw_medal(const ui::Canvas& canvas, ui::vec2 centre, float size, referee::Medal medal);
void draw_fair_badge(const ui::Canvas& canvas, ui::vec2 centre, float size);

/// For words and light that go with it.
ui::Color medal_color(referee::Medal medal);
/// "Bronze", "Silver", "Gold", "Author" or "No medal".
std::string_view medal_name(referee::Medal medal);

}  // namespace present
