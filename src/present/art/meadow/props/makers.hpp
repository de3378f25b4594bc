// One function for each kind of prop, and the parts that buildings share. Private to this folder. Metres.
#pragma once

#include "present/art/meadow/props/kit.hpp"

namespace art {

// joinery.cpp. A `wall` has its origin at the foot of the part, with +Z out of doors.
void fit_window(Kit& kit, const Transform& wall, Color shutters);
void fit_porthole(Kit& kit, const Transform& wall, float radius);
void fit_door(Kit& kit, const Transform& wall, Color color);
/// The ridge runs along X, over the origin at the height of the eaves. `size` is length, rise and span.
void fit_roof(Kit& kit, const Transform& place, vec3 size, Color color);

// buildings.cpp
void build_house(Kit& kit, int variant);
void build_tower(Kit& kit);
void build_windmill(Kit& kit);

// furniture.cpp
void build_well(Kit& kit);
void build_stall(Kit& kit);
void build_lamp(Kit& kit);
void build_fence(Kit& kit, int variant);
void build_signpost(Kit& kit);
void build_bench(Kit& kit);
void build_crate(Kit& kit, int variant);
void build_hatch(Kit& kit);
void build_jetty(Kit& kit);
void build_campfire(Kit& kit);

// stonework.cpp
void build_pillar(Kit& kit, int variant);
void build_arch(Kit& kit, int variant);
void build_wall(Kit& kit, int variant);
void build_standing_stone(Kit& kit, int variant);
void build_rift_heap(Kit& kit);
void build_rock(Kit& kit, int variant);

// trees.cpp
void grow_great_oak(Kit& kit);
void grow_oak(Kit& kit, int variant);
void grow_pine(Kit& kit, int variant);
void grow_fruit_tree(Kit& kit, int variant);
void grow_bush(Kit& kit, int variant);

// plants.cpp
void grow_crops(Kit& kit, int variant);
void grow_reeds(Kit& kit, int variant);
void grow_flowers(Kit& kit, int variant);

}  // namespace art
