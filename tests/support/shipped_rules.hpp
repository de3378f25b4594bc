// The game as it is shipped, for tests and benchmarks.
#pragma once

#include "sim/region/records/world_content.hpp"
#include "sim/runner/replay/rulesets.hpp"

namespace support {

/// The latest ruleset and the approved content, read once. Copy it to change something.
const runner::Rulebook& shipped_rules();
/// The same for Ship It.
const runner::Rulebook& ship_rules();
/// The same for tracks, and those that are shipped.
const runner::Rulebook& track_rules();
const std::vector<runner::ListedTrack>& shipped_tracks();
const region::WorldContent& shipped_content();
/// With every earlier version, for stored replays.
runner::Rulesets shipped_rulesets();

/// Where a record is in the catalog, by its id ("laser_grid/timed"). These throw if there is none.
int hazard_index(const runner::Catalog& catalog, std::string_view id);
int chunk_index(const runner::Catalog& catalog, std::string_view id);
int attack_index(const runner::Catalog& catalog, std::string_view id);
int tool_index(const runner::Catalog& catalog, std::string_view id);

}  // namespace support
