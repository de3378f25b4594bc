// A bot that plays from what is on screen, through the same inputs as a person. It dodges first and collects what it
// safely can. It never skips a cinematic. With the same seed and the same sights it makes the same presses.
#pragma once

#include "engine/core/random.hpp"
#include "sim/referee/planner.hpp"

namespace referee {

class Autopilot {
public:
    /// `seed` decides only how its presses are mistimed. It can take over at any moment of a run.
    Autopilot(const runner::Tuning& tuning, Skill skill, std::uint64_t seed);

    /// Call once before each step.
    runner::Input decide(const Sight& sight);

private:
    /// Something on screen, and the tick from which it may be acted on.
    struct Memory {
        int id = 0;
        Ticks known_from = 0;
    };

    struct Pending {
        Press press = Press::jump;
        Ticks lands_on = 0;
    };

    void notice(const Sight& sight);
    void notice(int id, Ticks reaction);
    bool knows(int id) const;
    bool wants(const SeenPickup& pickup) const;
    void build_courses(const Sight& sight, Course& obstacles, Course& prizes) const;
    void replan(const Sight& sight);
    runner::Input act();

    const runner::Tuning* tuning_;
    Reflexes reflexes_;
    core::Random random_;
    Ticks now_ = 0;
    core::FixedVector<Memory, 208> memories_;  // Two full sights: the last one, and this.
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
