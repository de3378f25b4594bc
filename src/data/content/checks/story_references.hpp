// Every place in the region records where a site, a condition, an emote or the like is written, whatever sort of
// record it is in. Private to content.
#pragma once

#include "data/content/records/record_index.hpp"

namespace content {

struct StoryReferences {
    explicit StoryReferences(const RecordIndex& records);

    std::vector<Field> sites;
    std::vector<Field> conditions;
    std::vector<Field> emotes;
    std::vector<Field> outcomes;
    std::vector<Field> yields;  ///< The ids of items that are dropped, sold, given or won.

private:
    void add_placed(const Field& list);
    void add_conditions(const Field& owner);
    void add_yields(const Field& list);
    void add_villager(const Field& villager);
    void add_dialogue(const Field& dialogue);
};

}  // namespace content
