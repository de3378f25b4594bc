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

/// A slab with cut corners, deep-coloured sides and a bright face in a dark rim, which shows against any background.
void add_rimmed_slab(MeshBuilder& mesh, vec3 size, float corner, Color color, const Transform& place = {});
/// A band of slanting warning stripes on the XY plane of `place`.
void add_warning_stripes(MeshBuilder& mesh, vec2 size, Color color, const Transform& place);

// paperwork.cpp
HazardModel stacked_pull_requests(const Hitbox& box, Color color);
HazardModel hanging_pull_requests(const Hitbox& box, Color color);
HazardModel hovering_pull_request(const Hitbox& box, Color color);
HazardModel nitpick_stack(const Hitbox& box, Color color);
HazardModel merge_conflict(const Hitbox& box, Color color);
HazardModel comment_flood(const Hitbox& box, Color color);

// faults.cpp
HazardModel bug_swarm(const Hitbox& box, Color color);
HazardModel laser_grid(const Hitbox& box, Color color);
HazardModel build_shockwave(const Hitbox& box, Color color);

// pits.cpp
HazardModel deprecated_pit(const Hitbox& box, Color color);
HazardModel crumbling_floor(const Hitbox& box, Color color);

// fittings.cpp
HazardModel bulkhead(const Hitbox& box, Color color);
HazardModel sliding_rack(const Hitbox& box, Color color);
HazardModel hull_plates(const Hitbox& box, Color color);

// services.cpp
HazardModel build_cart(const Hitbox& box, Color color);
HazardModel shipping_container(const Hitbox& box, Color color);
HazardModel flame_bricks(const Hitbox& box, Color color);

// projectiles.cpp
HazardModel returned_mail(const Hitbox& box, Color color);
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
