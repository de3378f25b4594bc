// Hoppy's items and bits, which it keeps in the Progress. Appends SatchelChanged, FoodReserved and Progressed.
#pragma once

#include <optional>

#include "sim/region/events.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

/// Bits and items for the satchel to take in, or to give up where the numbers are below zero.
struct Grant {
    int bits = 0;
    std::vector<Stack> items;
    std::optional<Milestone> milestone;  ///< What it is for, if that can happen only once.
};

class Satchel {
public:
    enum class Sale : std::uint8_t { possible, too_dear, owned };

    Satchel(const WorldContent& content, Progress& progress) : content_(&content), progress_(&progress) {}

    Sale sale_of(const ItemDef& item) const;
    /// The price and the item. Empty unless the sale is possible.
    std::optional<Grant> purchase_of(const ItemDef& item) const;
    /// Returns the items of which more are now carried.
    std::vector<Id> apply(const Grant& grant, Events& events);
    /// Eats food if there are `wounds` to heal and no quest needs it, or puts a scarf on or takes it off. Returns the
    /// health that it restores.
    int use(const ItemDef& item, int wounds, Events& events);
    /// The food carried that best suits the wounds, and one that a quest needs only if there is no other. Null if there
    /// is none.
    const ItemDef* food_for(int wounds) const;

private:
    const WorldContent* content_;
    Progress* progress_;
};

}  // namespace region
