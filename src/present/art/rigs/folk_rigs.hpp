// The skeletons, gaits and spring chains of the companion and the monsters, at the sizes that they are modelled at.
// Metres, standing on y = 0 and facing -Z.
#pragma once

#include "engine/anim/rig/rig.hpp"

namespace art {

anim::Rig terrier_rig();
anim::Rig gremlin_rig();
anim::Rig nitpicker_rig();
/// Its ears are its wing cases.
anim::Rig heisenbug_rig();
anim::Rig force_pusher_rig();
/// The bones Half and Face carry the sides of its trunk and head, so that a view can pull them apart.
anim::Rig unmerged_rig();

}  // namespace art
