// One monster's mind: ambling, noticing, closing in, attacking when MonsterSystem gives it a turn, being hurt and going
// home. Metres and ticks.
#pragma once

#include "engine/core/random.hpp"
#include "sim/region/combat/monsters/attack.hpp"
#include "sim/region/combat/monsters/legs.hpp"
#include "sim/region/positions.hpp"

namespace region {

class MonsterAi {
public:
    using Act = Monster::Act;

    /// What came of a step.
    struct StepResult {
        std::vector<MonsterStruck> blows;
        std::vector<Warning> thrown;
        bool loosed = false;
        bool crashed = false;
    };

    /// The record and the land must outlive this.
    MonsterAi(int id, const CreatureDef& record, const Land& land, int den, vec2 home);

    const Monster& monster() const { return monster_; }
    const Phase& phase() const { return phases_[monster_.phase]; }
    int den() const { return den_; }
    vec2 home() const { return home_; }
    std::span<const Warning> warnings() const { return attack_.warnings; }
    bool alive() const { return monster_.act != Act::dying; }
    bool gone() const { return !alive() && act_ticks_ >= act_length_; }
    bool hostile() const { return alive() && monster_.act != Act::idle && monster_.act != Act::returning; }
    bool attacking() const { return monster_.act == Act::winding_up || monster_.act == Act::striking; }
    /// Since its last attack ended.
    core::Ticks waited() const { return waited_; }

    bool notices(vec3 hero) const;
    /// Whether it could begin an attack now.
    bool ready(vec3 hero) const;

    StepResult step(const Positions& positions);
    /// For one that is alive and not yet hostile.
    void alert();
    /// For one that is chasing.
    void give_up() { begin(Act::returning); }
    void wind_up(const physics::CharacterState& hero);
    /// Ends any attack.
    void stagger(core::Ticks ticks);
    /// `push` is the knockback as a velocity.
    void hurt(int damage, vec2 push);
    /// As far as its poise allows.
    void flinch(bool heavy);
    /// By a parry, or by its own missile.
    void rebuff();
    /// Says whether that counted against its armour, which it may have opened.
    bool crack(Opener opener);
    void lay_open();
    /// Its armour has turned a swing. Says whether that wore it out.
    bool wear();

private:
    void begin(Act act, core::Ticks length = 0);
    void end_act(StepResult& result);
    void enter_phase(int index);
    /// Brings what `Monster` says of the act and the armour up to date.
    void show_state();
    /// Starts the rest between attacks, and moves on to the next.
    void take_next_attack();
    /// The first, from the one whose turn it is, that is made at this distance from Hoppy.
    void choose_attack(float distance);
    bool sees(vec3 hero) const;
    bool within_leash(vec3 place) const;
    void strike(vec3 hero, StepResult& result);
    /// One tick of a lane or a shockwave.
    void advance(Warning& front, vec3 hero, StepResult& result) const;
    /// How far off the ground a leap has it.
    float leap_height() const;

    /// This and the next two give the velocity that it wants.
    vec2 amble();
    vec2 chase(vec3 hero);
    vec2 go_home();
    void walk(vec2 wanted, const Positions& positions);

    Monster monster_;
    std::vector<Phase> phases_;
    const Land* land_;
    int den_;
    vec2 home_;
    vec2 wander_point_;  ///< Where it is ambling to.
    core::Random random_;
    MonsterLegs legs_;
    Attack attack_;
    core::Ticks act_ticks_ = 0;
    core::Ticks act_length_ = 0;  ///< Zero for an act that has none.
    core::Ticks waited_ = 0;
    core::Ticks rest_ = 0;         ///< Until it may attack.
    core::Ticks poise_ = 0;        ///< Until a light blow can make it flinch.
    core::Ticks open_ = 0;         ///< Until it is over being opened.
    core::Ticks bare_ = 0;         ///< Until armour that has dropped is up again.
    std::size_t next_attack_ = 0;  ///< Whose turn it is, in the phase's list.
    std::size_t chosen_attack_ = 0;
    int warnings_made_ = 0;
};

}  // namespace region
