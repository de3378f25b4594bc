// What happened in a region or to the story. The rules append these to a list, in order, and a driver publishes them
// for views, sounds and the trace. Places are in metres and yaws in radians; a monster is named by the `id` of its Foe.
#pragma once

#include <array>
#include <variant>
#include <vector>

#include "sim/region/records/basics.hpp"

namespace region {

// Each event's `names` are its own, then those of its fields in order, as traces spell them.

// Exploring

/// Before anything else of a visit.
struct RegionEntered {
    static constexpr std::array names{"region_entered", "region"};
    Id region;
};

struct LandmarkFound {
    static constexpr std::array names{"landmark_found", "spot"};
    Id spot;
};

struct Emoted {
    static constexpr std::array names{"emoted", "emote"};
    Id emote;
};

/// A line in a bubble, which stops nobody.
struct Remarked {
    static constexpr std::array names{"remarked", "villager", "text"};
    Id villager;  ///< Empty for the companion.
    std::string text;
};

/// Hoppy has been put somewhere else in this region, by a door or by fast travel.
struct HeroArrived {
    static constexpr std::array names{"hero_arrived", "spot"};
    Id spot;
};

/// The visit is over, and the next begins in that region. It is this one again if its land has changed.
struct Departed {
    static constexpr std::array names{"departed", "region"};
    Id region;  ///< Empty for the Corridor.
};

// Getting about

/// One who is `floundering` cannot swim, and paddles back to the shallows. `mantling` is over the top of a climb.
enum class Motion : std::uint8_t { on_foot, gliding, swimming, floundering, climbing, mantling, burrowing, riding };
constexpr auto spellings(Motion) {
    return core::words("on_foot", "gliding", "swimming", "floundering", "climbing", "mantling", "burrowing", "riding");
}

struct MotionChanged {
    static constexpr std::array names{"motion_changed", "from", "to", "position"};
    Motion from = Motion::on_foot;
    Motion to = Motion::on_foot;
    vec3 position{0};
};

struct MoveGranted {
    static constexpr std::array names{"move_granted", "move"};
    Move move = Move::glide;
};

// Scripts. A thing is named by its index in `Scripts::things`.

enum class Handling : std::uint8_t { used, refused, lifted, set_down, placed, sent_home };
constexpr auto spellings(Handling) {
    return core::words("used", "refused", "lifted", "set_down", "placed", "sent_home");
}

struct ThingHandled {
    static constexpr std::array names{"thing_handled", "thing", "id", "how", "position"};
    int thing = 0;
    Id id;
    Handling how = Handling::used;
    vec3 position{0};
};

/// Words on a card, which stop nobody: a sign's, or a script's.
struct Narrated {
    static constexpr std::array names{"narrated", "title", "text"};
    std::string title;
    std::string text;
};

struct PuzzleJudged {
    static constexpr std::array names{"puzzle_judged", "script", "success"};
    Id script;
    bool success = false;
};

struct ShotBegan {
    static constexpr std::array names{"shot_began", "script", "scene", "shot"};
    Id script;
    Id scene;
    int shot = 0;
};

struct SceneEnded {
    static constexpr std::array names{"scene_ended", "script", "scene"};
    Id script;
    Id scene;
};

/// 3, 2, 1, and 0 for the start.
struct RaceCounted {
    static constexpr std::array names{"race_counted", "script", "count"};
    Id script;
    int count = 0;
};

struct GatePassed {
    static constexpr std::array names{"gate_passed", "gate", "position"};
    int gate = 0;
    vec3 position{0};
};

enum class RaceResult : std::uint8_t { won, lost, given_up };
constexpr auto spellings(RaceResult) {
    return core::words("won", "lost", "given_up");
}

struct RaceEnded {
    static constexpr std::array names{"race_ended", "script", "result", "ticks", "best"};
    Id script;
    RaceResult result = RaceResult::given_up;
    int ticks = 0;
    bool best = false;  ///< It is the new best run.
};

// Talking

struct ConversationStarted {
    static constexpr std::array names{"conversation_started", "villager"};
    Id villager;
};

struct LineSpoken {
    static constexpr std::array names{"line_spoken", "villager", "emote"};
    Id villager;
    Id emote;
};

struct ConversationEnded {
    static constexpr std::array names{"conversation_ended", "villager", "shop"};
    Id villager;
    bool shop = false;
};

// Quests

/// Something done elsewhere, such as in the Corridor, that a quest may count.
struct Deed {
    static constexpr std::array names{"deed", "name", "subject", "amount"};
    Id name;
    Id subject;
    int amount = 1;
};

struct QuestStarted {
    static constexpr std::array names{"quest_started", "quest"};
    Id quest;
};

/// A step has been counted toward, or finished.
struct QuestAdvanced {
    static constexpr std::array names{"quest_advanced", "quest", "step", "count", "step_done"};
    Id quest;
    Id step;
    int count = 0;
    bool step_done = false;
};

struct QuestCompleted {
    static constexpr std::array names{"quest_completed", "quest"};
    Id quest;
};

// Belongings

/// Items or bits were gained, or given up if `change` is below zero. `item` is empty for bits.
struct SatchelChanged {
    static constexpr std::array names{"satchel_changed", "item", "change"};
    Id item;
    int change = 0;
};

/// Food was not eaten, because a quest needs all of it that is carried.
struct FoodReserved {
    static constexpr std::array names{"food_reserved", "item", "quest"};
    Id item;
    Id quest;
};

struct PickedUp {
    static constexpr std::array names{"picked_up", "position"};
    vec3 position{0};
};

/// Progress has changed in a way that is worth saving at once.
struct Progressed {
    static constexpr std::array names{"progressed"};
};

// Fighting

/// A blow over a wedge of ground, which lands on whoever of the other side stands in it.
struct Blow {
    vec3 origin{0};
    float yaw = 0;
    float reach = 0;
    float arc = 0;  ///< Either side of `yaw`.
    int damage = 0;
    float knockback = 0;  ///< m/s.
    bool unblockable = false;
    bool low = false;  ///< A jump clears it, and a roll does not.
};

struct HeroSwung {
    static constexpr std::array names{"hero_swung", "blow", "combo"};
    Blow blow;
    int combo = 0;  ///< 0 to 2.
};

struct CompanionBit {
    static constexpr std::array names{"companion_bit", "blow"};
    Blow blow;
};

struct MonsterAlerted {
    static constexpr std::array names{"monster_alerted", "monster", "position"};
    int monster = 0;
    vec3 position{0};
};

struct MonsterWoundUp {
    static constexpr std::array names{"monster_wound_up", "monster", "position"};
    int monster = 0;
    vec3 position{0};
};

/// A missile has been thrown, or a charge, a leap, a shockwave or a beam has set off.
struct MonsterLoosed {
    static constexpr std::array names{"monster_loosed", "monster", "position"};
    int monster = 0;
    vec3 position{0};
};

struct MonsterStruck {
    static constexpr std::array names{"monster_struck", "monster", "blow", "thrown", "charged"};
    int monster = 0;
    Blow blow;
    bool thrown = false;   ///< A missile has come down at the blow's origin, flying along its yaw.
    bool charged = false;  ///< The monster, its shockwave or its beam has run into Hoppy.
};

/// A charge has ended against something solid.
struct MonsterCrashed {
    static constexpr std::array names{"monster_crashed", "monster", "position"};
    int monster = 0;
    vec3 position{0};
};

/// A monster has begun a later phase.
struct MonsterEnraged {
    static constexpr std::array names{"monster_enraged", "monster", "position"};
    int monster = 0;
    vec3 position{0};
};

/// A blow did nothing. It rang off, or it passed through one who is `elusive`.
struct ArmourHeld {
    static constexpr std::array names{"armour_held", "monster", "position", "by_hero", "elusive"};
    int monster = 0;
    vec3 position{0};
    bool by_hero = true;
    bool elusive = false;
};

/// Armour has been answered, or worn out. Unless it is now `down`, it needs more.
struct ArmourCracked {
    static constexpr std::array names{"armour_cracked", "monster", "position", "down"};
    int monster = 0;
    vec3 position{0};
    bool down = false;
};

struct MonsterHurt {
    static constexpr std::array names{"monster_hurt", "monster", "position", "damage", "by_hero"};
    int monster = 0;
    vec3 position{0};
    int damage = 0;
    bool by_hero = true;
};

struct MonsterDefeated {
    static constexpr std::array names{"monster_defeated", "monster", "creature", "position"};
    int monster = 0;
    Id creature;
    vec3 position{0};
};

/// `broken` is a block for which too little guard was left.
enum class Defence : std::uint8_t { none, dodged, blocked, parried, jumped, broken };
constexpr auto spellings(Defence) {
    return core::words("none", "dodged", "blocked", "parried", "jumped", "broken");
}

/// A monster's blow reached Hoppy.
struct HeroStruck {
    static constexpr std::array names{"hero_struck", "monster", "defence", "damage"};
    int monster = 0;
    Defence defence = Defence::none;
    int damage = 0;

    bool touched() const { return defence != Defence::dodged && defence != Defence::jumped; }
};

struct HeroDodged {
    static constexpr std::array names{"hero_dodged"};
};
struct HeroJumped {
    static constexpr std::array names{"hero_jumped"};
};

/// The food is used up only when the meal ends.
struct MealBegun {
    static constexpr std::array names{"meal_begun", "item"};
    Id item;
};

struct HeroHealed {
    static constexpr std::array names{"hero_healed", "health"};
    int health = 0;
};

struct HeroFell {
    static constexpr std::array names{"hero_fell"};
};
/// Nearby and clear of every den, whole, with everything kept.
struct HeroWoke {
    static constexpr std::array names{"hero_woke"};
};

using Event = std::variant<RegionEntered, HeroArrived, Departed, MotionChanged, MoveGranted, ThingHandled, Narrated,
                           PuzzleJudged, ShotBegan, SceneEnded, RaceCounted, GatePassed, RaceEnded, LandmarkFound,
                           Emoted, Remarked, ConversationStarted, LineSpoken, ConversationEnded, Deed, QuestStarted,
                           QuestAdvanced, QuestCompleted, SatchelChanged, FoodReserved, PickedUp, Progressed, HeroSwung,
                           CompanionBit, MonsterAlerted, MonsterWoundUp, MonsterLoosed, MonsterStruck, MonsterCrashed,
                           MonsterEnraged, ArmourHeld, ArmourCracked, MealBegun, MonsterHurt, MonsterDefeated,
                           HeroStruck, HeroDodged, HeroJumped, HeroHealed, HeroFell, HeroWoke>;
using Events = std::vector<Event>;

}  // namespace region
