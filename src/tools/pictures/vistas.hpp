// Pictures of a region's scenery alone, for the gallery.
#pragma once

#include "tools/pictures/gallery_renderer.hpp"

namespace tools {

/// Writes vista-NAME.png: the view from the start at dawn, noon, dusk and night, then the sights that the region has.
void photograph_vistas(GalleryRenderer& gallery, const region::RegionDef& record);

}  // namespace tools
