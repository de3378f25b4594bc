#include "data/content/checks/story_references.hpp"

#include <algorithm>

namespace content {

StoryReferences::StoryReferences(const RecordIndex& records) {
    for (const Field& item : records.fields(RecordType::item)) {
        add_placed(item["caches"], caches);
    }
    for (const Field& creature : records.fields(RecordType::creature)) {
        add_placed(creature["dens"], sites);
        add_yields(creature["drops"]);
    }
    for (const Field& villager : records.fields(RecordType::villager)) {
        add_villager(villager);
    }
    for (const Field& dialogue : records.fields(RecordType::dialogue)) {
        add_dialogue(dialogue);
    }
    for (const Field& land : records.fields(RecordType::region)) {
        add_conditions(land);
        for (const Field& change : land["changes"].items()) {
            add_conditions(change);
        }
    }
    for (const Field& script : records.fields(RecordType::script)) {
        add_script(script);
    }
    for (const RecordType type : {RecordType::quest, RecordType::mission}) {
        for (const Field& quest : records.fields(type)) {
            add_yields(quest["reward"]["items"]);
        }
    }
}

void StoryReferences::add_placed(const Field& list, std::vector<Field>& placed_sites) {
    for (const Field& placed : list.items()) {
        placed_sites.push_back(placed["site"]);
        add_conditions(placed);
    }
}

void StoryReferences::add_conditions(const Field& owner) {
    std::ranges::copy(owner["when"].items(), std::back_inserter(conditions));
}

void StoryReferences::add_yields(const Field& list) {
    for (const Field& stack : list.items()) {
        yields.push_back(stack["item"]);
    }
}

void StoryReferences::add_villager(const Field& villager) {
    for (const Field& errand : villager["routine"].items()) {
        sites.push_back(errand["site"]);
        emotes.push_back(errand["emote"]);
    }
    for (const Field& answer : villager["answers"].items()) {
        emotes.push_back(answer["to"]);
        emotes.push_back(answer["emote"]);
    }
    for (const Field& notice : villager["notices"].items()) {
        emotes.push_back(notice["emote"]);
        add_conditions(notice);
    }
    std::ranges::copy(villager["sells"].items(), std::back_inserter(yields));
}

void StoryReferences::add_dialogue(const Field& dialogue) {
    for (const Field& opening : dialogue["openings"].items()) {
        add_conditions(opening);
    }
    for (const Field& line : dialogue["lines"].items()) {
        emotes.push_back(line["emote"]);
        outcomes.push_back(line["outcome"]);
        add_yields(line["outcome"]["give"]);
        for (const Field& choice : line["choices"].items()) {
            add_conditions(choice);
        }
    }
}

void StoryReferences::add_script(const Field& script) {
    const auto add_waypoints = [this](const Field& list) {
        for (const Field& waypoint : list.items()) {
            waypoints.push_back(waypoint["site"]);
        }
    };
    waypoints.push_back(script["site"]);
    add_waypoints(script["things"]);
    add_waypoints(script["race"]["gates"]);
    for (const Field& thing : script["things"].items()) {
        add_waypoints(thing["route"]);
        add_conditions(thing);
        std::ranges::copy(thing["needs"].items(), std::back_inserter(conditions));
    }
    for (const Field& trigger : script["triggers"].items()) {
        add_checks(trigger);
        add_effects(trigger["then"]);
        add_effects(trigger["otherwise"]);
    }
    for (const Field& scene : script["scenes"].items()) {
        add_waypoints(scene["shots"]);
        for (const Field& shot : scene["shots"].items()) {
            add_effects(shot["then"]);
        }
    }
    for (const Field& step : script["solution"].items()) {
        add_checks(step);
    }
}

void StoryReferences::add_checks(const Field& owner) {
    for (const Field& check : owner["when"].items()) {
        checks.push_back(check);
        if (!check["counter"].given() && !check["thing"].given()) {
            conditions.push_back(check);
        }
    }
}

void StoryReferences::add_effects(const Field& list) {
    for (const Field& effect : list.items()) {
        effects.push_back(effect);
        waypoints.push_back(effect["site"]);
        add_checks(effect);
        add_yields(effect["reward"]["items"]);
    }
}

}  // namespace content
