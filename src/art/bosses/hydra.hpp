// The Merge Conflict Hydra's pieces: a branch graph that bites. Metres, facing +Z.
#pragma once

#include "art/palette.hpp"

namespace art {

/// All but the trunk are pale, to be tinted with their branch's colour.
struct HydraPieces {
    Mesh trunk;  ///< The merge commit that every neck grows from; centred, radius about 1.
    Mesh link;   ///< One commit and the line to the next, which is 1 away along +Y.
    Mesh skull;  ///< From the hinge of the jaw.
    Mesh jaw;
};

HydraPieces hydra_pieces();

}  // namespace art
