#include "data/saves/formats/progress_format.hpp"

#include <nlohmann/json.hpp>
#include <numbers>

namespace saves {
namespace {

/// Metres from the middle, and well outside the largest region.
constexpr double farthest_place = 1000;
constexpr double last_hour = 24;

bool read_value(const Member& member, int& count) {
    const std::optional<double> number = member.number();
    if (number && (*number < 0 || *number != std::trunc(*number))) {
        member.refuse("which is not a whole number from 0 up");
        return false;
    }
    return number && member.read(count, 0, region::largest_count);
}

bool read_value(const Member& member, region::Id& id) {
    const bool valid = member.read(id);
    id = plain_id(id);
    return valid;
}

void read_value(const Member& member, std::set<region::Id>& ids) {
    for (const Member& element : member.elements()) {
        if (region::Id id; read_value(element, id)) {
            ids.insert(id);
        }
    }
}

bool read_value(const Member& member, region::QuestProgress& quest) {
    Members object(member);
    object.read("step", quest.step);
    quest.step = plain_id(quest.step);
    if (const std::optional<Member> count = object.find("count")) {
        read_value(*count, quest.count);
    }
    object.read("done", quest.done);
    object.finish();
    return member.json().is_object();
}

bool read_value(const Member& member, region::Visit& visit) {
    Members object(member);
    object.read("x", visit.at.x, -farthest_place, farthest_place);
    object.read("z", visit.at.y, -farthest_place, farthest_place);
    if (const std::optional<Member> yaw = object.find("yaw")) {
        const double radians = yaw->number().value_or(visit.yaw);
        visit.yaw = static_cast<float>(std::fmod(radians, 2 * std::numbers::pi));
    }
    object.read("hour", visit.hour, 0.0, last_hour);
    object.read("wounds", visit.wounds, 0, region::largest_count);
    object.finish();
    return member.json().is_object();
}

template <class Value>
void read_value(const Member& member, region::ById<Value>& values) {
    for (const auto& [name, entry] : member.entries()) {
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
    return {{"quests", quests},        {"tracked", progress.tracked}, {"items", progress.items},
            {"bits", progress.bits},   {"scarf", progress.scarf},     {"landmarks", progress.landmarks},
            {"taken", progress.taken}, {"flags", progress.flags},     {"visits", visits}};
}

void decode(const Member& member, region::Progress& progress) {
    Members object(member);
    const auto read = [&](const char* name, auto& target) {
        if (const std::optional<Member> found = object.find(name)) {
            read_value(*found, target);
        }
    };
    read("quests", progress.quests);
    read("tracked", progress.tracked);
    read("items", progress.items);
    read("bits", progress.bits);
    read("scarf", progress.scarf);
    read("landmarks", progress.landmarks);
    read("taken", progress.taken);
    read("flags", progress.flags);
    read("visits", progress.visits);
    object.finish();
    std::erase_if(progress.items, [](const auto& item) { return item.second == 0; });
}

}  // namespace saves
