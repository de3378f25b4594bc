// A whole region in six small records, which refer to nothing that is shipped. They are in the folder tiny_region.
#pragma once

#include <filesystem>

namespace support {

std::filesystem::path tiny_region_folder();

/// Fills `approved` with the Corridor's records and none of any region's.
void copy_corridor_records(const std::filesystem::path& approved);

}  // namespace support
