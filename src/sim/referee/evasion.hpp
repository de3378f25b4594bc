// The move that a hazard's hint asks for. The views draw it as a colour and a chevron, and the hint proof checks it
// against the hitbox.
#pragma once

#include <span>

#include "sim/runner/rulebook/rulebook.hpp"

namespace referee {

enum class Evasion : std::uint8_t { jump, roll, lane };

/// Every evasion that the hint names. The first is the one that is drawn, unless the hazard has a cycle.
std::span<const Evasion> evasions_named_by(runner::DodgeHint hint);

/// What is drawn on one state of a cycle.
Evasion evasion_shown_on(const runner::BeamState& beam, const runner::Tuning& tuning);

}  // namespace referee
