// One running of a script's race, against two ghosts: the rival's, and Hoppy's own best. Scripts owns it. Appends
// RaceCounted and GatePassed. Metres and ticks.
#pragma once

#include "engine/physics/character.hpp"
#include "sim/region/events.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/scripts/thing.hpp"

namespace region {

class Race {
public:
    static constexpr core::Ticks countdown = core::to_ticks(3);

    /// The script must have a race. It and the land must outlive this. `best` is empty if it has never been finished.
    Race(const ScriptDef& script, const Land& land, vec3 start, RaceRun best);

    /// After Hoppy's step.
    void step(vec3 hero, Events& events);

    const ScriptDef& script() const { return *script_; }
    const RaceDef& record() const { return *script_->race; }
    /// Since the start, and so below zero in the countdown, through which Hoppy stands still.
    core::Ticks ticks() const { return ticks_; }
    /// Their bases.
    std::span<const vec3> gates() const { return gates_; }
    /// How many have been passed.
    int passed() const { return passed_; }
    bool finished() const { return passed_ == std::ssize(gates_); }
    /// Whether Hoppy has gone too far astray, or taken too long.
    bool abandoned(vec3 hero) const;
    const RaceRun& run() const { return run_; }
    const RaceRun& rival() const { return rival_; }
    const RaceRun& best() const { return best_; }
    /// Where one who makes that run is now. The run must have a place.
    physics::CharacterState ghost_of(const RaceRun& run) const;

private:
    const ScriptDef* script_;
    const Land* land_;
    std::vector<vec3> gates_;
    RaceRun run_;
    RaceRun rival_;
    RaceRun best_;
    core::Ticks ticks_ = -countdown;
    int passed_ = 0;
};

}  // namespace region
