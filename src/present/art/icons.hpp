// Flat symbols, used both as solid emblems in the world and as pictures in the interface. Each fits -1..1, +Y up.
#pragma once

#include <string_view>

#include "present/art/palette.hpp"

namespace art {

using Icon = std::vector<gfx::Outline>;

struct Emblem {
    Icon icon;
    Color color;
};

/// As a `look` names it. Any other name gets a star.
const Icon& icon_named(std::string_view name);

/// A ring with a gap of `gap` radians facing `opening`.
gfx::Outline open_ring(vec2 centre, float outer, float inner, float opening, float gap);
/// A straight stroke with square ends.
gfx::Outline stroke(vec2 from, vec2 to, float thickness);

/// A rectangle with `corner` cut from each of its corners.
gfx::Outline chamfered(vec2 size, float corner);
/// Its points reach 1, and the notches between them `waist`.
gfx::Outline star(int points, float waist);
/// Lays a line of strokes on the XY plane of `place`.
void add_line(MeshBuilder& mesh, const std::vector<vec2>& path, float thickness, Paint paint, const Transform& place);

/// Points up.
gfx::Outline chevron();
gfx::Outline heart();
gfx::Outline check_mark();
Icon cross_mark();

}  // namespace art
