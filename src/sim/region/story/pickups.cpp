#include "sim/region/story/pickups.hpp"

#include <algorithm>

#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {
namespace {

constexpr float pickup_range = 1.3f;
constexpr float pickup_height = 2;
constexpr float loot_radius = 0.9f;
/// The golden angle, so that drops in a row never land together.
constexpr float loot_turn = 2.4f;
/// Seconds for which a drop is seen before it can be taken, and after which it is gone.
constexpr float drop_settles = 0.5f;
constexpr float drop_lasts = 180;
/// Half way to the first item, so that a chance of a half pays at once.
constexpr float first_luck = 0.5f;

}  // namespace

Pickups::Pickups(Story& story, const Land& land) : story_(&story), land_(&land) {
    for (const auto& [id, item] : story.content->items) {
        for (const Cache& cache : item.caches) {
            if (const Spot* spot = land.find_spot(cache.site.spot)) {
                const vec3 place = spot->way ? *land.place_of(cache.site) : land.on_ground(*land.locate(cache.site));
                caches_.push_back({&item, &cache, id + "/" + cache.id, place});
            }
        }
    }
    next_id_ = static_cast<int>(caches_.size());
    show_caches();
}

void Pickups::step(const Positions& positions, Events& events) {
    show_caches();
    for (Pickup& pickup : pickups_) {
        pickup.age += static_cast<float>(core::tick_seconds);
    }
    std::erase_if(pickups_, [](const Pickup& pickup) { return pickup.dropped && pickup.age > drop_lasts; });

    const auto in_range = std::ranges::find_if(pickups_, [&](const Pickup& pickup) {
        const bool settled = !pickup.dropped || pickup.age >= drop_settles;
        const bool level = std::abs(pickup.position.y - positions.hero.position.y) <= pickup_height;
        return settled && level && ground_distance(pickup.position, positions.hero.position) <= pickup_range;
    });
    if (in_range != pickups_.end()) {
        const Pickup taken = *in_range;
        pickups_.erase(in_range);
        pick_up(taken, events);
    }
}

void Pickups::show_caches() {
    int id = 0;
    for (PlacedCache& placed : caches_) {
        const bool due = !story_->progress->taken.contains(placed.key) &&
                         hold(placed.cache->when, *story_->content, *story_->progress);
        if (due && !placed.shown) {
            pickups_.push_back({.id = id, .item = placed.item, .position = placed.position, .cache = placed.cache});
        } else if (!due && placed.shown) {
            std::erase_if(pickups_, [id](const Pickup& pickup) { return pickup.id == id; });
        }
        placed.shown = due;
        ++id;
    }
}

void Pickups::drop_loot(const CreatureDef& creature, vec3 position) {
    if (creature.bits > 0) {
        drop(nullptr, creature.bits, position);
    }
    for (const Drop& each : creature.drops) {
        float& luck = luck_.try_emplace(&each, first_luck).first->second;
        luck += each.chance;
        if (luck >= 1) {
            luck -= 1;
            drop(&story_->content->items.at(each.item), 1, position);
        }
    }
}

void Pickups::drop(const ItemDef* item, int count, vec3 from) {
    const int id = next_id_++;
    const vec2 place = land_->nearest_open(plan_of(from) + heading(loot_turn * static_cast<float>(id)) * loot_radius);
    pickups_.push_back({.id = id, .item = item, .count = count, .position = land_->on_ground(place), .dropped = true});
}

void Pickups::pick_up(const Pickup& pickup, Events& events) {
    Grant grant =
        pickup.item == nullptr ? Grant{.bits = pickup.count} : Grant{.items = {{pickup.item->id, pickup.count}}};
    if (!pickup.dropped) {
        const Id& cache = caches_[static_cast<std::size_t>(pickup.id)].key;
        story_->progress->taken.insert(cache);
        grant.milestone = {Milestone::Kind::cache_taken, cache};
    }
    events.emplace_back(PickedUp{pickup.position});
    story_->grant(grant, events);
    events.emplace_back(Progressed{});
}

}  // namespace region
