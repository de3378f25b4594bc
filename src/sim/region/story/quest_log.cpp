#include "sim/region/story/quest_log.hpp"

#include <algorithm>

#include "sim/region/records/deeds.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {

Hand hand_of(const QuestDef& mission) {
    return std::ranges::count(ship_deed_names, mission.steps.front().target) > 0 ? Hand::ship : Hand::any_mode;
}

std::vector<const QuestDef*> QuestLog::records() const {
    std::vector<const QuestDef*> all;
    const auto address = [](const QuestDef& quest) { return &quest; };
    if (kind_ == Kind::missions) {
        std::ranges::transform(content_->missions, std::back_inserter(all), address);
    } else {
        std::ranges::transform(content_->quests, std::back_inserter(all), address, &ById<QuestDef>::value_type::second);
    }
    return all;
}

std::vector<const QuestDef*> QuestLog::active() const {
    std::vector<const QuestDef*> under_way = records();
    std::erase_if(under_way, [this](const QuestDef* quest) { return current_step(*quest, *progress_) == nullptr; });
    return under_way;
}

std::vector<const QuestDef*> QuestLog::active(Hand hand) const {
    std::vector<const QuestDef*> in_hand = active();
    std::erase_if(in_hand, [hand](const QuestDef* mission) { return hand_of(*mission) != hand; });
    return in_hand;
}

void QuestLog::begin_run(Events& events) {
    for (const QuestDef* quest : active()) {
        if (current_step(*quest, *progress_)->in_one_run) {
            progress_->quests[quest->id].count = 0;
        }
    }
    catch_up(events);
}

void QuestLog::catch_up(Events& events) {
    // One change can make another due in any quest, so each starts the search again.
    while (advance_any(events)) {
        events.emplace_back(Progressed{});
    }
    if (kind_ == Kind::quests) {
        move_tracker_on();
    }
}

void QuestLog::track(const Id& quest, Events& events) {
    const auto record = content_->quests.find(quest);
    if (record != content_->quests.end() && state_of(record->second, *progress_) == QuestState::active) {
        progress_->tracked = quest;
        events.emplace_back(Progressed{});
    }
}

void QuestLog::accept(const Id& id, Events& events) {
    const auto quest = content_->quests.find(id);
    if (quest == content_->quests.end() || state_of(quest->second, *progress_) != QuestState::available) {
        return;
    }
    start(quest->second, events);
    track(id, events);
    catch_up(events);
}

void QuestLog::report(const Id& id, const Id& villager, Events& events) {
    const auto quest = content_->quests.find(id);
    if (quest == content_->quests.end() || !awaits(quest->second, villager, *progress_)) {
        return;
    }
    finish_step(quest->second, events);
    events.emplace_back(Progressed{});
    catch_up(events);
}

void QuestLog::count(StepKind kind, const Id& target, const Id& subject, int amount, Events& events) {
    bool counted = false;
    for (const QuestDef* quest : active()) {
        const Step* step = current_step(*quest, *progress_);
        const bool concerned = step->kind == kind && step->target == target;
        if (!concerned || amount <= 0 || (!step->subject.empty() && step->subject != subject)) {
            continue;
        }
        const int before = tally_of(*quest, *progress_);
        const int tally = before + std::min(amount, step->count - before);
        progress_->quests[quest->id] = {.step = step->id, .count = tally};
        counted = true;
        if (tally < step->count) {
            events.emplace_back(QuestAdvanced{.quest = quest->id, .step = step->id, .count = tally});
        }
    }
    if (counted) {
        events.emplace_back(Progressed{});
        catch_up(events);
    }
}

void QuestLog::pay(const Grant& grant, Events& events) {
    for (const Id& item : satchel_.apply(grant, events)) {
        const int carried = count_of(item, *progress_);
        for (const auto& [id, quest] : content_->quests) {
            const Step* step = current_step(quest, *progress_);
            if (step != nullptr && item_of(*step) == item && carried < step->count) {
                events.emplace_back(QuestAdvanced{.quest = id, .step = step->id, .count = carried});
            }
        }
    }
}

bool QuestLog::advance_any(Events& events) {
    const auto has_room = [this](Hand hand) {
        return kind_ == Kind::quests || std::ssize(active(hand)) < live_missions;
    };
    const std::array room{has_room(Hand::any_mode), has_room(Hand::ship)};
    return std::ranges::any_of(records(), [&](const QuestDef* quest) {
        return advance(*quest, room.at(static_cast<std::size_t>(hand_of(*quest))), events);
    });
}

bool QuestLog::advance(const QuestDef& quest, bool room, Events& events) {
    if (quest.giver.empty() && state_of(quest, *progress_) == QuestState::available) {
        if (room) {
            start(quest, events);
        }
        return room;
    }
    const Step* step = current_step(quest, *progress_);
    if (step == nullptr) {
        return false;
    }
    if (progress_->quests.at(quest.id).step != step->id) {
        restart(quest);
        return true;
    }
    if (is_spoken(*step) || tally_of(quest, *progress_) < step->count) {
        return false;
    }
    finish_step(quest, events);
    return true;
}

void QuestLog::start(const QuestDef& quest, Events& events) {
    progress_->quests[quest.id] = {.step = quest.steps.front().id};
    events.emplace_back(QuestStarted{quest.id});
    // Or a side quest that was taken once would hide the whole of the main story.
    if (const QuestDef* tracked = tracked_quest(*content_, *progress_);
        quest.main && tracked != nullptr && !tracked->main) {
        progress_->tracked = quest.id;
    }
}

/// What was handed over the first time will be asked for again, so its caches are refilled.
void QuestLog::restart(const QuestDef& quest) {
    progress_->quests[quest.id] = {.step = quest.steps.front().id};
    for (const Step& step : quest.steps) {
        const std::string_view item = item_of(step);
        if (!item.empty() && count_of(item, *progress_) < step.count) {
            const Id prefix = Id(item) + "/";
            std::erase_if(progress_->taken, [&](const Id& cache) { return cache.starts_with(prefix); });
        }
    }
}

void QuestLog::finish_step(const QuestDef& quest, Events& events) {
    const Step* step = current_step(quest, *progress_);
    const bool last = step == &quest.steps.back();
    progress_->quests[quest.id] = last ? QuestProgress{.done = true} : QuestProgress{.step = std::next(step)->id};
    const Milestone milestone{Milestone::Kind::step_done, quest.id, step->id};
    if (step->kind == StepKind::deliver) {
        pay({.items = {{step->item, -step->count}}, .milestone = milestone}, events);
    }
    events.emplace_back(QuestAdvanced{.quest = quest.id, .step = step->id, .count = step->count, .step_done = true});
    if (last) {
        events.emplace_back(QuestCompleted{quest.id});
        pay({quest.reward.bits, quest.reward.items, milestone}, events);
        for (const Move move : quest.reward.moves) {
            events.emplace_back(MoveGranted{move});
        }
    }
}

/// To a main quest under way before any other, and among those to one that follows from the last, so that one region's
/// story does not hand over to another's.
void QuestLog::move_tracker_on() {
    if (tracked_quest(*content_, *progress_) != nullptr) {
        return;
    }
    const auto rank = [this](const QuestDef& quest) {
        return std::pair(quest.main, std::ranges::count(quest.prerequisites, progress_->tracked));
    };
    const QuestDef* next = nullptr;
    for (const auto& [id, quest] : content_->quests) {
        const bool better = next == nullptr || rank(quest) > rank(*next);
        if (better && state_of(quest, *progress_) == QuestState::active) {
            next = &quest;
        }
    }
    progress_->tracked = next == nullptr ? Id() : next->id;
}

}  // namespace region
