// Every place in the region records where a site, a condition, an emote or the like is written, whatever sort of
// record it is in. Private to content.
#pragma once

#include "data/content/records/record_index.hpp"

namespace content {

struct StoryReferences {
    explicit StoryReferences(const RecordIndex& records);
    /// Of one script alone.
    explicit StoryReferences(const Field& script) { add_script(script); }

    std::vector<Field> sites;      ///< Of dens and errands.
    std::vector<Field> caches;     ///< Their sites.
    std::vector<Field> waypoints;  ///< Sites of scripts, which are not moved to open ground.
    std::vector<Field> effects;
    std::vector<Field> checks;  ///< Conditions of scripts. Those about the story are among `conditions` too.
    std::vector<Field> conditions;
    std::vector<Field> emotes;
    std::vector<Field> outcomes;
    std::vector<Field> yields;  ///< The ids of items that are dropped, sold, given or won.

private:
    void add_placed(const Field& list, std::vector<Field>& placed_sites);
    void add_conditions(const Field& owner);
    void add_yields(const Field& list);
    void add_villager(const Field& villager);
    void add_dialogue(const Field& dialogue);
    void add_script(const Field& script);
    void add_checks(const Field& owner);
    void add_effects(const Field& list);
};

}  // namespace content
