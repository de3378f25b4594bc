// A villager's costume and poses, from the `looks` of their record. Made for villager_rig().
#pragma once

#include "engine/anim/emotes/stance.hpp"
#include "present/art/cast/costume.hpp"
#include "sim/region/records/cast_records.hpp"

namespace art {

enum class MeshDetail : std::uint8_t { near, far };

Costume villager_costume(const region::Looks& looks, MeshDetail detail);

anim::Stance villager_standing(region::Bearing bearing, float seconds);
anim::Stance villager_walking(region::Bearing bearing);
anim::Stance villager_talking(region::Bearing bearing, float seconds);

}  // namespace art
