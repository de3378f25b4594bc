#include "sim/region/story/misspelt_ids.hpp"

#include <algorithm>

#include "engine/core/suggestion.hpp"

namespace region {
namespace {

using Ids = std::vector<Id>;

template <class Value>
Ids keys_of(const ById<Value>& values) {
    Ids keys;
    std::ranges::transform(values, std::back_inserter(keys), &ById<Value>::value_type::first);
    return keys;
}

template <class Record>
void add_ids(const std::vector<Record>& records, const Id& prefix, Ids& ids) {
    std::ranges::transform(records, std::back_inserter(ids), [&](const Record& record) { return prefix + record.id; });
}

Ids flags_in(const WorldContent& content) {
    Ids flags;
    for (const auto& [id, dialogue] : content.dialogues) {
        for (const Line& line : dialogue.lines) {
            flags.push_back(line.outcome.flag);
        }
    }
    return flags;
}

}  // namespace

std::vector<std::string> misspelt_ids(const WorldContent& content, const Progress& progress) {
    std::vector<std::string> slips;
    const auto check = [&](const std::string& member, const auto& written, const Ids& known) {
        for (const Id& id : written) {
            const bool unknown = !id.empty() && std::ranges::find(known, id) == known.end();
            if (const std::string hint = unknown ? core::suggestion(id, known) : ""; !hint.empty()) {
                slips.push_back(std::string("\"").append(id).append("\" in \"").append(member) + "\" is unknown" +
                                hint);
            }
        }
    };
    Ids quests = keys_of(content.quests);
    add_ids(content.missions, "", quests);
    Ids spots;
    for (const auto& [id, record] : content.regions) {
        add_ids(record.spots, "", spots);
    }
    Ids caches;
    for (const auto& [id, item] : content.items) {
        add_ids(item.caches, id + "/", caches);
    }
    check("quests", keys_of(progress.quests), quests);
    check("tracked", Ids{progress.tracked}, quests);
    check("items", keys_of(progress.items), keys_of(content.items));
    check("scarf", Ids{progress.scarf}, keys_of(content.items));
    check("landmarks", progress.landmarks, spots);
    check("taken", progress.taken, caches);
    check("flags", progress.flags, flags_in(content));
    check("visits", keys_of(progress.visits), keys_of(content.regions));
    for (const auto& [id, entry] : progress.quests) {
        if (const QuestDef* quest = content.find_quest(id); quest != nullptr && !entry.done) {
            Ids steps;
            add_ids(quest->steps, "", steps);
            check("quests/" + id, Ids{entry.step}, steps);
        }
    }
    return slips;
}

}  // namespace region
