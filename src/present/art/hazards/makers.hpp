// The functions behind hazard_model.hpp, one for each look. Private to art.
#pragma once

#include "present/art/hazards/hazard_model.hpp"

namespace art {

Mesh single(const gfx::Shape& shape, Paint paint);
/// Two words low on the front of something three lanes wide, clear of its signs.
std::vector<Caption> captions_between_lanes(const Hitbox& box, const char* left, const char* right);

/// The middles of `count` equal columns across the hitbox.
std::vector<float> columns(const Hitbox& box, int count);
/// One column for each lane that the hitbox covers.
std::vector<float> lane_columns(const Hitbox& box);
/// A sign in front of each lane, as large as the hitbox's height allows.
std::vector<SignPlace> lane_signs(const Hitbox& box);

// paperwork.cpp
HazardModel stacked_pull_requests(const Hitbox& box, Color color);
HazardModel hanging_pull_requests(const Hitbox& box, Color color);
HazardModel merge_conflict(const Hitbox& box, Color color);
HazardModel comment_flood(const Hitbox& box, Color color);

// faults.cpp
HazardModel bug_swarm(const Hitbox& box, Color color);
HazardModel deprecated_pit(const Hitbox& box, Color color);
HazardModel laser_grid(const Hitbox& box, Color color);
HazardModel build_shockwave(const Hitbox& box, Color color);

// projectiles.cpp
HazardModel spiked_orb(const Hitbox& box, Color color);
HazardModel shard_cluster(const Hitbox& box, Color color);
HazardModel saw_disc(const Hitbox& box, Color color);
HazardModel spiked_roller(const Hitbox& box, Color color);
HazardModel flying_blade(const Hitbox& box, Color color);
HazardModel plough(const Hitbox& box, Color color);
HazardModel force_push(const Hitbox& box, Color color);
HazardModel legacy_slab(const Hitbox& box, Color color);
HazardModel quake_ridge(const Hitbox& box, Color color);
HazardModel rubble(const Hitbox& box, Color color);

}  // namespace art
