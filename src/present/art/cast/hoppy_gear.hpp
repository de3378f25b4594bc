// What Hoppy rides and wears in Ship It's set pieces. Metres.
#pragma once

#include "present/art/palette.hpp"

namespace art {

/// Of the top of the board, where the feet go.
inline constexpr float board_height = 0.17f;
/// Where the pack's origin goes on hoppy_rig() at rest.
inline constexpr vec3 rocket_pack_place{0, 0.64, 0.29};
inline constexpr float rocket_nozzle_y = -0.26f;

struct HoppyGear {
    Mesh board;        ///< A keyboard with kicked ends and two skids. It stands on the origin, and lies along Z.
    Mesh rocket_pack;  ///< Two rockets that point up.
    Mesh flames;       ///< One for each, hanging from y = 0.
    Mesh spring;       ///< Of radius 1, wound round Y from the origin up to 1.
};

HoppyGear hoppy_gear();

}  // namespace art
