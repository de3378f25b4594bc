// Space, as seen through the ship's windows and from a boss's arena. Metres, to be centred on the camera.
#pragma once

#include <array>

#include "present/art/corridor/theme.hpp"

namespace art {

/// The planet and its moon, and then a dome of nebulae and stars that is the colour of the fog dead ahead.
using Sky = std::array<Mesh, 2>;

Sky build_sky(Theme theme);

}  // namespace art
