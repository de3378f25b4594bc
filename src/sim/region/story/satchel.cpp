#include "sim/region/story/satchel.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "sim/region/events.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {
namespace {

constexpr std::int64_t most_of_an_item = 999;

/// Returns the change that there was room for.
int add_within(int& held, int change, std::int64_t most) {
    const int before = held;
    held = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{held} + change, 0, most));
    return held - before;
}

bool one_is_enough(const ItemDef& item) {
    return item.kind == ItemKind::gear || item.kind == ItemKind::scarf;
}

}  // namespace

Satchel::Satchel(const WorldContent& content, Progress& progress, core::EventBus& bus)
    : content_(&content),
      progress_(&progress),
      bus_(&bus),
      handed_(bus.subscribe<ItemsGranted>([this](const ItemsGranted& event) { take_in(event); })) {}

Satchel::Sale Satchel::sale_of(const ItemDef& item) const {
    if (count_of(item.id, *progress_) >= (one_is_enough(item) ? 1 : most_of_an_item)) {
        return Sale::owned;
    }
    return item.price > progress_->bits ? Sale::too_dear : Sale::possible;
}

void Satchel::buy(const ItemDef& item) {
    if (sale_of(item) == Sale::possible) {
        const Milestone owned{Milestone::Kind::item_owned, item.id};
        take_in({-item.price, {{item.id, 1}}, one_is_enough(item) ? std::optional(owned) : std::nullopt});
    }
}

void Satchel::use(const ItemDef& item, int wounds) {
    if (count_of(item.id, *progress_) <= 0) {
        return;
    }
    if (item.kind == ItemKind::scarf) {
        progress_->scarf = progress_->scarf == item.id ? Id() : item.id;
        bus_->publish(Progressed{});
    } else if (item.kind == ItemKind::food && wounds > 0) {
        if (const QuestDef* quest = reserved_for(item.id, *content_, *progress_)) {
            bus_->publish(FoodReserved{item.id, quest->id});
            return;
        }
        take_in({.items = {{item.id, -1}}});
        bus_->publish(Healed{item.heals});
    }
}

const ItemDef* Satchel::food_for(int wounds) const {
    const auto drawbacks = [&](const ItemDef& food) {
        const bool reserved = reserved_for(food.id, *content_, *progress_) != nullptr;
        return std::tuple(reserved, std::abs(food.heals - wounds), food.heals);
    };
    const ItemDef* best = nullptr;
    for (const auto& [id, item] : content_->items) {
        const bool at_hand = item.kind == ItemKind::food && count_of(id, *progress_) > 0;
        if (at_hand && (best == nullptr || drawbacks(item) < drawbacks(*best))) {
            best = &item;
        }
    }
    return best;
}

/// Everything changes hands before anyone is told.
void Satchel::take_in(const ItemsGranted& handed) {
    std::vector<SatchelChanged> changes;
    for (const Stack& stack : handed.items) {
        changes.push_back({stack.item, add_within(progress_->items[stack.item], stack.count, most_of_an_item)});
        if (progress_->items[stack.item] == 0) {
            progress_->items.erase(stack.item);
            if (progress_->scarf == stack.item) {
                progress_->scarf.clear();
            }
        }
    }
    changes.push_back({Id(), add_within(progress_->bits, handed.bits, largest_count)});
    std::erase_if(changes, [](const SatchelChanged& each) { return each.change == 0; });
    if (handed.milestone) {
        for (const SatchelChanged& change : changes) {
            progress_->unsaved_payments.push_back({*handed.milestone, change.item, change.change});
        }
    }
    for (const SatchelChanged& change : changes) {
        bus_->publish(change);
    }
    if (!changes.empty()) {
        bus_->publish(Progressed{});
    }
}

}  // namespace region
