// A boss's attacks in one fight: it deals the phase's beats in order, telegraphs each when the schedule has room, and
// fires it. Sends the boss_attack_* events and boss_projectile_fired. `now` is in ticks of the fight.
#pragma once

#include "engine/core/hasher.hpp"
#include "engine/core/random.hpp"
#include "sim/runner/boss/schedule.hpp"
#include "sim/runner/events.hpp"
#include "sim/runner/track/track.hpp"

namespace runner {

/// An attack between its telegraph and the moment that it has passed the player.
struct AnnouncedAttack {
    Attack attack;
    int id = 0;
    Ticks age = 0;

    bool committed() const { return age >= attack.commit_at; }
    bool fired() const { return age >= attack.telegraph; }
    Ticks until_fired() const { return attack.telegraph - age; }
    /// The lanes to mark on the floor: both candidates until it commits, then where it will land.
    LaneMask shown_lanes() const { return committed() ? attack.impact_mask : attack.telegraph_mask; }
};

class Barrage {
public:
    using Announced = core::FixedVector<AnnouncedAttack, 12>;

    explicit Barrage(core::Random random);

    /// Ages the announced attacks, committing and firing those that are due.
    void advance(const Tuning& tuning, Track& track, Events& events);

    /// Telegraphs the next beat if it is due and fair.
    void deal(const Rulebook& rules, const Tempo& tempo, const BossPhaseDef& phase, int aim, Ticks now,
              Schedule& schedule, Events& events);

    void restart_pattern() { beat_ = 0; }
    void cancel() { announced_.clear(); }

    const Announced& announced() const { return announced_; }
    void hash_into(core::Hasher& hasher) const;

private:
    core::Random random_;
    double roll_;  // Picks the next beat's option. Drawn once a beat, so that waiting shifts no later draw.
    int beat_ = 0;
    int dealt_ = 0;
    Ticks next_due_ = 0;
    Announced announced_;
};

}  // namespace runner
