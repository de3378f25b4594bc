// A villager's skeleton and walk, from their record's looks. Metres, standing on y = 0 and facing -Z.
#pragma once

#include "engine/anim/rig/rig.hpp"
#include "sim/region/records/cast_records.hpp"

namespace art {

/// The measures that a villager's skeleton and clothes share. The short are built as children, with big heads.
struct Proportions {
    explicit Proportions(const region::Looks& looks);

    float head;   ///< Its radius.
    float neck;   ///< The height of the head's joint.
    float hip;    ///< The height of the thighs' joints.
    float limb;   ///< The thickness of arms and legs, against an average adult's.
    float chest;  ///< Likewise.
    float belly;  ///< Likewise.

    float head_centre() const { return neck + 0.72f * head; }
};

anim::Rig villager_rig(const region::Looks& looks);

}  // namespace art
