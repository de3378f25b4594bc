#include "sim/region/story/pickups.hpp"

#include <algorithm>

#include "sim/region/events.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {
namespace {

constexpr float grasp = 1.3f;
constexpr float spill_radius = 0.9f;
/// The golden angle, so that drops in a row never land together.
constexpr float spill_turn = 2.4f;
/// Seconds for which a drop is seen before it can be taken, and after which it is gone.
constexpr float drop_settles = 0.5f;
constexpr float drop_lasts = 180;
/// Half way to the first item, so that a chance of a half pays at once.
constexpr float beginners_luck = 0.5f;

}  // namespace

Pickups::Pickups(const WorldContent& content, Progress& progress, const Land& land, core::EventBus& bus)
    : content_(&content), progress_(&progress), land_(&land), bus_(&bus) {
    for (const auto& [id, item] : content.items) {
        for (const Cache& cache : item.caches) {
            if (const std::optional<vec2> place = land.locate(cache.site)) {
                hoards_.push_back({&item, &cache, id + "/" + cache.id, land.on_ground(*place)});
            }
        }
    }
    next_id_ = static_cast<int>(hoards_.size());
    defeated_ = bus.subscribe<MonsterDefeated>([this](const MonsterDefeated& event) {
        if (const auto creature = content_->creatures.find(event.creature); creature != content_->creatures.end()) {
            spill(creature->second, event.position);
        }
    });
    show_caches();
}

void Pickups::step(const Positions& seen) {
    show_caches();
    for (Pickup& find : pickups_) {
        find.age += static_cast<float>(core::tick_seconds);
    }
    std::erase_if(pickups_, [](const Pickup& find) { return find.dropped && find.age > drop_lasts; });

    const auto in_grasp = std::ranges::find_if(pickups_, [&](const Pickup& find) {
        const bool settled = !find.dropped || find.age >= drop_settles;
        return settled && ground_distance(find.position, seen.hero.position) <= grasp;
    });
    if (in_grasp != pickups_.end()) {
        const Pickup taken = *in_grasp;
        pickups_.erase(in_grasp);
        pick_up(taken);
    }
}

void Pickups::show_caches() {
    int id = 0;
    for (PlacedCache& hoard : hoards_) {
        const bool due = !progress_->taken.contains(hoard.key) && hold(hoard.cache->when, *content_, *progress_);
        if (due && !hoard.shown) {
            pickups_.push_back({.id = id, .item = hoard.item, .position = hoard.position});
        } else if (!due && hoard.shown) {
            std::erase_if(pickups_, [id](const Pickup& find) { return find.id == id; });
        }
        hoard.shown = due;
        ++id;
    }
}

void Pickups::spill(const CreatureDef& creature, vec3 position) {
    if (creature.bits > 0) {
        drop(nullptr, creature.bits, position);
    }
    for (const Drop& each : creature.drops) {
        float& luck = luck_.try_emplace(&each, beginners_luck).first->second;
        luck += each.chance;
        if (luck >= 1) {
            luck -= 1;
            drop(&content_->items.at(each.item), 1, position);
        }
    }
}

void Pickups::drop(const ItemDef* item, int count, vec3 from) {
    const int id = next_id_++;
    const vec2 place = land_->nearest_open(plan_of(from) + heading(spill_turn * static_cast<float>(id)) * spill_radius);
    pickups_.push_back({.id = id, .item = item, .count = count, .position = land_->on_ground(place), .dropped = true});
}

void Pickups::pick_up(const Pickup& find) {
    ItemsGranted handed =
        find.item == nullptr ? ItemsGranted{.bits = find.count} : ItemsGranted{.items = {{find.item->id, find.count}}};
    if (!find.dropped) {
        const Id& cache = hoards_[static_cast<std::size_t>(find.id)].key;
        progress_->taken.insert(cache);
        handed.milestone = {Milestone::Kind::cache_taken, cache};
    }
    bus_->publish(PickedUp{find.position});
    bus_->publish(handed);
    bus_->publish(Progressed{});
}

}  // namespace region
