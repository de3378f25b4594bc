#include "sim/region/story/progress_merge.hpp"

#include <algorithm>
#include <limits>

#include "sim/region/story/conditions.hpp"

namespace region {
namespace {

/// Of a quest that has not been started, and of a step that the quest does not have.
constexpr int not_started = -2;
constexpr int unknown_step = -1;

int place_of_step(const WorldContent& content, const Id& id, const Id& step) {
    const QuestDef* quest = content.find_quest(id);
    if (quest == nullptr) {
        return unknown_step;
    }
    const auto found = std::ranges::find(quest->steps, step, &Step::id);
    return found == quest->steps.end() ? unknown_step : static_cast<int>(found - quest->steps.begin());
}

/// Greater the further the quest has gone.
int how_far(const WorldContent& content, const Id& id, const Progress& progress) {
    const auto quest = progress.quests.find(id);
    if (quest == progress.quests.end()) {
        return not_started;
    }
    return quest->second.done ? std::numeric_limits<int>::max() : place_of_step(content, id, quest->second.step);
}

bool has_reached(const WorldContent& content, const Milestone& milestone, const Progress& progress) {
    switch (milestone.kind) {
        case Milestone::Kind::quest_started: return progress.quests.contains(milestone.id);
        case Milestone::Kind::step_done:
            return how_far(content, milestone.id, progress) > place_of_step(content, milestone.id, milestone.step);
        case Milestone::Kind::cache_taken: return progress.taken.contains(milestone.id);
        case Milestone::Kind::flag_raised: return progress.flags.contains(milestone.id);
        case Milestone::Kind::item_owned: return count_of(milestone.id, progress) > 0;
    }
    return false;
}

bool counts_in_one_run(const WorldContent& content, const Id& id, const Progress& progress) {
    const QuestDef* quest = content.find_quest(id);
    const Step* step = quest == nullptr ? nullptr : current_step(*quest, progress);
    return step != nullptr && step->in_one_run;
}

void shift_count(int& saved, int change) {
    saved = std::clamp(saved + change, 0, largest_count);
}

/// Comes first, while `saved` still shows only what the other copy has done.
void merge_belongings(const WorldContent& content, const Progress& before, const Progress& now, Progress& saved) {
    int bits = now.bits - before.bits;
    ById<int> items = now.items;
    for (const auto& [id, count] : before.items) {
        items[id] -= count;
    }
    for (const Payment& payment : now.unsaved_payments) {
        if (has_reached(content, payment.milestone, saved) && !has_reached(content, payment.milestone, before)) {
            (payment.item.empty() ? bits : items[payment.item]) -= payment.change;
        }
    }
    shift_count(saved.bits, bits);
    for (const auto& [id, change] : items) {
        shift_count(saved.items[id], change);
    }
    std::erase_if(saved.items, [](const auto& item) { return item.second == 0; });
}

void merge_quest(const WorldContent& content, const Id& id, const Progress& before, const Progress& now,
                 Progress& saved) {
    const QuestProgress& ours = now.quests.at(id);
    if (how_far(content, id, now) > how_far(content, id, saved)) {
        saved.quests[id] = ours;
        return;
    }
    QuestProgress& theirs = saved.quests[id];
    if (theirs.done || theirs.step != ours.step) {
        return;
    }
    const auto earlier = before.quests.find(id);
    const int from = earlier != before.quests.end() && earlier->second.step == ours.step ? earlier->second.count : 0;
    if (counts_in_one_run(content, id, now)) {
        theirs.count = theirs.count == from ? ours.count : std::max(theirs.count, ours.count);
    } else {
        shift_count(theirs.count, std::max(ours.count - from, 0));
    }
}

/// Whether the entry of `now` is one that this copy has changed, or that `saved` lacks.
template <class Value>
bool is_news(const Id& id, const ById<Value>& before, const ById<Value>& now, const ById<Value>& saved) {
    return !saved.contains(id) || !before.contains(id) || before.at(id) != now.at(id);
}

/// How many of the item `one` would carry if it had also emptied the caches that only `other` has.
int count_with_caches_of(const Id& item, const Progress& one, const Progress& other) {
    const Id prefix = item + "/";
    const auto is_new = [&](const Id& cache) { return cache.starts_with(prefix) && !one.taken.contains(cache); };
    return count_of(item, one) + static_cast<int>(std::ranges::count_if(other.taken, is_new));
}

/// A cache that either has emptied is empty for both, so what came from different caches must add up, or a quest could
/// be left short for good. The lesser of the two sums leaves out what has since been used.
int united_count(const Id& item, const Progress& theirs, const Progress& ours) {
    const int gathered = std::min(count_with_caches_of(item, ours, theirs), count_with_caches_of(item, theirs, ours));
    return std::max({count_of(item, ours), count_of(item, theirs), std::min(gathered, largest_count)});
}

void keep_faster_runs(const ById<RaceRun>& runs, ById<RaceRun>& best) {
    for (const auto& [id, run] : runs) {
        if (!best.contains(id) || run.ticks < best.at(id).ticks) {
            best[id] = run;
        }
    }
}

}  // namespace

void merge_changes(const WorldContent& content, const Progress& before, const Progress& now, Progress& saved) {
    merge_belongings(content, before, now, saved);
    for (const auto& [id, quest] : now.quests) {
        if (is_news(id, before.quests, now.quests, saved.quests)) {
            merge_quest(content, id, before, now, saved);
        }
    }
    for (const auto& [id, visit] : now.visits) {
        if (is_news(id, before.visits, now.visits, saved.visits)) {
            saved.visits[id] = visit;
        }
    }
    saved.tracked = now.tracked == before.tracked ? saved.tracked : now.tracked;
    saved.region = now.region == before.region ? saved.region : now.region;
    saved.scarf = now.scarf == before.scarf ? saved.scarf : now.scarf;
    saved.landmarks.insert(now.landmarks.begin(), now.landmarks.end());
    saved.flags.insert(now.flags.begin(), now.flags.end());
    keep_faster_runs(now.races, saved.races);
    // A quest that starts again refills its caches.
    std::erase_if(saved.taken,
                  [&](const Id& cache) { return before.taken.contains(cache) && !now.taken.contains(cache); });
    std::ranges::set_difference(now.taken, before.taken, std::inserter(saved.taken, saved.taken.end()));
}

void continue_from(const WorldContent& content, Progress saved, Progress& now) {
    for (auto& [id, quest] : saved.quests) {
        if (counts_in_one_run(content, id, saved)) {
            const auto ours = now.quests.find(id);
            quest.count = ours != now.quests.end() && ours->second.step == quest.step ? ours->second.count : 0;
        }
    }
    saved.unsaved_payments.clear();
    now = std::move(saved);
}

void unite(const WorldContent& content, const Progress& theirs, Progress& ours) {
    for (const auto& [id, quest] : theirs.quests) {
        if (how_far(content, id, theirs) > how_far(content, id, ours)) {
            ours.quests[id] = quest;
        } else if (QuestProgress& held = ours.quests[id]; !held.done && held.step == quest.step) {
            held.count = std::max(held.count, quest.count);
        }
    }
    // Before the caches are united, while they still tell the two apart.
    for (const auto& [item, count] : theirs.items) {
        ours.items[item] = united_count(item, theirs, ours);
    }
    ours.bits = std::max(ours.bits, theirs.bits);
    ours.tracked = ours.tracked.empty() ? theirs.tracked : ours.tracked;
    ours.region = ours.region.empty() ? theirs.region : ours.region;
    ours.scarf = ours.scarf.empty() ? theirs.scarf : ours.scarf;
    ours.landmarks.insert(theirs.landmarks.begin(), theirs.landmarks.end());
    ours.taken.insert(theirs.taken.begin(), theirs.taken.end());
    ours.flags.insert(theirs.flags.begin(), theirs.flags.end());
    keep_faster_runs(theirs.races, ours.races);
    ours.visits.insert(theirs.visits.begin(), theirs.visits.end());
}

}  // namespace region
