#include "data/saves/formats/progress_format.hpp"

#include <fmt/format.h>

#include <glm/common.hpp>
#include <nlohmann/json.hpp>
#include <numbers>
#include <sstream>

#include "engine/core/text.hpp"

namespace saves {
namespace {

/// Metres from the middle, and well outside the largest region.
constexpr float farthest_place = 1000;
constexpr float last_hour = 24;

std::string plain_id(std::string_view written) {
    std::string id = core::lower_case(written);
    id.erase(id.find_last_not_of(' ') + 1);
    id.erase(0, id.find_first_not_of(' '));
    std::ranges::replace(id, ' ', '_');
    return id;
}

bool read_value(const json::Field& field, int& count) {
    double number = 0;
    if (!field.read(number)) {
        return false;
    }
    if (number < 0 || number != std::trunc(number)) {
        field.reject("a whole number from 0 up");
        return false;
    }
    return field.read(count, 0, region::largest_count);
}

void read_value(const json::Field& field, std::set<region::Id>& ids) {
    for (const json::Field& item : field.items()) {
        if (region::Id id; read_id(item, id)) {
            ids.insert(id);
        }
    }
}

bool read_value(const json::Field& field, region::QuestProgress& quest) {
    read_id(field["step"], quest.step);
    read_value(field["count"], quest.count);
    field["done"].read(quest.done);
    field.report_unknown_keys();
    return field.is_object();
}

bool read_value(const json::Field& field, region::Visit& visit) {
    field["x"].read(visit.at.x, -farthest_place, farthest_place);
    field["z"].read(visit.at.y, -farthest_place, farthest_place);
    visit.yaw = static_cast<float>(std::fmod(field["yaw"].number(visit.yaw), 2 * std::numbers::pi));
    field["hour"].read(visit.hour, 0, last_hour);
    field["wounds"].read(visit.wounds, 0, region::largest_count);
    field.report_unknown_keys();
    return field.is_object();
}

/// A run's places are one line of whole decimetres, x y z and so on, so that a save stays short enough to read.
constexpr float ghost_units = 10;

std::string text_of(const std::vector<region::vec3>& places) {
    std::vector<long> numbers;
    for (const region::vec3 place : places) {
        for (const float metres : {place.x, place.y, place.z}) {
            numbers.push_back(std::lround(metres * ghost_units));
        }
    }
    return fmt::format("{}", fmt::join(numbers, " "));
}

bool read_value(const json::Field& field, region::RaceRun& run) {
    const bool timed = field["ticks"].read(run.ticks, 1, region::longest_race);
    std::istringstream numbers(field["ghost"].text());
    run.places.clear();
    for (glm::ivec3 place{0}; numbers >> place.x >> place.y >> place.z;) {
        run.places.push_back(glm::clamp(region::vec3(place) / ghost_units, -farthest_place, farthest_place));
    }
    if (!numbers.eof()) {
        field["ghost"].reject("whole numbers with spaces between");
    }
    field.report_unknown_keys();
    return timed;
}

template <class Value>
void read_value(const json::Field& field, region::ById<Value>& values) {
    for (const auto& [name, entry] : field.entries()) {
        const region::Id id = plain_id(name);
        if (Value value = values.contains(id) ? values.at(id) : Value(); read_value(entry, value)) {
            values[id] = value;
        }
    }
}

}  // namespace

nlohmann::ordered_json encode(const region::Progress& progress) {
    auto quests = nlohmann::ordered_json::object();
    for (const auto& [id, quest] : progress.quests) {
        quests[id] = {{"step", quest.step}, {"count", quest.count}, {"done", quest.done}};
    }
    auto visits = nlohmann::ordered_json::object();
    for (const auto& [id, visit] : progress.visits) {
        visits[id] = {
            {"x", visit.at.x}, {"z", visit.at.y}, {"yaw", visit.yaw}, {"hour", visit.hour}, {"wounds", visit.wounds}};
    }
    nlohmann::ordered_json encoded{
        {"quests", quests},        {"tracked", progress.tracked}, {"items", progress.items},
        {"bits", progress.bits},   {"scarf", progress.scarf},     {"landmarks", progress.landmarks},
        {"taken", progress.taken}, {"flags", progress.flags},     {"visits", visits}};
    if (!progress.region.empty()) {
        encoded["region"] = progress.region;
    }
    for (const auto& [id, run] : progress.races) {
        encoded["races"][id] = {{"ticks", run.ticks}, {"ghost", text_of(run.places)}};
    }
    return encoded;
}

bool read_id(const json::Field& field, region::Id& id) {
    const bool valid = field.read(id);
    id = plain_id(id);
    return valid;
}

void decode(const json::Field& field, region::Progress& progress) {
    read_value(field["quests"], progress.quests);
    read_id(field["tracked"], progress.tracked);
    read_value(field["items"], progress.items);
    read_value(field["bits"], progress.bits);
    read_id(field["scarf"], progress.scarf);
    read_value(field["landmarks"], progress.landmarks);
    read_value(field["taken"], progress.taken);
    read_value(field["flags"], progress.flags);
    read_value(field["visits"], progress.visits);
    read_id(field["region"], progress.region);
    read_value(field["races"], progress.races);
    field.report_unknown_keys();
    std::erase_if(progress.items, [](const auto& item) { return item.second == 0; });
}

}  // namespace saves
