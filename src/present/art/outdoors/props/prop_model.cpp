#include "present/art/outdoors/props/prop_model.hpp"

#include "present/art/outdoors/props/makers.hpp"

namespace art {

PropModel prop_model(region::PropKind kind, int variant) {
    using enum region::PropKind;
    PropBuilder builder;
    switch (kind) {
        case house: build_house(builder, variant); break;
        case tower: build_tower(builder); break;
        case windmill: build_windmill(builder); break;
        case well: build_well(builder); break;
        case stall: build_stall(builder); break;
        case lamp: build_lamp(builder); break;
        case fence: build_fence(builder, variant); break;
        case signpost: build_signpost(builder); break;
        case bench: build_bench(builder); break;
        case crate: build_crate(builder, variant); break;
        case crops: grow_crops(builder, variant); break;
        case hatch: build_hatch(builder); break;
        case jetty: build_jetty(builder); break;
        case campfire: build_campfire(builder); break;
        case pillar: build_pillar(builder, variant); break;
        case arch: build_arch(builder, variant); break;
        case wall: build_wall(builder, variant); break;
        case standing_stone: build_standing_stone(builder, variant); break;
        case rift: build_rift_heap(builder); break;
        case great_oak: grow_great_oak(builder); break;
        case oak: grow_oak(builder, variant); break;
        case pine: grow_pine(builder, variant); break;
        case fruit_tree: grow_fruit_tree(builder, variant); break;
        case bush: grow_bush(builder, variant); break;
        case rock: build_rock(builder, variant); break;
        case reeds: grow_reeds(builder, variant); break;
        case flowers: grow_flowers(builder, variant); break;
        case made: break;
    }
    return builder.finish();
}

}  // namespace art
