#include "data/content/rulesets/next_version.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "data/content/json/json.hpp"
#include "sim/runner/tracks/track_catalog.hpp"

namespace content {

namespace {

void add_next_versions(const Sources& sources, const ContentDB& before, const ContentDB& after, runner::Mode mode,
                       std::vector<RulesetFile>& added) {
    const std::vector<RulesetFile>& files = after.rulesets(mode);
    RulesetFile latest = files.empty() ? RulesetFile{.id = {std::string(core::name_of(mode)), 0}} : files.back();
    const std::string digest_before = before.valid() ? records_digest(before.catalog(mode)) : latest.digest;
    if (const std::string digest = records_digest(after.catalog(mode));
        digest == digest_before || digest == latest.digest) {
        return;
    }
    latest.retired.clear();
    const auto add_version = [&](const ContentDB& database) {
        ++latest.id.version;
        latest.digest = records_digest(database.catalog(mode));
        latest.records = database.runner_ids(mode);
        added.push_back(latest);
    };
    if (digest_before != latest.digest) {
        add_version(before);
    }
    for (const PackRecord& record : after.pack_records()) {
        if (record.replaces && record.mode == mode && of_the_runner(record.type)) {
            const auto old = std::ranges::find(sources.approved.records, *record.replaces, &RecordText::name);
            latest.retired.push_back(parse_json(old->text, old->name).dump());
        }
    }
    add_version(after);
}

/// New tracks can use the new records, and earlier ones keep theirs.
void add_next_for_tracks(const ContentDB& after, std::vector<RulesetFile>& added) {
    using enum runner::Mode;
    if (added.empty() || after.rulesets(track).empty()) {
        return;
    }
    RulesetFile next = after.rulesets(track).back();
    ++next.id.version;
    next.digest = records_digest(track_catalog(after.catalog(ship), after.catalog(classic)));
    for (const RulesetFile& file : added) {
        next.uses[file.id.name] = file.id.version;
    }
    added.push_back(next);
}

}  // namespace

std::vector<RulesetFile> next_versions(const Sources& sources, const ContentDB& after) {
    const ContentDB before({.approved = sources.approved, .rulesets = sources.rulesets}, ValidationLevel::to_load);
    std::vector<RulesetFile> added;
    for (const runner::Mode mode : after.modes()) {
        add_next_versions(sources, before, after, mode, added);
    }
    add_next_for_tracks(after, added);
    return added;
}

}  // namespace content
