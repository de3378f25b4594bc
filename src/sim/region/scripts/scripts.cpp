// Triggers, their conditions, scenes and races. What each effect does is in effects.cpp.
#include "sim/region/scripts/scripts.hpp"

#include "sim/region/combat/reach.hpp"
#include "sim/region/scripts/script_search.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {

bool is_named(const Thing& thing, const Id& target, const Thing* subject) {
    return target == this_thing ? &thing == subject : answers_to(*thing.record, target);
}

Scripts::Scripts(Story& story, const Land& land, vec3 hero, std::uint64_t seed)
    : story_(&story), land_(&land), things_(*story.content, *story.progress, land, hero), random_(seed) {
    for (const auto& [id, script] : story.content->scripts) {
        if (land.find_spot(script.site.spot) != nullptr) {
            scripts_.push_back(&script);
        }
    }
}

void Scripts::move_things(Hero& hero, const Controls& controls, Events& events) {
    things_.step(hero, controls, [this](const Thing& thing) { return busy(*thing.script); }, events);
}

void Scripts::step(const Hero& hero, bool talking, Events& events) {
    things_.follow(hero, events);
    for (const Happening& happening : things_.take_happenings()) {
        const Thing& subject = things_.all()[happening.thing];
        answer(happening.cause, *subject.script, &subject,
               happening.plate ? &things_.all()[*happening.plate] : nullptr);
        run_tasks(hero.body().position, events);
    }
    if (!talking) {
        watch_conditions();
        step_scene(events);
        step_race(hero, events);
    }
    for (Task& task : tasks_) {
        task.wait = std::max(task.wait - 1, 0);
    }
    run_tasks(hero.body().position, events);
}

void Scripts::use(Hero& hero, Events& events) {
    if (const Thing* thing = within_reach(hero)) {
        things_.use(thing->index, hero, events);
    }
}

/// Only the nearest, or a wide swing would spoil a tune.
void Scripts::take_swing(const Blow& blow, Hero& hero, Events& events) {
    const Thing* nearest = nullptr;
    for (const Thing& thing : things_.all()) {
        const bool rings = thing.record->use == Use::ring && thing.present && !busy(*thing.script);
        if (rings && lands_on(blow, thing.position, thing.record->radius) &&
            (nearest == nullptr ||
             glm::distance(thing.position, blow.origin) < glm::distance(nearest->position, blow.origin))) {
            nearest = &thing;
        }
    }
    if (nearest != nullptr) {
        things_.use(nearest->index, hero, events);
    }
}

void Scripts::skip_scene(Events& events) {
    if (scene() == nullptr) {
        return;
    }
    const ScenePlayback& playback = scenes_.front();
    for (const Shot& shot : std::span(playback.record->shots).subspan(playback.shot + (playback.ticks > 0 ? 1 : 0))) {
        tasks_.push_back({.script = playback.script, .effects = shot.then});
    }
    events.emplace_back(SceneEnded{playback.script->id, playback.record->id});
    scenes_.pop_front();
}

void Scripts::start_afresh(vec3 hero, Events& events) {
    things_.start_afresh(hero, events);
    give_up_race(events);
}

const Thing* Scripts::within_reach(const Hero& hero) const {
    const Thing* thing = things_.within_reach(hero);
    return thing != nullptr && !busy(*thing->script) ? thing : nullptr;
}

bool Scripts::busy(const ScriptDef& script) const {
    return std::ranges::count(tasks_, &script, &Task::script) > 0;
}

bool Scripts::hold(const Checks& checks, const ScriptDef& script, const Thing* subject) const {
    return std::ranges::all_of(checks,
                               [&](const Check& check) { return is_true(check, script, subject) != check.unless; });
}

int Scripts::counter(const Id& name, const ScriptDef& script, const Thing* subject) const {
    if (name == value_counter) {
        return subject != nullptr ? subject->record->value : 0;
    }
    const auto entry = counters_.find({&script, name});
    return entry == counters_.end() ? 0 : entry->second;
}

bool Scripts::is_true(const Check& check, const ScriptDef& script, const Thing* subject) const {
    if (!check.counter.empty()) {
        const int number = counter(check.counter, script, subject) - counter(check.minus, script, subject);
        return number >= check.least && number <= check.most;
    }
    if (check.thing.empty()) {
        return region::hold(check.story, *story_->content, *story_->progress);
    }
    return std::ranges::any_of(things_.all(), [&](const Thing& thing) {
        return thing.script == &script && thing.present && thing.on && is_named(thing, check.thing, subject) &&
               is_named(things_.all()[*thing.on], check.on, subject);
    });
}

void Scripts::answer(Cause cause, const ScriptDef& script, const Thing* subject, const Thing* plate) {
    for (const Trigger& trigger : script.triggers) {
        const auto meant = [&](const Thing* thing) {
            return thing != nullptr && answers_to(*thing->record, trigger.target);
        };
        if (trigger.on == cause && (trigger.target.empty() || meant(subject) || meant(plate))) {
            tasks_.push_back(
                {&script, subject, hold(trigger.when, script, subject) ? trigger.then : trigger.otherwise});
        }
    }
}

/// A script that is half way through its effects is left alone, so that no passing state sets a trigger off.
void Scripts::watch_conditions() {
    for (const ScriptDef* script : scripts_) {
        if (busy(*script)) {
            continue;
        }
        for (const Trigger& trigger : script->triggers) {
            if (trigger.on != Cause::holds) {
                continue;
            }
            const bool holds = hold(trigger.when, *script);
            if (std::exchange(held_[&trigger], holds) != holds) {
                tasks_.push_back({.script = script, .effects = holds ? trigger.then : trigger.otherwise});
            }
        }
    }
}

void Scripts::run_tasks(vec3 hero, Events& events) {
    for (Task& task : tasks_) {
        task.after_scene = task.after_scene && !scenes_.empty();
        while (!task.effects.empty() && task.wait == 0 && !task.after_scene) {
            const Effect& effect = task.effects.front();
            task.effects = task.effects.subspan(1);
            if (hold(effect.when, *task.script, task.subject)) {
                carry_out(effect, task, hero, events);
            }
        }
    }
    std::erase_if(tasks_, [](const Task& task) { return task.effects.empty() && task.wait == 0 && !task.after_scene; });
}

void Scripts::step_scene(Events& events) {
    if (scenes_.empty() || (lead_in_ > 0 && --lead_in_ > 0)) {
        return;
    }
    ScenePlayback& playback = scenes_.front();
    if (playback.ticks >= core::to_ticks(playback.record->shots[playback.shot].seconds)) {
        if (playback.shot + 1 == std::ssize(playback.record->shots)) {
            skip_scene(events);
            return;
        }
        ++playback.shot;
        playback.ticks = 0;
    }
    if (playback.ticks++ == 0) {
        events.emplace_back(ShotBegan{playback.script->id, playback.record->id, playback.shot});
        tasks_.push_back({.script = playback.script, .effects = playback.record->shots[playback.shot].then});
    }
}

void Scripts::step_race(const Hero& hero, Events& events) {
    if (!race_ || !scenes_.empty()) {
        return;
    }
    race_->step(hero.body().position, events);
    if (!race_->finished()) {
        if (race_->abandoned(hero.body().position)) {
            give_up_race(events);
        }
        return;
    }
    const ScriptDef& script = race_->script();
    const RaceRun& run = race_->run();
    const bool won = run.ticks < race_->rival().ticks;
    const bool best = race_->best().ticks == 0 || run.ticks < race_->best().ticks;
    events.emplace_back(RaceEnded{script.id, won ? RaceResult::won : RaceResult::lost, run.ticks, best});
    if (best) {
        story_->progress->races[script.id] = run;
        events.emplace_back(Progressed{});
    }
    race_.reset();
    answer(won ? Cause::race_won : Cause::race_lost, script, nullptr, nullptr);
}

void Scripts::give_up_race(Events& events) {
    if (race_) {
        events.emplace_back(RaceEnded{race_->script().id, RaceResult::given_up, std::max(race_->ticks(), 0)});
        race_.reset();
    }
}

}  // namespace region
