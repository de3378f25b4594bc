// The small pictures of a region's interface. `size` is half a picture's width, in grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "present/region/hud/colors.hpp"
#include "sim/region/story/conditions.hpp"

namespace present {

/// By the item's shape, in its colours. A shape that has no picture is a gem.
void draw_item_icon(const ui::Canvas& canvas, const region::ItemDef& item, ui::vec2 centre, float size);
void draw_bit(const ui::Canvas& canvas, ui::vec2 centre, float size);
/// Marks the tracked objective, wherever it is shown.
void draw_goal_icon(const ui::Canvas& canvas, ui::vec2 centre, float size);
/// "!" for a quest on offer and "?" for one that is awaited.
void draw_quest_marker(const ui::Canvas& canvas, region::QuestMarker marker, ui::vec2 centre);
/// With a dark edge, so that it shows on any ground. `angle` turns it anticlockwise.
void draw_edged(const ui::Canvas& canvas, gfx::Outline outline, ui::vec2 centre, float size, ui::Color color,
                float angle = 0);
/// Points up.
gfx::Outline arrowhead();

}  // namespace present
