// One boss fight, from its entrance to the end of its defeat or retreat. A run owns it during the boss phase. It puts
// projectiles and tools on the track, and sends tool_collected and the boss_* events.
#pragma once

#include "engine/core/hasher.hpp"
#include "sim/runner/boss/barrage.hpp"
#include "sim/runner/boss/cinematic.hpp"
#include "sim/runner/boss/escalation.hpp"
#include "sim/runner/boss/tool_supply.hpp"
#include "sim/runner/ledger.hpp"

namespace runner {

class Encounter {
public:
    enum class Act : std::uint8_t { entrance, fight, defeat, retreat, over };

    /// The seed and the stage alone decide its draws, so a retry deals the same fight.
    Encounter(const Rulebook& rules, std::uint64_t seed, int stage_index, const BossCall& call, Ledger& ledger,
              Events& events);

    /// `aim` is the lane that the player is heading for.
    void step(int aim, const Pace& pace, Track& track, Ledger& ledger, Events& events);

    /// Fires a collected tool, given by its index in the catalog.
    void strike(int tool, Track& track, Ledger& ledger, Events& events);

    /// Takes health from the boss, which may end its phase or the fight.
    void hurt(int damage, Track& track, Ledger& ledger, Events& events);
    void heal(int health, Events& events);
    bool skip_entrance(Events& events) { return cinematic_.skip(rules_->tuning, events); }
    /// Stops the fight where it stands, closing any cinematic.
    void abort(Events& events);

    const BossDef& boss() const { return *tempo_.boss; }
    Act act() const { return act_; }
    Ticks act_clock() const { return act_clock_; }
    int hp() const { return hp_; }
    int max_hp() const { return max_hp_; }
    int phase() const { return phase_; }  ///< From 1.
    const BossPhaseDef& phase_def() const { return boss().phases[phase_ - 1]; }
    bool accepts(int tool) const { return phase_def().accepts(tool); }
    /// Of the whole fight, if the boss is not beaten.
    Ticks time_limit() const;
    Ticks ticks_until_retreat() const;
    const Cinematic& cinematic() const { return cinematic_; }
    const Barrage::Announced& attacks() const { return barrage_.announced(); }

    void hash_into(core::Hasher& hasher) const;

private:
    void begin(Act act);
    void enter_phase(int phase, Events& events);
    void fight(int aim, const Pace& pace, Track& track, Events& events);
    void defeat(Track& track, Ledger& ledger, Events& events);
    void retreat(Track& track, Ledger& ledger, Events& events);

    const Rulebook* rules_;
    int stage_index_;
    BossCall call_;
    int max_hp_ = 0;
    int hp_ = 0;
    int phase_ = 1;
    Tempo tempo_;
    Act act_ = Act::entrance;
    Ticks act_clock_ = 0;
    bool just_defeated_ = false;  // A kill comes earlier in a step than `step`, which must not count that tick.
    Cinematic cinematic_;
    Schedule schedule_;
    Barrage barrage_;
    ToolSupply tools_;
};

}  // namespace runner
