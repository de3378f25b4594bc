// Reads the `look` of the Corridor's records, and chooses whatever one leaves out, so that every record looks finished.
// Private to content.
#pragma once

#include "data/content/json/json.hpp"
#include "sim/runner/rulebook/definitions.hpp"

namespace content {

/// `records` are those that the hazards were read from, in the same order.
void read_hazard_looks(std::span<const Field> records, std::vector<runner::HazardDef>& hazards);
/// Of a power-up, a tool, a perk or a debt.
runner::Look read_pickup_look(const Field& record);
runner::Look read_boss_look(const Field& record);
runner::Look read_set_piece_look(const Field& record);

}  // namespace content
