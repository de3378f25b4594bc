// The one routine that writes saved data. Wherever it is interrupted, a whole copy of the old text or of the new
// survives, under the file's own name or under its backup's.
#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

namespace files {

/// Where the previous text is after a crash in the middle of a write. A finished write leaves nothing there.
std::filesystem::path backup_of(const std::filesystem::path& path);

/// Why nothing could be written in `folder`, which need not exist yet. It changes nothing.
std::error_code obstacle_to_writing(const std::filesystem::path& folder);

/// `none` is for a file whose readers do not look for a backup: it is never away from its own name.
enum class Backup { meanwhile, none };

/// Replaces the file, whose folder must exist. After an error the old text is still in place.
std::error_code write_atomically(const std::filesystem::path& path, std::string_view text,
                                 Backup backup = Backup::meanwhile);

}  // namespace files
