// All that the regions remember between visits. storage::GameState owns the one copy, and lends it to the systems.
// Ids of content that has since gone stay in it unread, and count again if the content comes back.
#pragma once

#include <set>

#include "region/almanac/basics.hpp"

namespace region {

struct QuestProgress {
    Id step;
    int count = 0;  ///< Toward that step.
    bool done = false;

    bool operator==(const QuestProgress&) const = default;
};

/// How one region was left. Metres and radians.
struct Visit {
    vec2 at{0};
    float yaw = 0;
    float hour = 0;  ///< 0 to 24.
    int wounds = 0;  ///< Health lost.

    bool operator==(const Visit&) const = default;
};

struct Progress {
    ById<QuestProgress> quests;  ///< Those taken up.
    Id tracked;
    ById<int> items;
    int bits = 0;
    Id scarf;                ///< The item worn, in both places. Empty for Hoppy's own.
    std::set<Id> landmarks;  ///< Those found.
    std::set<Id> taken;      ///< Caches, as "item/cache".
    std::set<Id> flags;
    ById<Visit> visits;  ///< By region.

    bool operator==(const Progress&) const = default;
};

}  // namespace region
