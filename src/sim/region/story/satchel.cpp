#include "sim/region/story/satchel.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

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

Satchel::Sale Satchel::sale_of(const ItemDef& item) const {
    if (count_of(item.id, *progress_) >= (one_is_enough(item) ? 1 : most_of_an_item)) {
        return Sale::owned;
    }
    return item.price > progress_->bits ? Sale::too_dear : Sale::possible;
}

std::optional<Grant> Satchel::purchase_of(const ItemDef& item) const {
    if (sale_of(item) != Sale::possible) {
        return std::nullopt;
    }
    const Milestone owned{Milestone::Kind::item_owned, item.id};
    return Grant{-item.price, {{item.id, 1}}, one_is_enough(item) ? std::optional(owned) : std::nullopt};
}

int Satchel::use(const ItemDef& item, int wounds, Events& events) {
    if (count_of(item.id, *progress_) <= 0) {
        return 0;
    }
    if (item.kind == ItemKind::scarf) {
        progress_->scarf = progress_->scarf == item.id ? Id() : item.id;
        events.emplace_back(Progressed{});
    }
    if (item.kind != ItemKind::food || wounds <= 0) {
        return 0;
    }
    if (const QuestDef* quest = reserved_for(item.id, *content_, *progress_)) {
        events.emplace_back(FoodReserved{item.id, quest->id});
        return 0;
    }
    apply({.items = {{item.id, -1}}}, events);
    return item.heals;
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

std::vector<Id> Satchel::apply(const Grant& grant, Events& events) {
    std::vector<SatchelChanged> changes;
    for (const Stack& stack : grant.items) {
        changes.push_back({stack.item, add_within(progress_->items[stack.item], stack.count, most_of_an_item)});
        if (progress_->items[stack.item] == 0) {
            progress_->items.erase(stack.item);
            if (progress_->scarf == stack.item) {
                progress_->scarf.clear();
            }
        }
    }
    changes.push_back({Id(), add_within(progress_->bits, grant.bits, largest_count)});
    std::erase_if(changes, [](const SatchelChanged& each) { return each.change == 0; });
    std::vector<Id> gained;
    for (const SatchelChanged& change : changes) {
        if (grant.milestone) {
            progress_->unsaved_payments.push_back({*grant.milestone, change.item, change.change});
        }
        if (change.change > 0 && !change.item.empty()) {
            gained.push_back(change.item);
        }
        events.emplace_back(change);
    }
    if (!changes.empty()) {
        events.emplace_back(Progressed{});
    }
    return gained;
}

}  // namespace region
