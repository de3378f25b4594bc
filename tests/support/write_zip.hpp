// Makes a zip for a test to read.
#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace support {

/// Names, exactly as they are to be stored, and texts.
using ZipEntries = std::vector<std::pair<std::string, std::string>>;

/// Returns `file`. A name that is not UTF-8 is stored as being in the DOS code page.
std::filesystem::path write_zip(const std::filesystem::path& file, const ZipEntries& entries,
                                const char* password = nullptr);

}  // namespace support
