// Space, as seen through the ship's windows and from a boss's arena. Metres, to be centred on the camera.
#pragma once

#include "art/corridor/theme.hpp"

namespace art {

/// The planet and its moon, and then a dome of nebulae and stars that is the colour of the fog dead ahead. It is in
/// slices, as a window shows only one or two.
using Sky = std::vector<Mesh>;

Sky build_sky(Theme theme);

}  // namespace art
