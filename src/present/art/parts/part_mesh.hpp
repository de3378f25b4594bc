// The painted triangles of one part of a model, before it is put in its place. Metres.
#pragma once

#include "engine/parts/model.hpp"
#include "present/art/palette.hpp"

namespace art {

/// Empty for a lamp, a window or a part that is a model.
gfx::MeshData part_mesh(const parts::Part& part);

gfx::Bounds bounds_of(const gfx::MeshData& mesh);

}  // namespace art
