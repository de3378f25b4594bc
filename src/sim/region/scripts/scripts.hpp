// Runs the scripts of one region: sets off triggers from what happens to their things, and carries out the effects. It
// owns the things, the counters, the scene that is playing and the race that is being run. Only flags and best runs
// outlast the visit. Appends Remarked, Narrated, PuzzleJudged, ShotBegan, SceneEnded and RaceEnded. Metres and ticks.
#pragma once

#include <deque>

#include "engine/core/random.hpp"
#include "sim/region/scripts/race.hpp"
#include "sim/region/scripts/things.hpp"
#include "sim/region/story/story.hpp"

namespace region {

struct ScenePlayback {
    const ScriptDef* script = nullptr;
    const SceneDef* record = nullptr;
    int shot = 0;
    core::Ticks ticks = 0;  ///< Into the shot.
};

class Scripts {
public:
    /// The story and the land must outlive this. `seed` decides what is rolled.
    Scripts(Story& story, const Land& land, vec3 hero, std::uint64_t seed);

    /// Before Hoppy's step.
    void move_things(Hero& hero, const Controls& controls, Events& events);
    /// After it. While someone is `talking`, nothing begins by itself.
    void step(const Hero& hero, bool talking, Events& events);
    /// Uses what is within reach.
    void use(Hero& hero, Events& events);
    /// Rings the bells that it reaches.
    void take_swing(const Blow& blow, Hero& hero, Events& events);
    /// The effects of its remaining shots still happen.
    void skip_scene(Events& events);
    /// Hoppy has been put somewhere else, which ends a race and empties the hands.
    void start_afresh(vec3 hero, Events& events);
    const ThingDef* take_door() { return things_.take_door(); }

    const Things& things() const { return things_; }
    /// Null if there is none, or its script is busy.
    const Thing* within_reach(const Hero& hero) const;
    /// Null unless one is on the screen.
    const ScenePlayback* scene() const { return scenes_.empty() || lead_in_ > 0 ? nullptr : &scenes_.front(); }
    const std::optional<Race>& race() const { return race_; }
    /// Whether it has effects still to come.
    bool busy(const ScriptDef& script) const;
    bool idle() const { return tasks_.empty() && scenes_.empty() && !race_; }
    /// `subject` is the thing that "this" and the counter "value" mean.
    bool hold(const Checks& checks, const ScriptDef& script, const Thing* subject = nullptr) const;

private:
    /// Effects that are still to happen.
    struct Task {
        const ScriptDef* script = nullptr;
        const Thing* subject = nullptr;
        std::span<const Effect> effects;
        core::Ticks wait = 0;
        bool after_scene = false;
    };

    int counter(const Id& name, const ScriptDef& script, const Thing* subject) const;
    bool is_true(const Check& check, const ScriptDef& script, const Thing* subject) const;
    /// Judges the script's triggers that have that cause and whose target is one of `subject` and `plate`.
    void answer(Cause cause, const ScriptDef& script, const Thing* subject, const Thing* plate);
    void watch_conditions();
    void run_tasks(vec3 hero, Events& events);
    void carry_out(const Effect& effect, Task& task, vec3 hero, Events& events);
    void count(const Effect& effect, const Task& task);
    void change(Thing& thing, const Effect& effect);
    void step_scene(Events& events);
    void step_race(const Hero& hero, Events& events);
    void give_up_race(Events& events);

    Story* story_;
    const Land* land_;
    std::vector<const ScriptDef*> scripts_;
    Things things_;
    core::Random random_;
    std::map<std::pair<const ScriptDef*, Id>, int> counters_;
    std::map<const Trigger*, bool> held_;  ///< Whether each trigger on `holds` did at the last look.
    std::vector<Task> tasks_;
    std::deque<ScenePlayback> scenes_;
    core::Ticks lead_in_ = 0;  ///< Until the first of them begins.
    std::optional<Race> race_;
};

/// Whether a target names the thing. `subject` is what "this" means.
bool is_named(const Thing& thing, const Id& target, const Thing* subject);

}  // namespace region
