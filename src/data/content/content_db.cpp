#include "data/content/content_db.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "data/content/checks/checks.hpp"
#include "data/content/records/reading.hpp"
#include "engine/core/input_error.hpp"

namespace content {

ContentDB::ContentDB(const Sources& sources, ValidationLevel level) {
    RecordIndex records(problems_);
    shelve(sources.approved, records);
    note_files(records, false);
    records.start_pack();
    for (const Pack& pack : sources.packs) {
        shelve(pack, records);
    }
    note_files(records, true);

    read_records(records, catalog_, content_);
    if (valid()) {
        check_complete(sources.packs.empty() ? sources.approved.name : sources.packs.front().name);
    }
    if (valid() && level == ValidationLevel::thorough) {
        check_dialogues(records, content_);
        check_story(records, content_);
        // This one builds every region's land, which no record of the Corridor can change.
        const auto of_a_region = [](const PackRecord& record) { return record.type >= RecordType::region; };
        if (sources.packs.empty() || std::ranges::any_of(pack_records_, of_a_region)) {
            check_walks(records, content_);
        }
    }
    std::ranges::stable_sort(problems_, {}, &Problem::file);
}

void ContentDB::shelve(const Pack& pack, RecordIndex& records) {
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
    for (const std::string_view name : spellings(RecordType{})) {
        const RecordType type = *runner::from_name<RecordType>(name);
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
    const auto need = [&](bool present, std::string_view what) {
        if (!present) {
            problems_.push_back({folder, "", fmt::format("the content must have at least one {}", what)});
        }
    };
    const auto opens_a_run = [](const runner::ChunkDef& chunk) { return !chunk.breather() && chunk.tier == 1; };
    need(std::ranges::any_of(catalog_.chunks, &runner::ChunkDef::breather), "breather, which is a chunk with no rows");
    need(std::ranges::any_of(catalog_.chunks, opens_a_run), "chunk of tier 1");
    need(!catalog_.tools.empty(), "tool");
    need(!catalog_.bosses.empty(), "boss");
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

const region::WorldContent& ContentDB::content() const {
    require_valid();
    return content_;
}

}  // namespace content
