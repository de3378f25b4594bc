// Content from folders, for tests that write their records to the disk.
#pragma once

#include "data/content/content_db.hpp"
#include "system/files/read_pack.hpp"

namespace support {

inline content::ContentDB read_content(const std::filesystem::path& approved,
                                       const std::vector<std::filesystem::path>& packs = {},
                                       content::ValidationLevel level = content::ValidationLevel::to_load) {
    return {files::read_sources(approved, packs), level};
}

}  // namespace support
