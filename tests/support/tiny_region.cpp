#include "support/tiny_region.hpp"

#include "data/content/content_db.hpp"
#include "system/files/read_pack.hpp"

namespace support {

std::filesystem::path tiny_region_folder() {
    return TINY_REGION_FOLDER;
}

void copy_corridor_records(const std::filesystem::path& approved) {
    std::filesystem::create_directories(approved);
    for (const char* name : {"attacks", "bosses", "chunks", "hazards", "places", "power_ups", "projectiles", "tools"}) {
        std::filesystem::copy(files::shipped_folder() / name, approved / name,
                              std::filesystem::copy_options::recursive);
    }
}

}  // namespace support
