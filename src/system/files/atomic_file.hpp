// The one routine that writes saved data. Wherever it is interrupted, a whole copy of the old text or of the new
// survives, under the file's own name or under its backup's.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

#include "data/saves/store.hpp"

namespace files {

/// Where the previous text is after a crash in the middle of a write. A finished write leaves nothing there.
std::filesystem::path backup_of(const std::filesystem::path& path);

using saves::Safety;

/// Replaces the text of the file, whose folder must exist. A symbolic link is written through, and the file keeps its
/// permissions. After an error the old text is still in place.
std::error_code write_atomically(const std::filesystem::path& path, std::string_view text,
                                 Safety safety = Safety::backup);

}  // namespace files
