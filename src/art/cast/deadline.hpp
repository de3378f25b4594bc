// The Deadline, a mechanical hound with a clock on its back, in rigid pieces. Metres, facing -Z; each piece's origin
// is the joint that it turns about.
#pragma once

#include "art/palette.hpp"

namespace art {

struct DeadlinePieces {
    Mesh body;  ///< From the hips.
    Mesh head;  ///< From the neck.
    Mesh jaw;
    Mesh thigh;
    Mesh shin;
    Mesh clock_hand;  ///< Lies flat and points along -Z.
    Mesh cage;        ///< The trap that it springs, standing on the origin.
};

inline constexpr float deadline_hip_height = 1.15f;
inline constexpr float deadline_thigh_length = 0.6f;
inline constexpr vec3 deadline_neck{0, 0.1, -1.85};
inline constexpr vec3 deadline_clock{0, 0.66, -1.15};

DeadlinePieces deadline_pieces();

}  // namespace art
