// A bot that plays from what is on screen, through the same inputs as a person. It dodges first and collects what it
// safely can. It never skips a cinematic. With the same seed and the same sights it makes the same presses.
#pragma once

#include "engine/core/random.hpp"
#include "sim/referee/wishes.hpp"

namespace referee {

class Autopilot {
public:
    /// `seed` decides only how its presses err, and which doors it takes by chance. It can take over at any moment of a
    /// run.
    Autopilot(const runner::Tuning& tuning, Skill skill, std::uint64_t seed, Policy policy = {});

    /// Call once before each step.
    runner::Input decide(const Sight& sight);

private:
    /// Something on screen, and the tick from which it may be acted on.
    struct Memory {
        int id = 0;
        Ticks known_from = 0;
    };

    /// The same for each commit of a trail, which comes into view a little at a time.
    struct TrailMemory {
        int id = 0;
        core::FixedVector<Ticks, runner::max_trail_commits> known_from;
    };

    struct Pending {
        Press press = Press::jump;
        Ticks lands_on = 0;
    };

    void notice(const Sight& sight);
    void notice(int id, Ticks reaction);
    void notice_trails(const ShipSight& ship, double speed);
    bool knows(int id) const;
    Sight known_part(const Sight& sight) const;
    void replan(const Sight& sight);
    Pending aim(const Move& move, Ticks step);
    runner::Input act();

    const runner::Tuning* tuning_;
    Bot bot_;
    Reflexes reflexes_;
    Errors errors_;
    core::Random random_;
    Ticks now_ = 0;
    core::FixedVector<Memory, 216> memories_;  // Two full sights: the last one, and this.
    core::FixedVector<TrailMemory, 13> trail_memories_;
    Ticks confused_until_ = 0;  // A press that went wrong takes a reaction to notice.
    bool plan_is_stale_ = true;
    bool super_charged_ = false;
    Ticks invulnerable_for_ = 0;
    Plan plan_;
    Ticks planned_at_ = 0;
    int next_move_ = 0;
    std::optional<Pending> pending_;  // A press that can no longer be taken back.
    Ticks next_press_ = 0;
};

}  // namespace referee
