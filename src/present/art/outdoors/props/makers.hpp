// One function for each kind of prop, and the parts that buildings share. Private to this folder. Metres.
#pragma once

#include "present/art/outdoors/props/prop_builder.hpp"

namespace art {

// building_parts.cpp. A `wall` has its origin at the foot of the part, with +Z out of doors.
void fit_window(PropBuilder& builder, const Transform& wall, Color shutters);
void fit_porthole(PropBuilder& builder, const Transform& wall, float radius);
void fit_door(PropBuilder& builder, const Transform& wall, Color color);
/// The ridge runs along X, over the origin at the height of the eaves. `size` is length, rise and span.
void fit_roof(PropBuilder& builder, const Transform& place, vec3 size, Color color);

// buildings.cpp
void build_house(PropBuilder& builder, int variant);
void build_tower(PropBuilder& builder);
void build_windmill(PropBuilder& builder);

// furniture.cpp
void build_well(PropBuilder& builder);
void build_stall(PropBuilder& builder);
void build_lamp(PropBuilder& builder);
void build_fence(PropBuilder& builder, int variant);
void build_signpost(PropBuilder& builder);
void build_bench(PropBuilder& builder);
void build_crate(PropBuilder& builder, int variant);
void build_hatch(PropBuilder& builder);
void build_jetty(PropBuilder& builder);
void build_campfire(PropBuilder& builder);

// stonework.cpp
void build_pillar(PropBuilder& builder, int variant);
void build_arch(PropBuilder& builder, int variant);
void build_wall(PropBuilder& builder, int variant);
void build_standing_stone(PropBuilder& builder, int variant);
void build_rift_heap(PropBuilder& builder);
void build_rock(PropBuilder& builder, int variant);

// trees.cpp
void grow_great_oak(PropBuilder& builder);
void grow_oak(PropBuilder& builder, int variant);
void grow_pine(PropBuilder& builder, int variant);
void grow_fruit_tree(PropBuilder& builder, int variant);
void grow_bush(PropBuilder& builder, int variant);

// plants.cpp
void grow_crops(PropBuilder& builder, int variant);
void grow_reeds(PropBuilder& builder, int variant);
void grow_flowers(PropBuilder& builder, int variant);

}  // namespace art
