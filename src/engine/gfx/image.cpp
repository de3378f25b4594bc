#include "engine/gfx/image.hpp"

#include <stb_image_write.h>

#include <cerrno>
#include <system_error>

#include "engine/core/input_error.hpp"

namespace gfx {

void write_png(const Image& image, const std::filesystem::path& file) {
    constexpr int channels = 3;
    if (stbi_write_png(file.c_str(), image.width, image.height, channels, image.rgb.data(), 0) == 0) {
        throw core::InputError(file.string() + ": cannot write: " + std::generic_category().message(errno));
    }
}

}  // namespace gfx
