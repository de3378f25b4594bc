#include "data/content/rulesets/next_version.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "data/content/json/json.hpp"

namespace content {

std::vector<RulesetFile> next_versions(const Sources& sources, const ContentDB& after) {
    const ContentDB before({.approved = sources.approved, .rulesets = sources.rulesets}, ValidationLevel::to_load);
    RulesetFile latest = after.rulesets().empty() ? RulesetFile{.id = {.version = 0}} : after.rulesets().back();
    const std::string digest_before = before.valid() ? records_digest(before.catalog()) : latest.digest;
    if (const std::string digest = records_digest(after.catalog());
        digest == digest_before || digest == latest.digest) {
        return {};
    }
    latest.retired.clear();
    std::vector<RulesetFile> added;
    const auto add_version = [&](const ContentDB& database) {
        ++latest.id.version;
        latest.digest = records_digest(database.catalog());
        latest.records = database.runner_ids();
        added.push_back(latest);
    };
    if (digest_before != latest.digest) {
        add_version(before);
    }
    for (const PackRecord& record : after.pack_records()) {
        if (record.replaces && of_the_runner(record.type)) {
            const auto old = std::ranges::find(sources.approved.records, *record.replaces, &RecordText::name);
            latest.retired.push_back(parse_json(old->text, old->name).dump());
        }
    }
    add_version(after);
    return added;
}

}  // namespace content
