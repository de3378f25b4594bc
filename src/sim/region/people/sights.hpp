// What there is for a villager to see of Hoppy in one tick.
#pragma once

#include <span>

#include "sim/region/controls.hpp"
#include "sim/region/events.hpp"
#include "sim/region/records/cast_records.hpp"

namespace region {

class Region;

/// The most remarkable first. `events` are the tick's.
std::vector<Sight> sights_of(const Region& region, const Controls& controls, std::span<const Event> events);

}  // namespace region
