#include "data/content/content_db.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "data/content/checks/checks.hpp"
#include "data/content/records/listed_tracks.hpp"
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

    const Places places = read_places(records);
    for (const runner::Mode mode : modes()) {
        const RecordIndex of_mode = records.in_mode(mode);
        of(mode).catalog = read_catalog(of_mode, places);
        check_place_references(of_mode);
    }
    content_ = read_world(records);
    for (RulesetFile& file : read_rulesets(sources.rulesets, unreadable_, problems_)) {
        of(file.id.mode()).rulesets.push_back(std::move(file));
    }
    if (valid()) {
        check_complete(sources.packs.empty() ? sources.approved.name : sources.packs.front().name);
    }
    if (valid()) {
        for (const runner::Mode mode : modes()) {
            add_versions(approved.in_mode(mode), records.in_mode(mode));
        }
        const std::vector<RulesetFile>& of_tracks = rulesets(runner::Mode::track);
        std::ranges::move(assemble_track_versions(of_tracks, versions_), std::back_inserter(versions_));
        tracks_ = read_tracks(records, versions_, of_tracks.empty() ? 0 : of_tracks.back().id.version, problems_);
    }
    if (valid() && level == ValidationLevel::thorough) {
        check_dialogues(records, content_);
        check_story(records, content_);
        check_supplies(records, content_);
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
    for (const runner::Mode mode : runner::dealt_modes) {
        const RecordIndex of_mode = records.in_mode(mode);
        for (const RecordType type : core::all_values<RecordType>()) {
            if (mode == runner::Mode::ship && !of_the_runner(type)) {
                break;
            }
            for (const auto& [id, record] : of_mode.records(type)) {
                const std::string earlier = std::exchange(of(mode).files[{type, id}], record.file);
                if (of_pack && earlier != record.file) {
                    pack_records_.push_back(
                        {type, id, record.file, earlier.empty() ? std::nullopt : std::optional(earlier), mode});
                }
            }
        }
    }
}

void ContentDB::add_versions(const RecordIndex& approved, const RecordIndex& records) {
    RecordIds of_packs;
    for (const PackRecord& record : pack_records_) {
        if (record.mode == records.mode()) {
            of_packs[record.type].insert(record.id);
        }
    }
    const OfMode& own = of(records.mode());
    std::ranges::move(assemble_versions(own.rulesets, approved, records, of_packs, own.catalog.places),
                      std::back_inserter(versions_));
}

void ContentDB::check_complete(const std::string& folder) {
    for (const runner::Mode mode : modes()) {
        for (const std::string& what : missing_essentials(of(mode).catalog, mode)) {
            problems_.push_back({folder, "", fmt::format("the content must have at least one {}", what)});
        }
    }
}

std::vector<runner::Mode> ContentDB::modes() const {
    std::vector modes{runner::Mode::classic};
    if (!of(runner::Mode::ship).files.empty()) {
        modes.push_back(runner::Mode::ship);
    }
    return modes;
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

const runner::Catalog& ContentDB::catalog(runner::Mode mode) const {
    require_valid();
    return of(mode).catalog;
}

runner::Rulebook ContentDB::rulebook(runner::Mode mode) const {
    // Not in braces: GCC 12 frees the tuning twice if a later member's initialiser throws.
    runner::Rulebook rules;
    rules.catalog = catalog(mode);
    rules.ruleset.name = core::name_of(mode);
    if (!rulesets(mode).empty()) {
        rules.tuning = rulesets(mode).back().tuning;
        rules.ruleset = rulesets(mode).back().id;
    }
    return rules;
}

bool ContentDB::differs_from_ruleset() const {
    return std::ranges::any_of(modes(), [this](runner::Mode mode) {
        return !rulesets(mode).empty() && rulesets(mode).back().digest != records_digest(catalog(mode));
    });
}

RecordIds ContentDB::runner_ids(runner::Mode mode) const {
    RecordIds ids;
    for (const auto& [record, file] : of(mode).files) {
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
