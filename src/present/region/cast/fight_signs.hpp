// The signs that tell a player how to fight a monster, drawn from its state alone so that they suit any figure: plates
// round whatever its armour covers, a shield that bears what opens it, and the mark of each wind-up. Every one has a
// shape of its own, so none rests on colour. Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "sim/region/combat/monsters/monster.hpp"

namespace present {

inline constexpr gfx::Color armour_steel = gfx::rgb(0xcfe4f6);

/// The list's camera must be set.
void draw_fight_signs(gfx::DrawList& list, const region::Monster& monster, float clock);

}  // namespace present
