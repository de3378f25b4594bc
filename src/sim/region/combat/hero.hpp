// Hoppy in a region: walking, the combo, the dodge, block and parry, lock-on, health and defeat. Appends HeroSwung,
// HeroStruck, HeroDodged, HeroJumped, MealBegun, HeroHealed, HeroFell and Traversal's events. Metres and ticks.
#pragma once

#include "sim/region/combat/tuning.hpp"
#include "sim/region/controls.hpp"
#include "sim/region/events.hpp"
#include "sim/region/land/land.hpp"
#include "sim/region/moves/traversal.hpp"
#include "sim/region/positions.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

class Hero {
public:
    enum class Act : std::uint8_t { free, attacking, dodging, blocking, reeling, fallen, guard_broken, eating };

    /// What came of a step that others must answer.
    struct StepResult {
        std::optional<HeroSwung> swing;  ///< It lands now.
        bool wakes = false;              ///< It is time to be put somewhere safe with `wake_at`.
        const ItemDef* eaten = nullptr;  ///< A meal has ended, so this is to be used.
    };

    /// Gear is read from `progress`, which must outlive this. After a visit that ended in a defeat, it needs waking.
    Hero(const WorldContent& content, const Progress& progress, const Land& land, const Visit& visit);
    Hero(const Hero&) = delete;
    Hero& operator=(const Hero&) = delete;

    StepResult step(const Controls& controls, const Positions& positions, Events& events);
    /// Returns how the blow was met. It is `none` for one that misses too, and that appends nothing.
    Defence take_blow(const MonsterStruck& struck, Events& events);
    /// Up to full health, and not while fallen.
    void heal(int health, Events& events);
    /// Begins a meal as soon as Hoppy is free, if that is soon. A hit ends it with nothing eaten.
    void eat(const ItemDef& food);

    /// Standing there, at rest.
    void put_at(vec3 place, float yaw, Events& events);
    /// The same, and whole.
    void wake_at(vec3 place, float yaw, Events& events);
    /// These are Traversal's.
    void burrow(vec3 hole, vec3 exit, Events& events) { traversal_.burrow(hole, exit, events); }
    void ride(vec3 seat, float yaw, Events& events) { traversal_.ride(seat, yaw, events); }
    void dismount(vec2 velocity, Events& events) { traversal_.dismount(character_, velocity, events); }

    const Traversal& traversal() const { return traversal_; }
    Motion motion() const { return traversal_.motion(); }
    const physics::CharacterState& body() const { return character_.state(); }
    Act act() const { return act_; }
    core::Ticks act_ticks() const { return act_ticks_; }
    /// 0..1 through the act. For a block, through the time in which it might parry.
    float act_share() const;
    /// Which of `fight::swings` is being made, or was last.
    int combo() const { return combo_; }
    int health() const { return max_health() - wounds_; }
    int max_health() const { return fight::hero_health + from_gear(&ItemDef::extra_health); }
    /// 0..1 of what blocks use up.
    float guard() const { return static_cast<float>(guard_) / fight::full_guard; }
    /// What is being eaten, or is about to be. Null otherwise.
    const ItemDef* meal() const { return act_ == Act::eating || meal_wish_ > 0 ? meal_ : nullptr; }
    /// The monster that attacks and blocks turn toward.
    std::optional<int> target() const { return target_; }
    /// Lately hit, and safe from another for now.
    bool spared() const { return mercy_ > 0; }
    /// Whether a roll or a block could begin on the next tick.
    bool can_defend() const;
    bool can_roll() const { return can_defend() && roll_rest_ <= 1 && body().grounded; }
    /// Whether raising the lid now would parry.
    bool can_parry() const { return parry_rest_ == 0; }
    /// Whether a blow on the lid would be parried at this tick.
    bool parrying() const { return act_ == Act::blocking && parrying_ && act_ticks_ < fight::parry; }

private:
    /// The sum of that bonus over the gear that is carried.
    int from_gear(int ItemDef::* bonus) const;
    core::Ticks act_length() const;
    void begin(Act act);
    /// Runs the timers, and remembers fresh presses.
    void count_down(const Controls& controls);
    void choose_act(const Controls& controls, const Foe* target, Events& events);
    /// Says whether a defeat has run its time.
    bool end_act(const Controls& controls);
    void begin_swing(vec2 move, const Foe* target);
    void begin_roll(vec2 move, const Foe* target, Events& events);
    void begin_block();
    HeroSwung swing_now() const;
    float yaw_to(const Foe& foe) const;
    /// The velocity of a swing, which closes on a target in range and stops a sword's length from it.
    vec2 lunge(const Foe* target) const;
    vec2 wanted_velocity(const Controls& controls, const Foe* target) const;
    vec2 clear_of_others(vec2 velocity, const Positions& positions) const;
    void move(const Controls& controls, const Positions& positions, const Foe* target, Events& events);
    Defence defence_against(const Blow& blow, vec2 way_of_blow) const;
    void recover_guard();
    Traversal::Ability ability_in(const Positions& positions) const;

    const WorldContent* content_;
    const Progress* progress_;
    const Land* land_;
    physics::Character character_;
    Traversal traversal_;
    int wounds_;
    Act act_ = Act::free;
    core::Ticks act_ticks_ = 0;
    int combo_ = 0;
    int guard_ = fight::full_guard;
    const ItemDef* meal_ = nullptr;
    float aim_ = 0;  ///< The yaw of the swing, the roll or the block.
    bool parrying_ = false;
    bool block_held_ = false;
    std::optional<int> target_;
    // Each runs down to zero.
    core::Ticks attack_press_ = 0;
    core::Ticks dodge_press_ = 0;
    core::Ticks roll_rest_ = 0;
    core::Ticks parry_rest_ = 0;
    core::Ticks mercy_ = 0;
    core::Ticks guard_rest_ = 0;
    core::Ticks meal_wish_ = 0;
};

}  // namespace region
