// The gallery's pictures of what lies round a run.
#pragma once

#include "tools/pictures/studio.hpp"

namespace tools {

/// The tutorial, a ghost race, a near miss, the comfort settings, Show Me and the viewer. These are really played, and
/// leave replays, missions and a career behind.
void photograph_coaching(Studio& studio, std::uint64_t seed);

/// Every page of the hub's binders, with whatever has been left behind.
void photograph_pages(Studio& studio);

}  // namespace tools
