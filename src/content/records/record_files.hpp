// Which files hold records: every *.json at any depth, except schemas and whatever is hidden. Private to content.
#pragma once

#include <array>
#include <filesystem>
#include <span>
#include <vector>

namespace content {

using RecordFiles = std::vector<std::filesystem::path>;

/// The approved files and then those in each place of the pack, sorted. A file is listed once, with the pack if in
/// both. Throws core::InputError for a folder that cannot be listed, holds no records or holds too many files.
std::array<RecordFiles, 2> find_record_files(const std::filesystem::path& approved,
                                             std::span<const std::filesystem::path> pack);

}  // namespace content
