// The records of those who live in a region: villagers and creatures. Metres, m/s and seconds; hours run from 0 to 24.
#pragma once

#include "sim/region/records/basics.hpp"
#include "sim/region/records/fight_records.hpp"

namespace region {

enum class Hair : std::uint8_t { bald, cropped, bun, braids, wild };
constexpr auto spellings(Hair) {
    return core::words("bald", "cropped", "bun", "braids", "wild");
}
enum class Hat : std::uint8_t { none, cap, straw, hood, helmet, nightcap, fur_hood, bobble };
constexpr auto spellings(Hat) {
    return core::words("none", "cap", "straw", "hood", "helmet", "nightcap", "fur_hood", "bobble");
}
enum class Garment : std::uint8_t { tunic, apron, dress, coat, parka };
constexpr auto spellings(Garment) {
    return core::words("tunic", "apron", "dress", "coat", "parka");
}
enum class Load : std::uint8_t { none, rod, broom, basket, books, sack, tools, lantern };
constexpr auto spellings(Load) {
    return core::words("none", "rod", "broom", "basket", "books", "sack", "tools", "lantern");
}
enum class Bearing : std::uint8_t { easy, brisk, stooped, swaggering, skipping };
constexpr auto spellings(Bearing) {
    return core::words("easy", "brisk", "stooped", "swaggering", "skipping");
}

/// How a villager is built and dressed, which only views read.
struct Looks {
    Id figure;  ///< A figure made specially, such as "kern", in place of all the rest.
    float height = 1.7f;
    float girth = 1;
    Bearing bearing = Bearing::easy;
    Hair hair = Hair::cropped;
    Hat hat = Hat::none;
    Garment garment = Garment::tunic;
    Load load = Load::none;  ///< Carried on the back.
    bool beard = false;
    bool glasses = false;
    bool goggles = false;
    Tint skin = 0xe0ac84;
    Tint hair_color = 0x503420;
    Tint cloth = 0x4878a8;
    Tint trim = 0xe8d8a8;
};

/// Where a villager goes at `hour`, to potter about until the next errand.
struct Errand {
    float hour = 0;
    Site site;
    Id emote;  ///< Played now and then while there.
};

/// A villager's answer to one of Hoppy's emotes.
struct Answer {
    Id to;  ///< Empty for any emote that has no answer of its own.
    Id emote;
    std::string text;
};

/// What a villager may see Hoppy do. `passing` is only coming near.
enum class Sight : std::uint8_t {
    passing,
    sprint,
    swing,
    victory,
    glide,
    swim,
    climb,
    burrow,
    ride,
    carry,
    push,
    success
};
constexpr auto spellings(Sight) {
    return core::words("passing", "sprint", "swing", "victory", "glide", "swim", "climb", "burrow", "ride", "carry",
                       "push", "success");
}

struct Notice {
    Sight of = Sight::passing;
    Conditions when;
    Id emote;
    std::string text;
};

struct VillagerDef {
    Id id;
    std::string name;
    std::string title;
    Looks looks;
    float pace = 1.2f;
    std::vector<Errand> routine;  ///< At least one, by rising hour, all in one region.
    Id dialogue;
    std::vector<Answer> answers;
    std::vector<Notice> notices;
    std::vector<Id> sells;
};

/// How a creature gets about in a fight, and which attacks it has if its record lists none.
enum class Tactic : std::uint8_t { melee, ranged, swarm, charger, guardian };
constexpr auto spellings(Tactic) {
    return core::words("melee", "ranged", "swarm", "charger", "guardian");
}

struct Drop {
    Id item;
    float chance = 1;
};

/// Where a creature lives. Those that fall come back once Hoppy has been away, for as long as `when` holds.
struct Den {
    Site site;
    int count = 1;
    Conditions when;
};

struct CreatureDef {
    Id id;
    std::string name;
    Id figure;  ///< Chooses its view. One that the art lacks is drawn as a labelled box.
    Tactic tactic = Tactic::melee;
    float radius = 0.45f;
    float height = 1.4f;
    int health = 6;
    int damage = 1;
    float speed = 3.5f;
    float reach = 1.8f;     ///< From which it attacks.
    float windup = 0.7f;    ///< The warning before each attack.
    float recovery = 0.8f;  ///< The opening after one.
    float aggro = 10;       ///< From which it notices Hoppy.
    float leash = 25;       ///< From its den, at which it gives up.
    int bits = 0;           ///< The money that it drops.
    std::vector<Drop> drops;
    std::vector<Den> dens;
    float turn_rate = 8;        ///< rad/s, between its attacks.
    std::vector<Phase> phases;  ///< By falling `below`. With none, it has those of its tactic.
};

}  // namespace region
