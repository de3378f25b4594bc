// The Flaky Test Swarm's pieces: test results that flock about an eye. Metres, centred, facing +Z.
#pragma once

#include "art/palette.hpp"

namespace art {

struct SwarmPieces {
    Mesh eye;   ///< Radius 1, with its iris.
    Mesh lid;   ///< The upper half of a shell just outside the eye.
    Mesh tile;  ///< 1 across: a pass on its front and a failure on its back.
};

SwarmPieces swarm_pieces();

}  // namespace art
