// All that a region's systems say to one another, and to views and sounds, on the EventBus. Delivery is immediate.
// Places are in metres and yaws in radians; a monster is named by the `id` of its Foe.
#pragma once

#include <optional>

#include "region/progress.hpp"

namespace region {

// Exploring

struct LandmarkFound {
    Id spot;
};

/// Every tick that Hoppy is within a spot.
struct SpotReached {
    Id spot;
};

struct Emoted {
    Id emote;
};

/// A line in a bubble, which stops nobody.
struct Remarked {
    Id villager;  ///< Empty for the companion.
    std::string text;
};

// Talking

struct ConversationStarted {
    Id villager;
};

struct LineSpoken {
    Id villager;
    Id emote;
};

struct ConversationEnded {
    Id villager;
    bool shop = false;
};

// Quests

/// Something done elsewhere, such as in the Corridor, that a quest may count.
struct Deed {
    Id name;
    Id subject;
    int amount = 1;
};

/// A run down the Corridor has begun whose deeds will count.
struct RunBegan {};

struct QuestAccepted {
    Id quest;
};

/// A villager has heard what a quest's step had to tell them.
struct Reported {
    Id quest;
    Id villager;
};

struct QuestStarted {
    Id quest;
};

/// A step has been counted toward, or finished.
struct QuestAdvanced {
    Id quest;
    Id step;
    int count = 0;
    bool step_done = false;
};

struct QuestCompleted {
    Id quest;
};

// Belongings

/// Asks the satchel to take these in, or to give them up where the numbers are below zero.
struct Handed {
    int bits = 0;
    std::vector<Stack> items;
    std::optional<Milestone> milestone;  ///< What it is for, if that can happen only once.
};

/// What the satchel did about it. `item` is empty for bits.
struct SatchelChanged {
    Id item;
    int change = 0;
};

struct PickedUp {
    vec3 position{0};
};

/// Asks for health to be given back.
struct Nourished {
    int health = 0;
};

/// Progress has changed in a way that is worth saving at once.
struct Progressed {};

// Fighting

/// A blow over a wedge of ground, which lands on whoever of the other side stands in it.
struct Blow {
    vec3 origin{0};
    float yaw = 0;
    float reach = 0;
    float arc = 0;  ///< Either side of `yaw`.
    int damage = 0;
    float knockback = 0;  ///< m/s.
};

struct HeroSwung {
    Blow blow;
    int combo = 0;  ///< 0 to 2.
};

struct CompanionBit {
    Blow blow;
};

struct MonsterAlerted {
    int monster = 0;
    vec3 position{0};
};

struct MonsterWoundUp {
    int monster = 0;
    vec3 position{0};
};

/// A missile has been thrown, or a charge has set off.
struct MonsterLoosed {
    int monster = 0;
    vec3 position{0};
};

struct MonsterStruck {
    int monster = 0;
    Blow blow;
    bool thrown = false;  ///< A missile has come down at the blow's origin, flying along its yaw.
};

/// A charge has ended against something solid.
struct MonsterCrashed {
    int monster = 0;
    vec3 position{0};
};

/// A guardian has begun its second phase.
struct MonsterEnraged {
    int monster = 0;
    vec3 position{0};
};

struct MonsterHurt {
    int monster = 0;
    vec3 position{0};
    int damage = 0;
    bool by_hero = true;
};

struct MonsterDefeated {
    int monster = 0;
    Id creature;
    vec3 position{0};
};

enum class Defence : std::uint8_t { none, dodged, blocked, parried };

/// A monster's blow reached Hoppy.
struct HeroStruck {
    int monster = 0;
    Defence defence = Defence::none;
    int damage = 0;
};

struct HeroDodged {};
struct HeroJumped {};

struct HeroHealed {
    int health = 0;
};

struct HeroFell {};
/// At the region's start, whole, with everything kept.
struct HeroWoke {};

}  // namespace region
