// Low-polygon primitives for villagers and monsters, of which many are on screen at once. Metres and radians.
#pragma once

#include "present/art/cast/costume_builder.hpp"

namespace art {

/// Spins (radius, y) points, listed strictly upward, about Y. A radius of zero closes it.
gfx::Shape low_lathe(const std::vector<vec2>& profile, int sides, float squareness = 0);
/// An ellipsoid of 2 x `sides` x `rings` triangles.
gfx::Shape low_ellipsoid(vec3 radii, int sides = 6, int rings = 3);
/// Stands on the origin and points up, with no base: one triangle a side.
gfx::Shape low_cone(vec2 radii, float height, int sides = 4);

// These three are flat, and face +Z.
gfx::Shape dot(vec2 radii, int sides = 6);
gfx::Shape washer(float inner, float outer, int sides = 8);
/// A stroke of a pen through the points.
gfx::Shape pen_line(const std::vector<vec2>& points, float width);

/// Only those triangles whose middles `keep` accepts.
gfx::Shape trimmed(gfx::Shape shape, const std::function<bool(vec3)>& keep);

/// A frame on a ball about `centre`, with +Z outward. `bearing` is from straight ahead, toward the creature's right.
Transform facing_out(const Transform& centre, float bearing, float elevation, float radius);

/// A shoe or a paw with a flat sole, on one of the bones Foot and Hand. `size` is its half width and its height.
void add_sole(CostumeBuilder& builder, Flank flank, std::string_view bone, vec2 size, Paint paint, int sides = 6);

}  // namespace art
