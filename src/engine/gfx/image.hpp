// An RGB image in memory, and its encoding as a PNG.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gfx {

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgb;  ///< Rows from the top.
};

/// The bytes of a PNG file.
std::string encode_png(const Image& image);

}  // namespace gfx
