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

/// Makes every move or none, and never onto an existing file. An approved record that one of these replaces goes to
/// where its successor was, as NAME.replaced. Throws core::InputError if a file cannot be moved.
std::vector<Move> approve(const std::filesystem::path& approved, std::span<const content::PackRecord> records);

}  // namespace tools
