#include "data/content/almanac/readers.hpp"

#include <algorithm>

namespace content {
namespace {

template <class Record>
region::ById<Record> read_by_id(const Shelf& shelf, RecordType type, Record (*read)(const Field&)) {
    region::ById<Record> records;
    for (const Field& field : shelf.fields(type)) {
        records.emplace(field["id"].text(), read(field));
    }
    return records;
}

std::vector<region::QuestDef> read_missions(const Shelf& shelf) {
    std::vector<Field> fields = shelf.fields(RecordType::mission);
    std::ranges::stable_sort(fields, {}, [](const Field& field) { return field["order"].whole(); });
    std::vector<region::QuestDef> missions;
    std::ranges::transform(fields, std::back_inserter(missions), read_mission);
    return missions;
}

}  // namespace

region::Almanac read_almanac(const Shelf& shelf) {
    return {
        .regions = read_by_id(shelf, RecordType::region, read_region),
        .items = read_by_id(shelf, RecordType::item, read_item),
        .creatures = read_by_id(shelf, RecordType::creature, read_creature),
        .villagers = read_by_id(shelf, RecordType::villager, read_villager),
        .dialogues = read_by_id(shelf, RecordType::dialogue, read_dialogue),
        .quests = read_by_id(shelf, RecordType::quest, read_quest),
        .missions = read_missions(shelf),
    };
}

}  // namespace content
