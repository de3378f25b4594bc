// The Deadline, a mechanical hound with a clock for a tag. Its armour is dark, with red-hot seams, and a pale edge
// keeps its outline on a dark floor. Made for hound_rig(). Metres, facing -Z.
#pragma once

#include "present/art/cast/costume.hpp"

namespace art {

/// The parts that are not skinned.
struct Clockwork {
    Mesh hand;       ///< Lies flat and points along -Z.
    Transform dial;  ///< Where the hands turn, in the rest pose. It rides on the chest.
    vec3 eye;        ///< Just before the right one, in the rest pose.
    Mesh cage;       ///< The trap that it springs, standing on the origin.
};

inline constexpr float cage_radius = 0.9f;

Costume hound_costume();
Clockwork hound_clockwork();

}  // namespace art
