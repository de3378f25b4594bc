// The gallery's group photographs of a region's cast.
#pragma once

#include "tools/pictures/studio.hpp"

namespace tools {

/// They are captioned, so they are taken only along with the interface.
void photograph_lineups(Studio& studio, const region::Almanac& almanac);

}  // namespace tools
