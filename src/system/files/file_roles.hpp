// How each file in a pack is treated, whether the pack is a folder or a zip. Private to system/files.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace files {

enum class FileRole : std::uint8_t {
    record,    ///< *.json or *.jsonc, in any letter case.
    ignored,   ///< What systems and tools leave about, and schemas.
    misnamed,  ///< Such as a.json.txt or a.json5.
    archive,
    other
};

/// Whether a file or folder of this name is hidden, or is the one that a Mac adds to a zip.
bool is_hidden_or_junk(const std::filesystem::path& name);

/// `path` is relative to the pack.
FileRole role_of(const std::filesystem::path& path);

/// Whether a file that begins with these bytes is likely to be a record.
bool looks_like_a_record(std::string_view start);

}  // namespace files
