#include "data/content/rulesets/versions.hpp"

#include <algorithm>
#include <ranges>

#include "data/content/records/reading.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace content {

std::vector<runner::Rulebook> assemble_versions(std::span<const RulesetFile> files, const RecordIndex& approved,
                                                const RecordIndex& with_packs, const RecordIds& of_packs,
                                                const Places& places) {
    std::vector<Problem> problems;
    RecordIndex of_its_time = approved.reporting_to(problems);
    std::vector<runner::Rulebook> versions;
    for (const RulesetFile& file : files | std::views::reverse) {
        RecordIndex records = of_its_time;
        const bool complete = records.keep_only(file.records);
        records.copy_from(with_packs, of_packs);
        runner::Rulebook rules{.tuning = file.tuning, .ruleset = file.id};
        rules.catalog = read_catalog(records, places);
        if (complete && problems.empty() && missing_essentials(rules.catalog, rules.mode()).empty()) {
            versions.push_back(std::move(rules));
        }

        // A fault in a retired record counts against the version that is read next, which is the one that needs it.
        problems.clear();
        of_its_time.start_pack();
        for (const std::string& record : file.retired) {
            of_its_time.add(label_of(file.id), record);
        }
    }
    std::ranges::reverse(versions);
    return versions;
}

std::vector<runner::Rulebook> assemble_track_versions(std::span<const RulesetFile> files,
                                                      std::span<const runner::Rulebook> dealt) {
    std::vector<runner::Rulebook> versions;
    for (const RulesetFile& file : files) {
        const auto used = [&](const std::string& name) {
            const runner::RulesetId id{name, file.uses.contains(name) ? file.uses.at(name) : 0};
            return std::ranges::find(dealt, id, &runner::Rulebook::ruleset);
        };
        if (used("ship") != dealt.end() && used("classic") != dealt.end()) {
            runner::Rulebook& rules =
                versions.emplace_back(runner::Rulebook{.tuning = file.tuning, .ruleset = file.id});
            rules.catalog = track_catalog(used("ship")->catalog, used("classic")->catalog);
        }
    }
    return versions;
}

}  // namespace content
