// Small meshes that views place freely. Metres, centred on the origin, facing +Z.
#pragma once

#include "present/art/icons.hpp"

namespace art {

/// A pickup: the emblem on both faces of a coin of radius about 1.
Mesh token(const Emblem& emblem, int sides);

/// A white chevron with a dark edge, pointing up, 2 wide.
Mesh answer_sign();
/// What stands for that from afar: a dark chevron, 2 wide, on a white board with a dark rim. It is to be tinted.
Mesh answer_badge();

/// `count` copies of `member`, each following the bone of its number, so that a crowd is one draw call.
Mesh flock(const Mesh& member, int count);

// These are white, to be tinted, and 1 across.
Mesh plain_cube();
/// Lies flat.
Mesh plain_ring();

}  // namespace art
