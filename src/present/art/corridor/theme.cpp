#include "present/art/corridor/theme.hpp"

#include <array>

namespace art {

const ThemeColors& colors_of(Theme theme) {
    using gfx::rgb;
    static constexpr std::array<ThemeColors, 3> themes{{
        {passing, rgb(0x2c4a6c), rgb(0x1f3556), rgb(0x1c5f78), rgb(0x1fa588), rgb(0x5fa8d8)},
        {lilac, rgb(0x403480), rgb(0x2b245e), rgb(0x4a36a0), rgb(0x8a48c8), rgb(0xb08ad8)},
        {ember, rgb(0x563a3e), rgb(0x372832), rgb(0x5c2c2c), rgb(0xb84a2c), rgb(0xd08858)},
    }};
    return themes[static_cast<std::size_t>(theme)];
}

gfx::Atmosphere corridor_atmosphere(Color fog) {
    return {.key_direction = {-0.35, 0.8, 0.55},
            .key = gfx::rgb(0x80766a),
            .sky = gfx::rgb(0xa9a6c4),
            .ground = gfx::rgb(0x6a6490),
            .rim = gfx::rgb(0x4450a0),
            .fog = fog,
            .fog_start = 14,
            .fog_end = 108,
            .polish = 0.6f};
}

}  // namespace art
