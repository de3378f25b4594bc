// Cuts a mesh down to what shows through some openings, such as a sky to its windows. A software driver pays for every
// pixel that it is given, hidden or not. Metres, in the world.
#pragma once

#include <array>
#include <span>

#include "engine/gfx/model/mesh.hpp"

namespace gfx {

/// The corners of a flat, convex gap, in order either way round.
using Opening = std::array<vec3, 4>;

/// The pieces of a rigid mesh, put at `place`, that lie in line with an opening as seen from `eye`. They keep the
/// mesh's own space and texture, and within each opening its order.
Mesh cropped(const Mesh& mesh, const Transform& place, vec3 eye, std::span<const Opening> openings);

}  // namespace gfx
