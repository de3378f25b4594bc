// The records that a track may use, which are those of both other modes, and the ways from an item's id to its record.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sim/runner/rulebook/definitions.hpp"
#include "sim/runner/tracks/track_def.hpp"

namespace runner {

/// Goes before the id of a hazard, a chunk or a boss of Classic, where Ship It has a different one of that id.
inline constexpr std::string_view classic_prefix = "classic_";

/// Ship It's records, less its perks and debts, and then those of Classic that it lacks.
Catalog track_catalog(const Catalog& ship, const Catalog& classic);

/// Each is null if there is none.
const HazardDef* hazard_named(const Catalog& catalog, std::string_view id);
const PowerUpDef* power_up_named(const Catalog& catalog, std::string_view id);
const SetPieceDef* set_piece_named(const Catalog& catalog, std::string_view id);
const BossDef* boss_named(const Catalog& catalog, std::string_view id);
const ChunkDef* chunk_named(const Catalog& catalog, std::string_view id);

/// All that an item of that kind may name, in the catalog's order.
std::vector<std::string> ids_for(const Catalog& catalog, ItemKind kind);

/// As a player would call it: "Laser Grid", "ramp", "gate".
std::string item_name(const Catalog& catalog, const TrackItem& item);

/// The lanes that it covers; for a trail, the one that it starts in. A hazard that would overhang the edge is moved in.
LaneMask lanes_of(const Catalog& catalog, const TrackItem& item);

/// A sentence about the first id in the track that the catalog lacks, or nothing.
std::string unknown_id(const Catalog& catalog, const TrackDef& track);

}  // namespace runner
