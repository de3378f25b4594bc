// Hoppy, in rigid pieces. Metres, facing -Z; each piece's origin is the joint that it turns about.
#pragma once

#include "art/palette.hpp"

namespace art {

struct HoppyPieces {
    Mesh body;  ///< From the hips.
    Mesh head;  ///< From the neck.
    Mesh eyes;  ///< From their own height, so that squashing them blinks.
    Mesh ear;
    Mesh arm;
    Mesh leg;    ///< From the hip.
    Mesh scarf;  ///< One link of its loose end, trailing along +Z.
    Mesh ball;   ///< The whole rabbit curled up, about its centre.
};

inline constexpr float hoppy_hip_height = 0.36f;
inline constexpr vec3 hoppy_neck{0, 0.56, -0.03};
inline constexpr vec3 hoppy_eye_line{0, 0.27, 0};
inline constexpr float hoppy_scarf_link = 0.2f;
inline constexpr float hoppy_ball_radius = 0.42f;

HoppyPieces hoppy_pieces();

}  // namespace art
