// Whole fights between a creature and one of several kinds of player, and their figures. Half hearts and ticks.
#pragma once

#include <cstdint>
#include <string>

#include "engine/core/ticks.hpp"
#include "sim/region/records/cast_records.hpp"

namespace region::sample {

/// A masher closes in and swings. A turtle holds block, and swings while the monster recovers or reels. Both eat when
/// low. The rest are `referee::fight`: exact, with a timing error of 60 ms, and with one of 110 ms.
enum class Player : std::uint8_t { masher, turtle, watchful, person, clumsy };
constexpr auto spellings(Player) {
    return core::words("masher", "turtle", "watchful", "person", "clumsy");
}

struct Bout {
    bool won = false;
    bool fell = false;
    int damage = 0;
    core::Ticks ticks = 0;
    float foe_health = 0;  ///< The share that was left.
};

struct Tally {
    int bouts = 0;
    int wins = 0;
    int defeats = 0;
    int damage = 0;
    int worst_damage = 0;
    core::Ticks ticks = 0;
    core::Ticks shortest = 0;
    core::Ticks longest = 0;
    float foe_health = 0;

    void add(const Bout& bout);
    std::string summary() const;
};

/// With no gear, food or companion. `start` chooses where Hoppy begins, how low is low, and the errors.
Bout bout_in_paddock(CreatureDef foe, int count, Player player, int start);

/// At a shipped creature's first den in the Meadow, with the companion. Equipped is with every piece of gear in the
/// game and two of the best meal.
Bout bout_at_home(const Id& id, Player player, bool equipped, int start);

}  // namespace region::sample
