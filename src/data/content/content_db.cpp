#include "data/content/content_db.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "data/content/checks/checks.hpp"
#include "data/content/records/reading.hpp"
#include "data/content/rulesets/versions.hpp"
#include "engine/core/input_error.hpp"

namespace content {

ContentDB::ContentDB(const Sources& sources, ValidationLevel level) {
    RecordIndex records(problems_);
    add_pack(sources.approved, records);
    note_files(records, false);
    const RecordIndex approved = records;
    records.start_pack();
    for (const Pack& pack : sources.packs) {
        add_pack(pack, records);
    }
    note_files(records, true);

    read_records(records, catalog_, content_);
    rulesets_ = read_rulesets(sources.rulesets, unreadable_, problems_);
    if (valid()) {
        check_complete(sources.packs.empty() ? sources.approved.name : sources.packs.front().name);
    }
    if (valid()) {
        RecordIds of_packs;
        for (const PackRecord& record : pack_records_) {
            of_packs[record.type].insert(record.id);
        }
        versions_ = assemble_versions(rulesets_, approved, records, of_packs);
        for (runner::Rulebook& version : versions_) {
            version.catalog.places = catalog_.places;
        }
    }
    if (valid() && level == ValidationLevel::thorough) {
        check_dialogues(records, content_);
        check_story(records, content_);
        // This one builds every region's land, which no record of the Corridor can change.
        if (sources.packs.empty() || std::ranges::any_of(pack_records_, of_a_region, &PackRecord::type)) {
            check_walks(records, content_);
        }
    }
    std::ranges::stable_sort(problems_, {}, &Problem::file);
}

void ContentDB::add_pack(const Pack& pack, RecordIndex& records) {
    for (const RecordText& record : pack.records) {
        if (!record.error.empty()) {
            unreadable_.push_back(record.error);
            continue;
        }
        try {
            records.add(record.name, record.text);
        } catch (const core::InputError& error) {
            unreadable_.emplace_back(error.what());
        }
    }
}

void ContentDB::note_files(const RecordIndex& records, bool of_pack) {
    for (const RecordType type : core::all_values<RecordType>()) {
        for (const auto& [id, record] : records.records(type)) {
            const std::string earlier = std::exchange(files_[{type, id}], record.file);
            if (of_pack && earlier != record.file) {
                pack_records_.push_back(
                    {type, id, record.file, earlier.empty() ? std::nullopt : std::optional(earlier)});
            }
        }
    }
}

void ContentDB::check_complete(const std::string& folder) {
    for (const std::string_view what : missing_essentials(catalog_)) {
        problems_.push_back({folder, "", fmt::format("the content must have at least one {}", what)});
    }
}

std::string ContentDB::report() const {
    std::vector<std::string> parts = unreadable_;
    if (!problems_.empty()) {
        parts.push_back(describe(problems_));
    }
    return fmt::format("{}", fmt::join(parts, "\n"));
}

void ContentDB::require_valid() const {
    if (!valid()) {
        throw core::InputError(report());
    }
}

const runner::Catalog& ContentDB::catalog() const {
    require_valid();
    return catalog_;
}

runner::Rulebook ContentDB::rulebook() const {
    // Not in braces: GCC 12 frees the tuning twice if a later member's initialiser throws.
    runner::Rulebook rules;
    rules.catalog = catalog();
    if (!rulesets_.empty()) {
        rules.tuning = rulesets_.back().tuning;
        rules.ruleset = rulesets_.back().id;
    }
    return rules;
}

bool ContentDB::differs_from_ruleset() const {
    return !rulesets_.empty() && rulesets_.back().digest != records_digest(catalog());
}

RecordIds ContentDB::runner_ids() const {
    RecordIds ids;
    for (const auto& [record, file] : files_) {
        if (of_the_runner(record.first)) {
            ids[record.first].insert(record.second);
        }
    }
    return ids;
}

const region::WorldContent& ContentDB::content() const {
    require_valid();
    return content_;
}

}  // namespace content
