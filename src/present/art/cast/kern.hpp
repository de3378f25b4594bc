// Kern, the Meadow's keeper, in a green tunic, boots and a satchel. Made for kern_rig().
#pragma once

#include "present/art/cast/costume.hpp"

namespace art {

Costume kern_costume();
/// An eighth of the triangles, for far away.
Costume distant_kern_costume();

}  // namespace art
