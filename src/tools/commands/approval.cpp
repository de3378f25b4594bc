#include "tools/commands/approval.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <ranges>

#include "data/content/records/track_records.hpp"
#include "engine/core/input_error.hpp"
#include "engine/core/text.hpp"
#include "engine/json/json.hpp"
#include "system/files/atomic_file.hpp"
#include "system/files/read_pack.hpp"
#include "system/files/zip_file.hpp"

namespace tools {
namespace {

namespace fs = std::filesystem;

fs::path free_name(const fs::path& wanted) {
    fs::path name = wanted;
    std::error_code ignored;
    for (int number = 2; fs::exists(fs::symlink_status(name, ignored)); ++number) {
        name.replace_filename(fmt::format("{}_{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    return name;
}

/// Relative to approved/.
fs::path approved_path(const content::PackRecord& record) {
    std::string name = record.id + ".json";
    if (name.starts_with(fmt::format("{}/", content::projectile_kind))) {
        return fs::path("projectiles") / fs::path(name).filename();
    }
    std::ranges::replace(name, '/', '_');
    return fmt::format("{}{}/{}", core::name_of(record.type), record.type == content::RecordType::boss ? "es" : "s",
                       name);
}

/// By copying, since a rename would replace what it met, and cannot cross file systems.
std::error_code carry(const Move& move) {
    std::error_code error;
    fs::create_directories(fs::absolute(move.to).parent_path(), error);
    if (!error) {
        fs::copy_file(move.from, move.to, error);
    }
    if (!error) {
        fs::remove(move.from, error);
    }
    if (error && error != std::errc::file_exists) {
        std::error_code ignored;
        fs::remove(move.to, ignored);
    }
    return error;
}

void carry_or_undo_all(const Move& move, std::vector<Move>& made) {
    const std::error_code error = carry(move);
    if (!error) {
        made.push_back(move);
        return;
    }
    std::string message =
        fmt::format("{}: cannot be moved to {}: {}", move.from.string(), move.to.string(), error.message());
    for (const Move& earlier : made | std::views::reverse) {
        if (carry({earlier.to, earlier.from})) {
            message +=
                fmt::format("\n{}: cannot be put back, and is now {}", earlier.from.string(), earlier.to.string());
        }
    }
    throw core::InputError(message);
}

std::vector<Move> move_records(const fs::path& approved, std::span<const content::PackRecord> records) {
    std::vector<Move> made;
    for (const content::PackRecord& record : records) {
        if (record.replaces) {
            carry_or_undo_all({*record.replaces, free_name(fs::path(record.file).replace_extension(".replaced"))},
                              made);
        }
        carry_or_undo_all(
            {record.file,
             record.replaces.value_or(
                 free_name((record.mode == runner::Mode::ship ? approved / "ship" : approved) / approved_path(record))
                     .string())},
            made);
    }
    return made;
}

fs::path write_version(const fs::path& folder, const content::RulesetFile& version) {
    fs::path file = free_name(folder / fmt::format("{}_{}.json", version.id.name, version.id.version));
    const std::string text = content::ruleset_text(version);
    // A file past the limits on reading would keep the game from starting.
    core::require_within_limit(file, text.size(), files::max_record_mebibytes);
    json::parse_json(text, file);
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error) {
        error = files::write_atomically(file, text, files::Safety::replace);
    }
    if (error) {
        throw core::InputError(fmt::format("{}: cannot be written: {}", file.string(), error.message()));
    }
    return file;
}

}  // namespace

std::vector<fs::path> find_candidates(const content::Sources& sources) {
    std::vector<fs::path> candidates;
    const fs::path home = fs::weakly_canonical(sources.approved.name);
    for (const content::Pack& pack : sources.packs) {
        if (files::is_zip(pack.name)) {
            throw core::InputError(fmt::format("{}: records cannot be moved out of a zip; unpack it first", pack.name));
        }
        for (const content::RecordText& record : pack.records) {
            if (*fs::weakly_canonical(record.name).lexically_relative(home).begin() != "..") {
                throw core::InputError(fmt::format("{}: is approved already", record.name));
            }
            candidates.emplace_back(record.name);
        }
    }
    return candidates;
}

std::vector<Move> approve(const content::Sources& sources, std::span<const content::PackRecord> records,
                          std::span<const content::RulesetFile> versions) {
    std::vector<fs::path> written;
    written.reserve(versions.size());
    try {
        // These go first, so that the old records are safe however soon the program is killed.
        for (const content::RulesetFile& version : versions) {
            written.push_back(write_version(sources.rulesets.name, version));
        }
        return move_records(sources.approved.name, records);
    } catch (const core::InputError&) {
        for (const fs::path& file : written) {
            std::error_code ignored;
            fs::remove(file, ignored);
        }
        throw;
    }
}

}  // namespace tools
