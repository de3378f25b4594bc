// Reads how a region looks.
#include "data/content/region/read_fields.hpp"
#include "data/content/region/readers.hpp"

namespace content {

void take_look(const Field& field, region::RegionLook& look) {
    take_tint(field["grass"], look.grass);
    take_tint(field["dry_grass"], look.dry_grass);
    take_tint(field["rock"], look.rock);
    take_tint(field["earth"], look.earth);
    take_tint(field["deep_water"], look.deep_water);
    take_tint(field["shallow_water"], look.shallow_water);
    take_tint(field["sky"], look.sky);
    take(field["rift_closed_by"], look.rift_closed_by);
}

}  // namespace content
