#include "data/content/records/listed_tracks.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "data/tracks/track_record.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace content {

std::vector<runner::ListedTrack> read_tracks(const RecordIndex& records, std::span<const runner::Rulebook> versions,
                                             int latest_version, std::vector<Problem>& problems) {
    std::vector<runner::ListedTrack> all;
    for (const auto& [id, record] : records.records(RecordType::track)) {
        const std::size_t problems_before = problems.size();
        const auto report = [&, &file = record.file](const std::string& where, const std::string& cause) {
            problems.push_back({file, where, cause});
        };
        runner::ListedTrack listed = tracks::read_record(*record.document, report);
        if (latest_version > 0 && listed.track.rules > latest_version) {
            report("/rules", fmt::format("found {}; must be at most {}", listed.track.rules, latest_version));
        }
        const auto rules =
            std::ranges::find(versions, runner::RulesetId{"track", listed.track.rules}, &runner::Rulebook::ruleset);
        if (problems.size() > problems_before || rules == versions.end()) {
            continue;
        }
        if (const std::string unknown = unknown_id(rules->catalog, listed.track); !unknown.empty()) {
            report("", unknown);
        }
        all.push_back(std::move(listed));
    }
    std::ranges::stable_sort(all, {}, &runner::ListedTrack::order);
    return all;
}

}  // namespace content
