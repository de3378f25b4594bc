#include "content/content_db.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "content/checks/checks.hpp"
#include "content/records/reading.hpp"
#include "content/records/record_files.hpp"
#include "core/input_error.hpp"

namespace content {

std::filesystem::path shipped_folder() {
    return std::filesystem::weakly_canonical(std::filesystem::read_symlink("/proc/self/exe").parent_path() /
                                             "content/approved");
}

ContentDB::ContentDB(const std::filesystem::path& approved, const std::optional<std::filesystem::path>& pack,
                     Scrutiny scrutiny)
    : ContentDB(approved, pack ? std::span(&*pack, 1) : std::span<const std::filesystem::path>(), scrutiny) {}

ContentDB::ContentDB(const std::filesystem::path& approved, std::span<const std::filesystem::path> pack,
                     Scrutiny scrutiny) {
    const auto [approved_files, pack_files] = find_record_files(approved, pack);
    Shelf shelf(problems_);
    shelve(approved_files, shelf);
    note_files(shelf, false);
    shelve(pack_files, shelf);
    note_files(shelf, true);

    read_records(shelf, catalog_, almanac_);
    if (sound()) {
        check_complete(pack.empty() ? approved : pack.front());
    }
    if (sound() && scrutiny == Scrutiny::thorough) {
        check_dialogues(shelf, almanac_);
        check_story(shelf, almanac_);
        check_walks(shelf, almanac_);
    }
    std::ranges::stable_sort(problems_, {}, &Problem::file);
}

void ContentDB::shelve(std::span<const std::filesystem::path> files, Shelf& shelf) {
    shelf.start_pack();
    for (const std::filesystem::path& file : files) {
        try {
            shelf.add(file);
        } catch (const core::InputError& error) {
            unreadable_.emplace_back(error.what());
        }
    }
}

void ContentDB::note_files(const Shelf& shelf, bool of_pack) {
    for (const std::string_view name : spellings(RecordType{})) {
        const RecordType type = *runner::from_name<RecordType>(name);
        for (const auto& [id, record] : shelf.records(type)) {
            const std::filesystem::path earlier = std::exchange(files_[{type, id}], record.file);
            if (of_pack && earlier != record.file) {
                newcomers_.push_back({type, id, record.file, earlier.empty() ? std::nullopt : std::optional(earlier)});
            }
        }
    }
}

void ContentDB::check_complete(const std::filesystem::path& folder) {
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

void ContentDB::require_sound() const {
    if (!sound()) {
        throw core::InputError(report());
    }
}

const runner::Catalog& ContentDB::catalog() const {
    require_sound();
    return catalog_;
}

const region::Almanac& ContentDB::almanac() const {
    require_sound();
    return almanac_;
}

}  // namespace content
