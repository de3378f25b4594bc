// The lab's playground as one mesh, chequered so that a paw which slid would be seen to. Metres.
#pragma once

#include "engine/gfx/model/mesh.hpp"
#include "sim/region/land/land.hpp"

namespace present {

gfx::Mesh playground_mesh(const region::Land& land);

}  // namespace present
