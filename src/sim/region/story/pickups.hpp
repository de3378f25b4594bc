// What lies about to be picked up by walking into it: caches, and what monsters drop. What is taken goes to the story.
// Appends PickedUp and Progressed. Metres.
#pragma once

#include "sim/region/land/land.hpp"
#include "sim/region/positions.hpp"
#include "sim/region/story/story.hpp"

namespace region {

struct Pickup {
    int id = 0;
    const ItemDef* item = nullptr;  ///< Null for bits.
    int count = 1;
    vec3 position{0};
    bool dropped = false;  ///< By a monster. It does not last, as a cache does.
    float age = 0;         ///< Seconds since it appeared.
    const Cache* cache = nullptr;
};

class Pickups {
public:
    /// Both must outlive this.
    Pickups(Story& story, const Land& land);

    void step(const Positions& positions, Events& events);
    /// For a creature that was defeated there.
    void drop_loot(const CreatureDef& creature, vec3 position);

    std::span<const Pickup> pickups() const { return pickups_; }

private:
    /// A cache of this region. Its pickup has its index for an id.
    struct PlacedCache {
        const ItemDef* item;
        const Cache* cache;
        Id key;  ///< As in `Progress::taken`.
        vec3 position;
        bool shown = false;
    };

    /// Makes a pickup of each cache that is untaken and whose conditions hold, and withdraws the others.
    void show_caches();
    void drop(const ItemDef* item, int count, vec3 from);
    void pick_up(const Pickup& pickup, Events& events);

    Story* story_;
    const Land* land_;
    std::vector<PlacedCache> caches_;
    std::vector<Pickup> pickups_;
    int next_id_ = 0;
    /// Chances add up until they make a whole item, so that bad luck never stalls a quest.
    std::map<const Drop*, float> luck_;
};

}  // namespace region
