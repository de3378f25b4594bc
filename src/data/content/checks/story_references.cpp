#include "data/content/checks/story_references.hpp"

#include <algorithm>

namespace content {

StoryReferences::StoryReferences(const RecordIndex& records) {
    for (const Field& item : records.fields(RecordType::item)) {
        add_placed(item["caches"]);
    }
    for (const Field& creature : records.fields(RecordType::creature)) {
        add_placed(creature["dens"]);
        add_yields(creature["drops"]);
    }
    for (const Field& villager : records.fields(RecordType::villager)) {
        add_villager(villager);
    }
    for (const Field& dialogue : records.fields(RecordType::dialogue)) {
        add_dialogue(dialogue);
    }
    for (const RecordType type : {RecordType::quest, RecordType::mission}) {
        for (const Field& quest : records.fields(type)) {
            add_yields(quest["reward"]["items"]);
        }
    }
}

void StoryReferences::add_placed(const Field& list) {
    for (const Field& placed : list.items()) {
        sites.push_back(placed["site"]);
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

}  // namespace content
