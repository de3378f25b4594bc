// What lies about to be picked up by walking into it: caches, and what monsters drop. Hears MonsterDefeated; sends
// Handed, PickedUp and Progressed. Metres.
#pragma once

#include "core/event_bus.hpp"
#include "region/almanac/almanac.hpp"
#include "region/land/land.hpp"
#include "region/progress.hpp"
#include "region/sightings.hpp"

namespace region {

struct Find {
    int id = 0;
    const ItemDef* item = nullptr;  ///< Null for bits.
    int count = 1;
    vec3 position{0};
};

class Finds {
public:
    Finds(const Almanac& almanac, Progress& progress, const Land& land, core::EventBus& bus);

    void step(const Sightings& seen);

    std::span<const Find> finds() const;
};

}  // namespace region
