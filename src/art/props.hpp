// Small meshes that views place freely. Metres, centred on the origin, facing +Z.
#pragma once

#include "art/icons.hpp"

namespace art {

/// A pickup: the emblem on both faces of a coin of radius 1.
Mesh token(const Emblem& emblem);

/// A white chevron with a dark edge, pointing up, 2 wide.
Mesh answer_sign();

// These are white, to be tinted, and 1 across.
Mesh plain_cube();
Mesh plain_ball();
/// Lies flat.
Mesh plain_ring();

}  // namespace art
