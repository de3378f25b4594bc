// The kinds of prop: those of the game's own kit, and those that a record makes from parts. Metres and radians. A
// prop's own frame has its origin on the ground, and its front or door on -Z.
#pragma once

#include <memory>
#include <vector>

#include "sim/region/records/basics.hpp"

namespace region {

struct PropLook;

enum class PropKind : std::uint8_t {
    house,
    tower,
    windmill,
    well,
    stall,
    lamp,
    fence,
    signpost,
    bench,
    crate,
    crops,
    hatch,
    jetty,
    campfire,
    pillar,
    arch,
    wall,
    standing_stone,
    rift,
    great_oak,
    oak,
    pine,
    fruit_tree,
    bush,
    rock,
    reeds,
    flowers,
    made,  ///< By a record, from parts.
};
constexpr auto spellings(PropKind) {
    return core::words("house", "tower", "windmill", "well", "stall", "lamp", "fence", "signpost", "bench", "crate",
                       "crops", "hatch", "jetty", "campfire", "pillar", "arch", "wall", "standing_stone", "rift",
                       "great_oak", "oak", "pine", "fruit_tree", "bush", "rock", "reeds", "flowers", "made");
}

/// An upright box, or a cylinder of radius `half.x`, in a prop's own frame before it is scaled and turned.
struct Solid {
    vec2 at{0};
    vec2 half{0};
    float height = 0;  ///< Of its top.
    bool round = false;
    float bottom = 0;    ///< Above zero it hangs, like a bridge or a ledge.
    bool climb = false;  ///< Its sides can be climbed.
};

struct PropDef {
    Id id;
    std::vector<Solid> solids;
    bool building = false;                 ///< The ground is levelled under it.
    std::shared_ptr<const PropLook> look;  ///< Never null. It is in prop_look.hpp, which only views need.
};

struct Prop {
    PropKind kind = PropKind::rock;
    vec2 at{0};
    float yaw = 0;
    float scale = 1;
    int variant = 0;                      ///< Chooses among the kind's looks, which are all equally solid.
    std::shared_ptr<const PropDef> made;  ///< Set if the kind is `made`.
};

}  // namespace region
