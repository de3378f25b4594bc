#include "storage/saved/progress_format.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numbers>

namespace storage {
namespace {

/// Metres from the middle, and well outside the largest region.
constexpr double farthest_place = 1000;
constexpr double last_hour = 24;

/// Each `read` leaves its target alone if the value is of the wrong type, and remembers that one was.
class ProgressReader {
public:
    bool sound() const { return sound_; }

    void read(const nlohmann::json& value, region::Progress& progress) {
        if (expect(value.is_object())) {
            member(value, "quests", progress.quests);
            member(value, "tracked", progress.tracked);
            member(value, "items", progress.items);
            member(value, "bits", progress.bits);
            member(value, "scarf", progress.scarf);
            member(value, "landmarks", progress.landmarks);
            member(value, "taken", progress.taken);
            member(value, "flags", progress.flags);
            member(value, "visits", progress.visits);
            std::erase_if(progress.items, [](const auto& item) { return item.second == 0; });
        }
    }

private:
    bool expect(bool met) {
        sound_ = sound_ && met;
        return met;
    }

    template <class Value, class... Range>
    void member(const nlohmann::json& object, const char* key, Value& target, Range... range) {
        if (object.contains(key)) {
            read(object.at(key), target, range...);
        }
    }

    template <class Number>
    void read(const nlohmann::json& value, Number& target, double least, double most) {
        if (expect(value.is_number())) {
            target = static_cast<Number>(std::clamp(value.get<double>(), least, most));
        }
    }

    void read(const nlohmann::json& value, int& count) { read(value, count, 0, largest_saved_count); }

    void read(const nlohmann::json& value, bool& target) {
        if (expect(value.is_boolean())) {
            value.get_to(target);
        }
    }

    void read(const nlohmann::json& value, region::Id& id) {
        if (expect(value.is_string())) {
            value.get_to(id);
        }
    }

    void read(const nlohmann::json& value, std::set<region::Id>& ids) {
        if (!expect(value.is_array())) {
            return;
        }
        for (const nlohmann::json& id : value) {
            if (expect(id.is_string())) {
                ids.insert(id.get<region::Id>());
            }
        }
    }

    void read(const nlohmann::json& value, region::QuestProgress& quest) {
        member(value, "step", quest.step);
        member(value, "count", quest.count);
        member(value, "done", quest.done);
    }

    void read(const nlohmann::json& value, region::Visit& visit) {
        member(value, "x", visit.at.x, -farthest_place, farthest_place);
        member(value, "z", visit.at.y, -farthest_place, farthest_place);
        member(value, "yaw", visit.yaw, -2 * std::numbers::pi, 2 * std::numbers::pi);
        member(value, "hour", visit.hour, 0.0, last_hour);
        member(value, "wounds", visit.wounds);
    }

    template <class Value>
    void read(const nlohmann::json& value, region::ById<Value>& entries) {
        if (!expect(value.is_object())) {
            return;
        }
        for (const auto& entry : value.items()) {
            if (expect(std::is_arithmetic_v<Value> || entry.value().is_object())) {
                read(entry.value(), entries[entry.key()]);
            }
        }
    }

    bool sound_ = true;
};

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

bool decode(const nlohmann::json& object, region::Progress& progress) {
    ProgressReader reader;
    reader.read(object, progress);
    return reader.sound();
}

}  // namespace storage
