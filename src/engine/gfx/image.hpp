// A picture in memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace gfx {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;  ///< Rows from the top.
};

/// Throws core::InputError when the file cannot be written.
void write_png(const Image& image, const std::filesystem::path& file);

}  // namespace gfx
