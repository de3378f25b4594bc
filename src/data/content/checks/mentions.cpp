#include "data/content/checks/mentions.hpp"

#include <algorithm>

namespace content {

Mentions::Mentions(const Shelf& shelf) {
    for (const Field& item : shelf.fields(RecordType::item)) {
        add_placed(item["caches"]);
    }
    for (const Field& creature : shelf.fields(RecordType::creature)) {
        add_placed(creature["dens"]);
        add_yields(creature["drops"]);
    }
    for (const Field& villager : shelf.fields(RecordType::villager)) {
        add_villager(villager);
    }
    for (const Field& dialogue : shelf.fields(RecordType::dialogue)) {
        add_dialogue(dialogue);
    }
    for (const RecordType type : {RecordType::quest, RecordType::mission}) {
        for (const Field& quest : shelf.fields(type)) {
            add_yields(quest["reward"]["items"]);
        }
    }
}

void Mentions::add_placed(const Field& list) {
    for (const Field& placed : list.items()) {
        sites.push_back(placed["site"]);
        add_conditions(placed);
    }
}

void Mentions::add_conditions(const Field& owner) {
    std::ranges::copy(owner["when"].items(), std::back_inserter(conditions));
}

void Mentions::add_yields(const Field& list) {
    for (const Field& stack : list.items()) {
        yields.push_back(stack["item"]);
    }
}

void Mentions::add_villager(const Field& villager) {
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

void Mentions::add_dialogue(const Field& dialogue) {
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
