// All that the regions remember between visits. saves::GameState owns the one copy, and lends it to the systems.
// Ids of content that has since gone stay in it unread, and count again if the content comes back.
#pragma once

#include <set>

#include "sim/region/records/basics.hpp"

namespace region {

/// More bits, items or deeds than play can earn, and few enough that the rules can add to it.
inline constexpr int largest_count = 999'999;

struct QuestProgress {
    Id step;
    int count = 0;  ///< Toward that step.
    bool done = false;

    bool operator==(const QuestProgress&) const = default;
};

/// When a first visit begins.
inline constexpr float first_hour = 8;

/// How one region was left. Metres and radians.
struct Visit {
    vec2 at{0};
    float yaw = 0;
    float hour = 0;  ///< 0 to 24.
    int wounds = 0;  ///< Health lost.

    bool operator==(const Visit&) const = default;
};

/// Something that happens once in a save, and so is paid for once.
struct Milestone {
    enum class Kind : std::uint8_t { quest_started, step_done, cache_taken, flag_raised, item_owned };

    Kind kind = Kind::quest_started;
    Id id;    ///< Of the quest, the cache, the flag or the item.
    Id step;  ///< For `step_done`.

    bool operator==(const Milestone&) const = default;
};

/// What came into the satchel at a milestone, or left it.
struct Payment {
    Milestone milestone;
    Id item;  ///< Empty for bits.
    int change = 0;

    bool operator==(const Payment&) const = default;
};

/// A run through a race: where the feet were at its start, and every `ghost_period` ticks after.
struct RaceRun {
    int ticks = 0;
    std::vector<vec3> places;

    bool operator==(const RaceRun&) const = default;
};

inline constexpr int ghost_period = 12;
/// Ticks. A race that takes longer is given up.
inline constexpr int longest_race = 60 * 240;

struct Progress {
    ById<QuestProgress> quests;  ///< Those taken up.
    Id tracked;
    ById<int> items;
    int bits = 0;
    Id scarf;                ///< The item worn, in both places. Empty for Hoppy's own.
    std::set<Id> landmarks;  ///< Those found.
    std::set<Id> taken;      ///< Caches, as "item/cache".
    std::set<Id> flags;
    ById<Visit> visits;   ///< By region.
    Id region;            ///< The one that Hoppy was last in.
    ById<RaceRun> races;  ///< The best of each, by script.
    /// Those since the last save, which takes back any that another copy of the game has made too. Never stored.
    std::vector<Payment> unsaved_payments;

    bool operator==(const Progress&) const = default;
};

}  // namespace region
