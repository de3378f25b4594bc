// The alcove and ceiling details that differ with the corridor's theme, in the space of a right-hand bay. Private to
// present/art.
#pragma once

#include "present/art/corridor/hull.hpp"

namespace art {

/// How far an alcove is set back from the wall.
inline constexpr float alcove_depth = 1;

/// Specimen tanks, valves or furnaces.
void furnish_alcove(MeshBuilder& mesh, Theme theme);
/// Strip lights, branching pipes or loops of tape.
void furnish_ceiling(MeshBuilder& mesh, Theme theme);

}  // namespace art
