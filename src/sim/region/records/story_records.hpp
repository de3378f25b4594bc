// The records that a story is told in: items, quests and dialogue. Money is counted in bits.
#pragma once

#include "sim/region/records/basics.hpp"

namespace region {

/// `gear` works for as long as it is carried, and a `keepsake` is only for a quest.
enum class ItemKind : std::uint8_t { food, gear, scarf, keepsake };
constexpr auto spellings(ItemKind) {
    return core::words("food", "gear", "scarf", "keepsake");
}

/// One of an item, lying in the world until it is taken.
struct Cache {
    Id id;  ///< Unique among the item's caches.
    Site site;
    Conditions when;
};

struct ItemDef {
    Id id;
    std::string name;
    std::string description;
    ItemKind kind = ItemKind::keepsake;
    Id shape;  ///< Chooses its model and icon. One that has none is drawn as a gem.
    Tint color = 0xffffff;
    Tint trim = 0xffffff;
    Id trail;  ///< Chooses what a scarf leaves in the air behind it, in regions and in the Corridor.
    int price = 0;
    int heals = 0;         ///< For food.
    int extra_health = 0;  ///< For gear.
    int extra_damage = 0;  ///< For gear.
    std::vector<Cache> caches;
};

enum class StepKind : std::uint8_t {
    talk,     ///< To the villager `target`, whose dialogue must `advance` the quest.
    reach,    ///< The spot `target`.
    collect,  ///< Carry `count` of the item `target`.
    defeat,   ///< `count` of the creature `target`.
    deliver,  ///< As `talk`, and `count` of `item` change hands.
    deed,     ///< Hear `count` of the Deed named `target`, about `subject` if that is given.
    flag,     ///< See the flag `target` raised.
};
constexpr auto spellings(StepKind) {
    return core::words("talk", "reach", "collect", "defeat", "deliver", "deed", "flag");
}

struct Step {
    Id id;
    StepKind kind = StepKind::talk;
    std::string text;  ///< The objective, for the tracker.
    Id target;
    Id item;
    Id subject;
    int count = 1;
    bool in_one_run = false;  ///< A deed's count starts again with each run.
};

struct Reward {
    int bits = 0;
    std::vector<Stack> items;
    std::vector<Move> moves;  ///< Hoppy has them for as long as the quest is done.
};

struct QuestDef {
    Id id;
    std::string title;
    std::string summary;
    std::string epilogue;  ///< What the journal says once it is done.
    bool main = false;
    Id giver;  ///< A villager whose dialogue starts it. With none it starts as soon as it is available.
    std::vector<Id> prerequisites;
    std::vector<Step> steps;
    Reward reward;
};

/// What happens as a line is spoken.
struct Outcome {
    Id start;    ///< A quest.
    Id advance;  ///< A quest that is at a step to talk or deliver to this villager.
    Id flag;     ///< Raised for good.
    std::vector<Stack> give;
    bool heal = false;
    bool shop = false;  ///< Opens when the conversation ends.
};

struct Choice {
    std::string text;
    Conditions when;
    Id next;  ///< Empty to end the conversation.
};

struct Line {
    Id id;
    std::string speaker;  ///< Empty for the villager.
    std::string text;
    Id emote;
    Outcome outcome;
    std::vector<Choice> choices;
    Id next;  ///< Followed when no choice is on offer. Empty to end the conversation.
};

struct Opening {
    Conditions when;
    Id line;
};

struct DialogueDef {
    Id id;
    std::vector<Opening> openings;  ///< The first that holds is used. The last must have no conditions.
    std::vector<Line> lines;
};

}  // namespace region
