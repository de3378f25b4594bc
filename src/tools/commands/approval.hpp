// Files records that have passed their checks under approved/, each in the folder of its type and named by its id.
#pragma once

#include <filesystem>

#include "data/content/content_db.hpp"

namespace tools {

struct Move {
    std::filesystem::path from;
    std::filesystem::path to;
};

/// The files of the packs' records. Throws core::InputError for a zip, or a file that is approved already.
std::vector<std::filesystem::path> find_candidates(const content::Sources& sources);

/// Writes the ruleset's new `versions` and makes every move, or does none of it, and never replaces a file. An approved
/// record that one of these replaces goes to where its successor was, as NAME.replaced. Throws core::InputError if a
/// file cannot be written or moved.
std::vector<Move> approve(const content::Sources& sources, std::span<const content::PackRecord> records,
                          std::span<const content::RulesetFile> versions);

}  // namespace tools
