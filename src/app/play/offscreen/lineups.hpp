// The gallery's group photographs of a region's cast.
#pragma once

#include "app/play/offscreen/studio.hpp"

namespace app {

/// They are captioned, so they are taken only along with the interface.
void photograph_lineups(Studio& studio, const region::Almanac& almanac);

}  // namespace app
