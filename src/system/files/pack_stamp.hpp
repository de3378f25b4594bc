// Tells which packs a folder holds, and whether one has changed, without opening any file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace files {

struct Stamp {
    std::uint64_t digest =
        0;  ///< Of the names, sizes and times of its records. An editor's swap files are not among them.
    std::size_t entries = 0;  ///< That were looked at.
};

/// Of a folder, a zip or one record. One that is missing has a stamp too.
Stamp stamp_of_pack(const std::filesystem::path& place);

/// The folders, archives and records directly in it, in any order. None if it cannot be listed.
std::vector<std::filesystem::path> packs_in(const std::filesystem::path& folder);

}  // namespace files
