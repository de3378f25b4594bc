#include "storage/saved/progress_merge.hpp"

#include <algorithm>

#include "storage/saved/progress_format.hpp"

namespace storage {
namespace {

void merge_id(const region::Id& before, const region::Id& now, region::Id& saved) {
    if (now != before) {
        saved = now;
    }
}

void shift_count(int& saved, int change) {
    saved = std::clamp(saved + change, 0, largest_saved_count);
}

void merge_ids(const std::set<region::Id>& before, const std::set<region::Id>& now, std::set<region::Id>& saved) {
    std::erase_if(saved, [&](const region::Id& id) { return before.contains(id) && !now.contains(id); });
    std::ranges::set_difference(now, before, std::inserter(saved, saved.end()));
}

template <class Value>
void merge_entries(const region::ById<Value>& before, const region::ById<Value>& now, region::ById<Value>& saved) {
    for (const auto& [id, value] : now) {
        if (!saved.contains(id) || !before.contains(id) || before.at(id) != value) {
            saved[id] = value;
        }
    }
}

void merge_items(const region::ById<int>& before, region::ById<int> changes, region::ById<int>& saved) {
    for (const auto& [id, count] : before) {
        changes[id] -= count;
    }
    for (const auto& [id, change] : changes) {
        shift_count(saved[id], change);
    }
    std::erase_if(saved, [](const auto& item) { return item.second == 0; });
}

}  // namespace

void merge_changes(const region::Progress& before, const region::Progress& now, region::Progress& saved) {
    region::ById<region::QuestProgress> unfinished = now.quests;
    std::erase_if(unfinished, [&](const auto& quest) {
        return saved.quests.contains(quest.first) && saved.quests[quest.first].done;
    });
    merge_entries(before.quests, unfinished, saved.quests);
    merge_entries(before.visits, now.visits, saved.visits);
    merge_items(before.items, now.items, saved.items);
    shift_count(saved.bits, now.bits - before.bits);
    merge_id(before.tracked, now.tracked, saved.tracked);
    merge_id(before.scarf, now.scarf, saved.scarf);
    saved.landmarks.insert(now.landmarks.begin(), now.landmarks.end());
    merge_ids(before.taken, now.taken, saved.taken);
    saved.flags.insert(now.flags.begin(), now.flags.end());
}

}  // namespace storage
