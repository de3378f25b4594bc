// What a creature's record leaves unsaid about its fighting: the attacks that its tactic gives it, the answer to its
// armour, and the hint. Metres and seconds.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "sim/region/records/cast_records.hpp"

namespace region {

/// An attack of that kind, with the creature's own numbers and the kind's usual ones.
AttackDef usual_attack(AttackKind kind, const CreatureDef& creature);

/// Those of its tactic alone, with no armour.
std::vector<Phase> usual_phases(const CreatureDef& creature);

/// The first of the armour's openers for which the phase is sure to give a chance, wherever the fight is.
std::optional<Opener> answer_to(const Phase& phase);

/// Empty for a phase with no armour and no hint of its own.
std::string_view hint_for(const Phase& phase);

}  // namespace region
