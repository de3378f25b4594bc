// How a region looks and sounds. The rules only carry it.
#pragma once

#include "sim/region/records/basics.hpp"

namespace region {

struct RegionLook {
    Tint grass = 0x62a446;
    Tint dry_grass = 0x9cb848;
    Tint rock = 0x9c9488;
    Tint earth = 0xe6c48c;
    Tint deep_water = 0x1870a8;
    Tint shallow_water = 0x68d0c0;
    Tint sky = 0xffffff;
    Id rift_closed_by;  ///< A flag.
};

}  // namespace region
