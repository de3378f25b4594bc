// Checks that no quest waits for itself.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "data/content/checks/checks.hpp"

namespace content {
namespace {

using Waiting = std::map<region::Id, std::set<region::Id>>;

/// Takes away each quest that waits for none of the others, until only cycles and what waits on them are left.
Waiting stuck_quests(const region::WorldContent& content) {
    Waiting waiting;
    for (const auto& [id, quest] : content.quests) {
        waiting[id] = {quest.prerequisites.begin(), quest.prerequisites.end()};
    }
    waiting.erase("");
    const auto freed = [&](const auto& quest) {
        return std::ranges::none_of(quest.second, [&](const region::Id& id) { return waiting.contains(id); });
    };
    while (std::erase_if(waiting, freed) > 0) {
    }
    return waiting;
}

}  // namespace

void check_prerequisites(const RecordIndex& records, const region::WorldContent& content) {
    const Waiting stuck = stuck_quests(content);
    std::set<region::Id> visited;
    for (const auto& [first, prerequisites] : stuck) {
        // Each of these waits for another, so a walk must come back on itself, or meet an earlier walk.
        std::vector<region::Id> walk;
        region::Id quest = first;
        while (visited.insert(quest).second) {
            walk.push_back(quest);
            quest = *std::ranges::find_if(stuck.at(quest), [&](const region::Id& id) { return stuck.contains(id); });
        }
        walk.erase(walk.begin(), std::ranges::find(walk, quest));
        if (!walk.empty()) {
            records.field(RecordType::quest, quest)["prerequisites"].complain(
                fmt::format("form a cycle: {} needs {}", fmt::join(walk, " needs "), quest));
        }
    }
}

}  // namespace content
