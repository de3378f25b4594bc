// A creature's meshes: its skin and its eyes. Metres, in its rig's rest pose: standing on the origin and facing -Z.
#pragma once

#include "present/art/palette.hpp"

namespace art {

struct Costume {
    Mesh skin;  ///< Its bones are numbered as the rig's skeleton numbers them.
    /// These ride on the head. Blinking flattens them to `eye_height`. Null where they are part of the skin.
    Mesh eyes;
    float eye_height = 0;
    int head = 0;  ///< The number of that bone.
};

}  // namespace art
