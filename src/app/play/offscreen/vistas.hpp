// Pictures of a region's scenery alone, for the gallery.
#pragma once

#include "app/play/offscreen/studio.hpp"

namespace app {

/// Writes vista-NAME.png: the view from the start at dawn, noon, dusk and night, then the sights that the region has.
void photograph_vistas(Studio& studio, const region::RegionDef& record);

}  // namespace app
