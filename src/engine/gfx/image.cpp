#include "engine/gfx/image.hpp"

#include <stb_image_write.h>

namespace gfx {

std::string encode_png(const Image& image) {
    constexpr int channels = 3;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    std::string png;
    stbi_write_png_to_func(append, &png, image.width, image.height, channels, image.rgb.data(), 0);
    return png;
}

}  // namespace gfx
