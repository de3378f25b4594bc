// Perks and debts as the interface shows them: which a run holds, their icons, and their words. Grid units.
#pragma once

#include "engine/ui/canvas.hpp"
#include "sim/runner/run.hpp"

namespace present {

struct HeldModifier {
    const runner::ModifierDef* def = nullptr;
    bool debt = false;
};

/// The door's perk and then its debt, of those that it has.
std::vector<HeldModifier> modifiers_behind(const runner::Catalog& catalog, const runner::Door& door);
/// The severity's debts, then each door's perk and debt. The run must be of Ship It.
std::vector<HeldModifier> modifiers_held(const runner::Run& run);

/// A debt's is cut out of a tile, so that it is not told from a perk's by colour alone. `size` is half the width.
void draw_modifier_icon(const ui::Canvas& canvas, HeldModifier modifier, ui::vec2 centre, float size);
/// From the left of `place`, perks first. The oldest give way to a count when there are too many.
void draw_modifier_strip(const ui::Canvas& canvas, ui::Rect place, std::vector<HeldModifier> held);
/// Its icon, its name, what kind it is, and its story in as many lines as `row` has room for.
void draw_modifier_row(const ui::Canvas& canvas, ui::Rect row, HeldModifier modifier);

}  // namespace present
