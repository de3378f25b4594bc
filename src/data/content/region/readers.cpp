#include "data/content/region/readers.hpp"

#include <algorithm>

namespace content {
namespace {

template <class Record, class... Context>
region::ById<Record> read_by_id(const RecordIndex& records, RecordType type,
                                Record (*read)(const Field&, const Context&...), const Context&... context) {
    region::ById<Record> by_id;
    for (const Field& field : records.fields(type)) {
        by_id.emplace(field["id"].text(), read(field, context...));
    }
    return by_id;
}

std::vector<region::QuestDef> read_missions(const RecordIndex& records) {
    std::vector<Field> fields = records.fields(RecordType::mission);
    std::ranges::stable_sort(fields, {}, [](const Field& field) { return field["order"].whole(); });
    std::vector<region::QuestDef> missions;
    std::ranges::transform(fields, std::back_inserter(missions), read_mission);
    return missions;
}

}  // namespace

region::WorldContent read_content(const RecordIndex& records) {
    const MadeProps props = read_by_id(records, RecordType::prop, read_prop_record);
    return {
        .regions = read_by_id(records, RecordType::region, read_region, props),
        .items = read_by_id(records, RecordType::item, read_item),
        .creatures = read_by_id(records, RecordType::creature, read_creature),
        .villagers = read_by_id(records, RecordType::villager, read_villager),
        .dialogues = read_by_id(records, RecordType::dialogue, read_dialogue),
        .quests = read_by_id(records, RecordType::quest, read_quest),
        .props = props,
        .scripts = read_by_id(records, RecordType::script, read_script, props),
        .missions = read_missions(records),
    };
}

}  // namespace content
