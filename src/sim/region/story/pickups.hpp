// What lies about to be picked up by walking into it: caches, and what monsters drop. Hears MonsterDefeated; sends
// ItemsGranted, PickedUp and Progressed. Metres.
#pragma once

#include "engine/core/event_bus.hpp"
#include "sim/region/land/land.hpp"
#include "sim/region/positions.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

struct Pickup {
    int id = 0;
    const ItemDef* item = nullptr;  ///< Null for bits.
    int count = 1;
    vec3 position{0};
    bool dropped = false;  ///< By a monster. It does not last, as a cache does.
    float age = 0;         ///< Seconds since it appeared.
};

class Pickups {
public:
    Pickups(const WorldContent& content, Progress& progress, const Land& land, core::EventBus& bus);
    Pickups(const Pickups&) = delete;
    Pickups& operator=(const Pickups&) = delete;

    void step(const Positions& seen);

    std::span<const Pickup> pickups() const { return pickups_; }

private:
    /// A cache of this region. Its find has its index for an id.
    struct PlacedCache {
        const ItemDef* item;
        const Cache* cache;
        Id key;  ///< As in `Progress::taken`.
        vec3 position;
        bool shown = false;
    };

    /// Makes a find of each cache that is untaken and whose conditions hold, and withdraws the others.
    void show_caches();
    void spill(const CreatureDef& creature, vec3 position);
    void drop(const ItemDef* item, int count, vec3 from);
    void pick_up(const Pickup& find);

    const WorldContent* content_;
    Progress* progress_;
    const Land* land_;
    core::EventBus* bus_;
    std::vector<PlacedCache> hoards_;
    std::vector<Pickup> pickups_;
    int next_id_ = 0;
    /// Chances add up until they make a whole item, so that bad luck never stalls a quest.
    std::map<const Drop*, float> luck_;
    core::Subscription defeated_;
};

}  // namespace region
