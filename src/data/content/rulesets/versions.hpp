// Puts together the rulebook of each version of the ruleset, from its list of ids. Private to content.
#pragma once

#include <span>

#include "data/content/places/place_records.hpp"
#include "data/content/records/record_index.hpp"
#include "data/content/rulesets/ruleset_file.hpp"

namespace content {

/// The files and the indices are of one mode. Oldest first, as the files are. Each has the packs' records over its own,
/// which are the `approved` ones but for what later versions retired. A version is left out if one of its records has
/// gone, or the packs need one that it lacks.
std::vector<runner::Rulebook> assemble_versions(std::span<const RulesetFile> files, const RecordIndex& approved,
                                                const RecordIndex& with_packs, const RecordIds& of_packs,
                                                const Places& places);

/// The same for tracks, whose versions take their records from those of the other modes, among `dealt`.
std::vector<runner::Rulebook> assemble_track_versions(std::span<const RulesetFile> files,
                                                      std::span<const runner::Rulebook> dealt);

}  // namespace content
