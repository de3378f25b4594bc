// The villagers of a region, walking their routines. Hears ConversationStarted, LineSpoken, ConversationEnded and
// Emoted; sends Remarked. Metres.
#pragma once

#include "core/event_bus.hpp"
#include "region/almanac/almanac.hpp"
#include "region/land/land.hpp"
#include "region/sightings.hpp"

namespace region {

struct Villager {
    const VillagerDef* record = nullptr;
    physics::CharacterState body;
    std::optional<vec3> look_at;
    Id emote;              ///< The last that was begun.
    int emotes_begun = 0;  ///< A view starts `emote` when this changes.
    bool talking = false;
};

class Village {
public:
    /// Each begins where the routine has them at `hour`.
    Village(const Almanac& almanac, const Land& land, core::EventBus& bus, float hour);

    void step(const Sightings& seen);

    /// Always the same people in the same order.
    std::span<const Villager> villagers() const;
};

}  // namespace region
