// The meshes drawn round Hoppy while a power-up is active. All but the badge are white, to be tinted and drawn as
// light. Metres.
#pragma once

#include "present/art/icons.hpp"

namespace art {

/// The rim of a bubble of radius 1, flat and facing +Z. Nothing is drawn in its middle.
Mesh shield_bubble();
/// A shock wave of radius 1 with its tip at z = -1, which fades to nothing at z = 1.
Mesh bow_wave();
/// A flat band of radius 1.
Mesh halo();
/// A ribbon wound round Y, of radius 1, from the origin up to 1. It is seen from both sides.
Mesh coil_spring();
/// The emblem on a dark disc of radius 1, facing +Z.
Mesh badge(const Emblem& emblem);

}  // namespace art
