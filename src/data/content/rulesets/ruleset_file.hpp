// One version of a ruleset as content/rulesets keeps it: the ids of its records, and its tuning. A file is written once
// and never changed, so the records that a version replaces are kept in the file of that version, for those before it.
#pragma once

#include <string>
#include <vector>

#include "data/content/packs/pack.hpp"
#include "data/content/problem.hpp"
#include "data/content/records/record_type.hpp"
#include "sim/runner/rulebook/rulebook.hpp"

namespace content {

struct RulesetFile {
    runner::RulesetId id;
    std::string digest;  ///< From `records_digest`.
    runner::Tuning tuning;
    std::string tuning_text = "{}";  ///< The values that differ from the defaults, as JSON.
    RecordIds records;
    std::vector<std::string> retired;  ///< As JSON, the records of the version before that this one does not have.
    std::map<std::string, int> uses;  ///< For tracks, which list no records: the version of each ruleset that has them.
};

std::string_view ruleset_schema();

/// Of all in the records that can change a run. A replay's fingerprint leaves out the dodge hints, though a
/// projectile's decides how much room a boss leaves round it.
std::string records_digest(const runner::Catalog& catalog);

/// Oldest first. A faulty file is left out, and its faults are added to the lists.
std::vector<RulesetFile> read_rulesets(const Pack& files, std::vector<std::string>& unreadable,
                                       std::vector<Problem>& problems);

std::string ruleset_text(const RulesetFile& ruleset);

}  // namespace content
