// The gallery's pictures of a region being played: its HUD, a conversation, a fight and each menu.
#pragma once

#include "tools/pictures/gallery_renderer.hpp"

namespace tools {

/// Plays a new game in the region `id`. A picture whose subject the region lacks is left out.
void photograph_region_screens(GalleryRenderer& gallery, const region::Id& id);

}  // namespace tools
