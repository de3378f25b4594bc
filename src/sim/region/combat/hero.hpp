// Hoppy in a region: walking, the combo, the dodge, block and parry, lock-on, health and defeat. Hears MonsterStruck
// and Healed; sends HeroSwung, HeroStruck, HeroDodged, HeroJumped, HeroHealed, HeroFell and HeroWoke. Metres and
// ticks.
#pragma once

#include "engine/core/event_bus.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/controls.hpp"
#include "sim/region/events.hpp"
#include "sim/region/land/land.hpp"
#include "sim/region/positions.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

class Hero {
public:
    enum class Act : std::uint8_t { free, attacking, dodging, blocking, reeling, fallen };

    /// Gear is read from `progress`, which must outlive this. A visit that ended in a defeat begins at the start.
    Hero(const WorldContent& content, const Progress& progress, const Land& land, core::EventBus& bus,
         const Visit& visit);
    Hero(const Hero&) = delete;
    Hero& operator=(const Hero&) = delete;

    void step(const Controls& controls, const Positions& seen);

    const physics::CharacterState& body() const { return character_.state(); }
    Act act() const { return act_; }
    core::Ticks act_ticks() const { return act_ticks_; }
    /// 0..1 through the act. For a block, through the time in which it might parry.
    float act_share() const;
    /// Which of `fight::swings` is being made, or was last.
    int combo() const { return combo_; }
    int health() const { return max_health() - wounds_; }
    int max_health() const { return fight::hero_health + from_gear(&ItemDef::extra_health); }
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
    void choose_act(const Controls& controls, const Foe* target);
    void end_act(const Controls& controls);
    void begin_swing(vec2 move, const Foe* target);
    void begin_roll(vec2 move, const Foe* target);
    void begin_block();
    void land_swing();
    float yaw_to(const Foe& foe) const;
    /// The velocity of a swing, which closes on a target in range and stops a sword's length from it.
    vec2 lunge(const Foe* target) const;
    vec2 wanted_velocity(const Controls& controls, const Foe* target) const;
    vec2 clear_of_others(vec2 velocity, const Positions& seen) const;
    void move(const Controls& controls, const Positions& seen, const Foe* target);
    Defence defence_against(vec2 way_of_blow) const;
    /// Answers with HeroStruck if the blow reaches Hoppy, unless it only falls on one who is spared.
    void suffer(const MonsterStruck& struck);
    void heal(int health);
    void stand_at_start();

    const WorldContent* content_;
    const Progress* progress_;
    const Land* land_;
    core::EventBus* bus_;
    physics::Character character_;
    int wounds_;
    Act act_ = Act::free;
    core::Ticks act_ticks_ = 0;
    int combo_ = 0;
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
    std::array<core::Subscription, 2> subscriptions_;
};

}  // namespace region
