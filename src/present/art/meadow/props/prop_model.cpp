#include "present/art/meadow/props/prop_model.hpp"

#include "present/art/meadow/props/makers.hpp"

namespace art {

PropModel prop_model(region::PropKind kind, int variant) {
    using enum region::PropKind;
    Kit kit;
    switch (kind) {
        case house: build_house(kit, variant); break;
        case tower: build_tower(kit); break;
        case windmill: build_windmill(kit); break;
        case well: build_well(kit); break;
        case stall: build_stall(kit); break;
        case lamp: build_lamp(kit); break;
        case fence: build_fence(kit, variant); break;
        case signpost: build_signpost(kit); break;
        case bench: build_bench(kit); break;
        case crate: build_crate(kit, variant); break;
        case crops: grow_crops(kit, variant); break;
        case hatch: build_hatch(kit); break;
        case jetty: build_jetty(kit); break;
        case campfire: build_campfire(kit); break;
        case pillar: build_pillar(kit, variant); break;
        case arch: build_arch(kit, variant); break;
        case wall: build_wall(kit, variant); break;
        case standing_stone: build_standing_stone(kit, variant); break;
        case rift: build_rift_heap(kit); break;
        case great_oak: grow_great_oak(kit); break;
        case oak: grow_oak(kit, variant); break;
        case pine: grow_pine(kit, variant); break;
        case fruit_tree: grow_fruit_tree(kit, variant); break;
        case bush: grow_bush(kit, variant); break;
        case rock: build_rock(kit, variant); break;
        case reeds: grow_reeds(kit, variant); break;
        case flowers: grow_flowers(kit, variant); break;
    }
    return kit.finish();
}

}  // namespace art
