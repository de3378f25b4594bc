// The Legacy Monolith's pieces: a mainframe clad in slabs that it sheds. Metres, centred, facing +Z.
#pragma once

#include "art/palette.hpp"

namespace art {

inline constexpr vec3 monolith_size{2.7, 4, 1.5};
/// Where the right-hand tape reel turns. The reels are its eyes.
inline constexpr vec3 monolith_reel{0.62, 1.05, 0.8};

struct MonolithPieces {
    Mesh cabinet;
    Mesh cracks;  ///< Over the cabinet's front.
    Mesh reel;
    Mesh slab;
};

MonolithPieces monolith_pieces();

}  // namespace art
