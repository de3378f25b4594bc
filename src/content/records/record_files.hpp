// Which files hold records: every *.json at any depth, except schemas and whatever is hidden. Private to content.
#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

namespace content {

using RecordFiles = std::vector<std::filesystem::path>;

/// The approved files and then the pack's, each sorted. A file that is in both is listed only with the pack.
/// Throws core::InputError for a folder that cannot be listed, holds no records or holds too many files.
std::array<RecordFiles, 2> find_record_files(const std::filesystem::path& approved,
                                             const std::optional<std::filesystem::path>& pack);

}  // namespace content
