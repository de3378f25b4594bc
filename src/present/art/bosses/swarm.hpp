// The Flaky Test Swarm's pieces: test results that flock about an eye. Metres, centred, facing +Z.
#pragma once

#include "present/art/palette.hpp"

namespace art {

inline constexpr int swarm_tiles = 40;

struct SwarmPieces {
    Mesh eye;    ///< The white; radius 1.
    Mesh veins;  ///< Over the white.
    Mesh iris;   ///< On the front of the white, and pale, to be tinted.
    Mesh pupil;
    Mesh lid;    ///< The upper half of a shell just outside the eye.
    Mesh brow;   ///< The right half of a scowl. Turned about, it is the left.
    Mesh tiles;  ///< A bone for each. A tile is 1 across, with a pass on its front and a failure on its back.
};

SwarmPieces swarm_pieces();
/// `swarm_tiles` flat ticks with a bone each, 2 across and white, to be tinted.
Mesh swarm_confetti();

}  // namespace art
