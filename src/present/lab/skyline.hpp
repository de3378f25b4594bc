// What stands behind the lab: a dusk sky and a ring of far towers. It travels with the camera, so it never gets nearer.
#pragma once

#include "engine/gfx/model/mesh.hpp"

namespace present {

/// About the origin, with its horizon at y = 0, where it has the colour of the fog. `radius` is in metres.
gfx::Mesh make_skyline(float radius, gfx::Color fog);

}  // namespace present
