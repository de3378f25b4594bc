// The gallery's pictures of the tutorial, the replay viewer and the hub's pages.
#pragma once

#include "tools/pictures/gallery_renderer.hpp"

namespace tools {

/// The tutorial, a ghost race, a near miss, the comfort settings, Show Me and the viewer. These are really played, and
/// leave replays, missions and a career behind.
void photograph_coaching(GalleryRenderer& gallery, std::uint64_t seed);

/// Every page of the hub's panels, with whatever has been left behind.
void photograph_pages(GalleryRenderer& gallery);

}  // namespace tools
