#include "sim/lab/moves/playground.hpp"

#include <memory>
#include <utility>

namespace lab::playground {
namespace {

/// It has no look, since the lab draws the solid itself.
region::Prop prop_of(region::Solid solid) {
    const vec2 place = std::exchange(solid.at, vec2(0));
    return {.kind = region::PropKind::made,
            .at = place,
            .made = std::make_shared<const region::PropDef>(region::PropDef{.id = "block", .solids = {solid}})};
}

}  // namespace

const region::RegionDef& record() {
    static const region::RegionDef made = [] {
        return region::RegionDef{.id = "playground",
                                 .size = 100,
                                 .roughness = 0,
                                 .start = "start",
                                 .hills = {crag},
                                 .ponds = {{.at = pond, .radii = {11, 14}, .depth = 2.5f}},
                                 .props = {prop_of(tower), prop_of(wall)},
                                 .spots = {{.id = "start", .at = {-16, 18}, .radius = 2}}};
    }();
    return made;
}

}  // namespace lab::playground
