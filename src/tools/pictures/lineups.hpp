// The gallery's group photographs of a region's cast.
#pragma once

#include "tools/pictures/gallery_renderer.hpp"

namespace tools {

/// They are captioned, so they are taken only along with the interface.
void photograph_lineups(GalleryRenderer& gallery, const region::WorldContent& content);

}  // namespace tools
