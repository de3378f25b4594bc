// Reads scripts.
#include "data/content/region/read_fields.hpp"
#include "data/content/region/readers.hpp"

namespace content {
namespace {

/// From the `site` and the `lift` among an object's members.
region::Waypoint read_waypoint(const Field& field) {
    region::Waypoint waypoint;
    take(field["site"], waypoint.site);
    take(field["lift"], waypoint.lift);
    return waypoint;
}

region::ThingDef read_thing(const Field& field, const MadeProps& made) {
    region::ThingDef thing{.home = read_waypoint(field)};
    take(field["id"], thing.id);
    take(field["group"], thing.group);
    if (field["kind"].valid()) {
        thing.prop = read_prop(field, made);
    }
    take_yaw(field["yaw"], thing.yaw);
    take(field["use"], thing.use);
    take(field["name"], thing.name);
    take(field["prompt"], thing.prompt);
    take(field["text"], thing.text);
    take(field["label"], thing.label);
    take_tint(field["color"], thing.color);
    take(field["value"], thing.value);
    take(field["radius"], thing.radius);
    take(field["height"], thing.height);
    take(field["blocks"], thing.blocks);
    take(field["when"], thing.when);
    take(field["needs"], thing.needs);
    thing.refusal =
        thing.use == region::Use::hole ? "It goes a long way down. If only Hoppy knew how to burrow." : "Not yet.";
    take(field["refusal"], thing.refusal);
    take(field["to"], thing.to);
    take_each(field["route"], read_waypoint, thing.route);
    take(field["speed"], thing.speed);
    take(field["leash"], thing.leash);
    return thing;
}

region::Check read_check(const Field& field) {
    region::Check check;
    if (!field["counter"].given() && !field["thing"].given()) {
        check.story = {read_condition(field)};
        return check;
    }
    take(field["counter"], check.counter);
    take(field["minus"], check.minus);
    take(field["is"], check.least);
    take(field["is"], check.most);
    take(field["least"], check.least);
    take(field["most"], check.most);
    take(field["thing"], check.thing);
    take(field["on"], check.on);
    take(field["unless"], check.unless);
    return check;
}

region::Effect read_effect(const Field& field) {
    region::Effect effect{.to = read_waypoint(field)};
    take(field["do"], effect.kind);
    take_each(field["when"], read_check, effect.when);
    take(field["target"], effect.target);
    take(field["text"], effect.text);
    take(field["amount"], effect.amount);
    take(field["plus"], effect.plus);
    take_tint(field["color"], effect.color);
    take(field["seconds"], effect.seconds);
    take(field["reward"], effect.reward);
    return effect;
}

region::Trigger read_trigger(const Field& field) {
    region::Trigger trigger;
    take(field["on"], trigger.on);
    take(field["target"], trigger.target);
    take_each(field["when"], read_check, trigger.when);
    take_each(field["then"], read_effect, trigger.then);
    take_each(field["otherwise"], read_effect, trigger.otherwise);
    return trigger;
}

region::Shot read_shot(const Field& field) {
    region::Shot shot{.subject = read_waypoint(field)};
    take_yaw(field["yaw"], shot.yaw);
    take_yaw(field["pitch"], shot.pitch);
    take(field["distance"], shot.distance);
    take_yaw(field["turn"], shot.turn);
    take(field["closer"], shot.closer);
    take(field["seconds"], shot.seconds);
    take(field["actor"], shot.actor);
    take(field["title"], shot.title);
    take(field["text"], shot.text);
    take_each(field["then"], read_effect, shot.then);
    return shot;
}

region::SceneDef read_scene(const Field& field) {
    region::SceneDef scene;
    take(field["id"], scene.id);
    take_each(field["shots"], read_shot, scene.shots);
    for (const Field& credit : field["credits"].items()) {
        scene.credits.push_back({credit["role"].text(), credit["name"].text()});
    }
    return scene;
}

region::RaceDef read_race(const Field& field) {
    region::RaceDef race;
    take(field["title"], race.title);
    take(field["rival"], race.rival);
    take(field["seconds"], race.seconds);
    for (const Field& gate : field["gates"].items()) {
        race.gates.push_back({read_waypoint(gate)});
        take(gate["radius"], race.gates.back().radius);
    }
    return race;
}

region::SolutionStep read_solution_step(const Field& field) {
    region::SolutionStep step;
    take_each(field["when"], read_check, step.when);
    take(field["thing"], step.thing);
    take(field["onto"], step.onto);
    return step;
}

}  // namespace

region::ScriptDef read_script(const Field& field, const MadeProps& made) {
    region::ScriptDef script;
    take(field["id"], script.id);
    take(field["site"], script.site);
    for (const Field& thing : field["things"].items()) {
        script.things.push_back(read_thing(thing, made));
    }
    take_each(field["triggers"], read_trigger, script.triggers);
    take_each(field["scenes"], read_scene, script.scenes);
    if (field["race"].valid()) {
        script.race = read_race(field["race"]);
    }
    take(field["solved"], script.solved);
    take_each(field["solution"], read_solution_step, script.solution);
    return script;
}

}  // namespace content
