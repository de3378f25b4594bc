// What hangs on the corridor's walls between two ribs. Metres: the wall is z = 0 and faces +Z, and the floor is y = 0.
#pragma once

#include "art/corridor.hpp"

namespace art {

/// How far each wall stands from the middle of the corridor.
inline constexpr float wall_x = 5;

Mesh wall_dressing(Dressing dressing, Color accent, unsigned seed);

}  // namespace art
