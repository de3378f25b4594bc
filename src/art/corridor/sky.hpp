// Space, as seen through the ship's windows and from a boss's arena. Metres, to be centred on the camera.
#pragma once

#include "art/corridor/theme.hpp"

namespace art {

struct Sky {
    Mesh dome;    ///< Nebulae, stars and the planet's ring. Dead ahead it is the colour of the fog.
    Mesh worlds;  ///< The planet and its moon.
};

Sky build_sky(Theme theme);

}  // namespace art
