// What each effect of a script does.
#include "sim/region/scripts/scripts.hpp"

namespace region {
namespace {

/// Before a scene, in which the dens that the same turn of the story has opened fill.
constexpr core::Ticks scene_lead_in = core::to_ticks(0.25);

}  // namespace

void Scripts::carry_out(const Effect& effect, Task& task, vec3 hero, Events& events) {
    const ScriptDef& script = *task.script;
    switch (effect.kind) {
        case EffectKind::say: events.emplace_back(Remarked{effect.target, effect.text}); break;
        case EffectKind::tell: events.emplace_back(Narrated{.text = effect.text}); break;
        case EffectKind::flag:
            if (story_->raise(effect.target, events)) {
                const Milestone raised{Milestone::Kind::flag_raised, effect.target};
                story_->grant({effect.reward.bits, effect.reward.items, raised}, events);
            }
            break;
        case EffectKind::start: story_->accept(effect.target, events); break;
        case EffectKind::set:
        case EffectKind::add:
        case EffectKind::roll: count(effect, task); break;
        case EffectKind::succeed:
        case EffectKind::fail: events.emplace_back(PuzzleJudged{script.id, effect.kind == EffectKind::succeed}); break;
        case EffectKind::wait: task.wait = core::to_ticks(effect.seconds); break;
        case EffectKind::scene:
            lead_in_ = scenes_.empty() ? scene_lead_in : lead_in_;
            scenes_.push_back({&script, &*std::ranges::find(script.scenes, effect.target, &SceneDef::id)});
            task.after_scene = true;
            break;
        case EffectKind::race: {
            give_up_race(events);
            const ById<RaceRun>& best = story_->progress->races;
            race_.emplace(script, *land_, hero, best.contains(script.id) ? best.at(script.id) : RaceRun());
            break;
        }
        case EffectKind::light:
        case EffectKind::label:
        case EffectKind::move:
        case EffectKind::hide:
        case EffectKind::reset:
            for (const Thing& thing : things_.all()) {
                if (thing.script == &script && is_named(thing, effect.target, task.subject)) {
                    change(things_[thing.index], effect);
                }
            }
            break;
    }
}

void Scripts::count(const Effect& effect, const Task& task) {
    int number = effect.amount + counter(effect.plus, *task.script, task.subject);
    if (effect.kind == EffectKind::add) {
        number += counter(effect.target, *task.script, task.subject);
    } else if (effect.kind == EffectKind::roll) {
        number = 1 + random_.below(std::max(number, 1));
    }
    counters_[{task.script, effect.target}] = std::clamp(number, -largest_count, largest_count);
}

void Scripts::change(Thing& thing, const Effect& effect) {
    if (effect.kind == EffectKind::light) {
        thing.color = effect.color;
    } else if (effect.kind == EffectKind::label) {
        thing.label = effect.text;
    } else if (effect.kind == EffectKind::move) {
        thing.on.reset();
        thing.ahead = {place_of(effect.to, *land_)};
    } else if (effect.kind == EffectKind::hide) {
        thing.hidden = true;
    } else {
        things_.reset(thing);
    }
}

}  // namespace region
