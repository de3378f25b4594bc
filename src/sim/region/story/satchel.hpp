// Hoppy's items and bits. It lives as long as the program, so that a reward can be earned in the Corridor. Hears
// ItemsGranted; sends SatchelChanged, Healed, FoodReserved and Progressed.
#pragma once

#include "engine/core/event_bus.hpp"
#include "sim/region/events.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

class Satchel {
public:
    enum class Sale : std::uint8_t { possible, too_dear, owned };

    Satchel(const WorldContent& content, Progress& progress, core::EventBus& bus);
    Satchel(const Satchel&) = delete;
    Satchel& operator=(const Satchel&) = delete;

    Sale sale_of(const ItemDef& item) const;
    /// Does nothing unless the sale is possible.
    void buy(const ItemDef& item);
    /// Eats food if there are `wounds` to heal and no quest needs it, or puts a scarf on or takes it off.
    void use(const ItemDef& item, int wounds);
    /// The food carried that best suits the wounds, and one that a quest needs only if there is no other. Null if there
    /// is none.
    const ItemDef* food_for(int wounds) const;

private:
    void take_in(const ItemsGranted& handed);

    const WorldContent* content_;
    Progress* progress_;
    core::EventBus* bus_;
    core::Subscription handed_;
};

}  // namespace region
