// The script record: things that stand in a region, and the triggers, conditions and effects that make signs, doors,
// puzzles, races and scenes of them. Metres, m/s, seconds and radians.
#pragma once

#include <limits>
#include <optional>

#include "sim/region/records/prop_records.hpp"
#include "sim/region/records/story_records.hpp"

namespace region {

/// As a target, the thing that set the trigger off.
inline constexpr std::string_view this_thing = "this";
/// The counter that holds that thing's `value`.
inline constexpr std::string_view value_counter = "value";

/// What Hoppy can do with a thing.
enum class Use : std::uint8_t {
    none,
    read,      ///< Shows its `text`.
    ring,      ///< By hand or by sword.
    touch,     ///< Only sets off triggers.
    carry,     ///< Picked up, and set down anywhere or on a plate.
    push,      ///< By walking into it. Using it sends it home.
    plate,     ///< Holds one thing that is carried or pushed.
    ride,      ///< Along its `route`.
    hole,      ///< Burrows to the hole `to`.
    door,      ///< To the spot `to`, in any region.
    path,      ///< A door that is taken by walking in.
    corridor,  ///< A door to the Corridor.
    updraft,   ///< Lifts a glide, up to its `height`.
};
constexpr auto spellings(Use) {
    return core::words("none", "read", "ring", "touch", "carry", "push", "plate", "ride", "hole", "door", "path",
                       "corridor", "updraft");
}

/// A place in the air, or with no `lift` on the ground or the water.
struct Waypoint {
    Site site;
    float lift = 0;
};

struct ThingDef {
    Id id;
    Id group;                  ///< A name that it shares with others, and answers to as a target.
    std::optional<Prop> prop;  ///< Its model, whose `at` and `yaw` mean nothing. With none it is unseen.
    Waypoint home;
    float yaw = 0;
    Use use = Use::none;
    std::string name;
    std::string prompt;  ///< In place of the usual verb for its use.
    std::string text;
    std::string label;          ///< Floats over it.
    std::optional<Tint> color;  ///< Of the label's badge, and of a band or a glow on it.
    int value = 0;
    float radius = 0.6f;  ///< Of its body, or of the ground that counts as entering it.
    float height = 1;     ///< Of its body, of a ride's seat, or of an updraft.
    bool blocks = false;  ///< Hoppy cannot walk through it. One that is pushed always blocks.
    Conditions when;      ///< It is there only while these hold.
    Conditions needs;     ///< Unless these hold, using it only shows `refusal`.
    std::string refusal;
    Id to;
    std::vector<Waypoint> route;  ///< After its home.
    float speed = 6;
    float leash = 30;  ///< From its home, past which a carried or pushed thing goes back.
};

/// A condition of a script: about the story, a counter, or where a thing is.
struct Check {
    Conditions story;  ///< One, or none.
    Id counter;        ///< It is from `least` to `most`, once the counter `minus` has been taken from it.
    Id minus;
    int least = std::numeric_limits<int>::min();
    int most = std::numeric_limits<int>::max();
    Id thing;  ///< It, or one of that group, is on the plate `on`, or on one of that group.
    Id on;
    bool unless = false;
};

using Checks = std::vector<Check>;

enum class EffectKind : std::uint8_t {
    say,      ///< `text`, in a bubble over the villager `target`, or over the companion.
    tell,     ///< `text`, on a card.
    flag,     ///< Raises `target` for good, and pays `reward` the first time.
    start,    ///< The quest `target`.
    set,      ///< The counter `target` to `amount`, and the counter `plus` on top.
    add,      ///< The same, on top of what it holds.
    roll,     ///< The counter `target` to any number from 1 to `amount`.
    light,    ///< The things `target` in `color`. With none it puts them out.
    label,    ///< The things `target` with `text`.
    move,     ///< The things `target` to the waypoint `to`, at their speed.
    hide,     ///< The things `target`.
    reset,    ///< The things `target` to how they began.
    succeed,  ///< A fanfare.
    fail,     ///< A sour note.
    wait,     ///< For `seconds` before the next effect. Meanwhile the script's things cannot be used.
    scene,    ///< Plays the scene `target`.
    race,     ///< Starts the script's race.
};
constexpr auto spellings(EffectKind) {
    return core::words("say", "tell", "flag", "start", "set", "add", "roll", "light", "label", "move", "hide", "reset",
                       "succeed", "fail", "wait", "scene", "race");
}

struct Effect {
    EffectKind kind = EffectKind::say;
    Checks when;  ///< Judged as its turn comes.
    Id target;
    std::string text;
    int amount = 0;
    Id plus;
    std::optional<Tint> color;
    Waypoint to;
    float seconds = 0;
    Reward reward;
};

using Effects = std::vector<Effect>;

/// `holds` is when the trigger's conditions come true, or are true as a visit begins. `place` and `lift` are a thing's
/// coming onto a plate and leaving it, and `arrive` is the end of its ride.
enum class Cause : std::uint8_t { use, enter, place, lift, arrive, holds, race_won, race_lost };
constexpr auto spellings(Cause) {
    return core::words("use", "enter", "place", "lift", "arrive", "holds", "race_won", "race_lost");
}

/// All that answer one cause are judged before any of their effects happen.
struct Trigger {
    Cause on = Cause::use;
    Id target;  ///< A thing or a group. Empty for any of the script's.
    Checks when;
    Effects then;
    Effects otherwise;
};

/// The camera looks at `subject` from `distance`, along `yaw`, and `pitch` above level.
struct Shot {
    Waypoint subject;
    float yaw = 0;
    float pitch = 0.25f;
    float distance = 12;
    float turn = 0;    ///< Added to the yaw by its end.
    float closer = 0;  ///< Taken from the distance by its end.
    float seconds = 3;
    Id actor;  ///< A creature that roars as the shot begins.
    std::string title;
    std::string text;
    Effects then;  ///< As it begins, or is skipped.
};

struct Credit {
    std::string role;
    std::string name;
};

struct SceneDef {
    Id id;
    std::vector<Shot> shots;
    std::vector<Credit> credits;  ///< They roll over all of its shots.
};

struct Gate {
    Waypoint place;
    float radius = 3;
};

/// From where Hoppy stands, through each gate in turn.
struct RaceDef {
    std::string title;
    std::string rival;  ///< The name of the ghost to beat.
    float seconds = 0;  ///< The rival's time.
    std::vector<Gate> gates;
};

/// Use the thing, or carry or push it `onto` a plate.
struct SolutionStep {
    Checks when;
    Id thing;
    Id onto;
};

struct ScriptDef {
    Id id;
    Site site;  ///< Where a quest's marker leads. The script runs in that region.
    std::vector<ThingDef> things;
    std::vector<Trigger> triggers;
    std::vector<SceneDef> scenes;
    std::optional<RaceDef> race;
    Id solved;  ///< The flag that the solution leads to.
    /// For the quest bot, which takes the first step whose conditions hold and whose thing is not in place already.
    std::vector<SolutionStep> solution;
};

}  // namespace region
