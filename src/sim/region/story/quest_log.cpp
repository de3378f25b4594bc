#include "sim/region/story/quest_log.hpp"

#include <algorithm>

#include "sim/region/events.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {

QuestLog::QuestLog(const WorldContent& content, Progress& progress, core::EventBus& bus, Of book)
    : content_(&content), progress_(&progress), bus_(&bus), book_(book) {
    const auto hear_deed = [this](const Deed& deed) { count(StepKind::deed, deed.name, deed.subject, deed.amount); };
    if (book == Of::missions) {
        subscriptions_ = {bus.subscribe<Deed>(hear_deed),
                          bus.subscribe<RunBegan>([this](const RunBegan&) { begin_run(); })};
        return;
    }
    subscriptions_ = {
        bus.subscribe<QuestAccepted>([this](const QuestAccepted& event) { accept(event.quest); }),
        bus.subscribe<Reported>([this](const Reported& event) { report(event.quest, event.villager); }),
        bus.subscribe<SatchelChanged>([this](const SatchelChanged& event) { notice(event.item, event.change); }),
        bus.subscribe<SpotReached>([this](const SpotReached& event) { count(StepKind::reach, event.spot, {}, 1); }),
        bus.subscribe<MonsterDefeated>(
            [this](const MonsterDefeated& event) { count(StepKind::defeat, event.creature, {}, 1); }),
        bus.subscribe<Deed>(hear_deed),
    };
}

std::vector<const QuestDef*> QuestLog::records() const {
    std::vector<const QuestDef*> all;
    const auto address = [](const QuestDef& quest) { return &quest; };
    if (book_ == Of::missions) {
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

void QuestLog::begin_run() {
    for (const QuestDef* quest : active()) {
        if (current_step(*quest, *progress_)->in_one_run) {
            progress_->quests[quest->id].count = 0;
        }
    }
    catch_up();
}

void QuestLog::catch_up() {
    if (catching_up_) {
        return;
    }
    catching_up_ = true;
    // One change can make another due in any quest, so each starts the search again.
    while (nudge_any()) {
        bus_->publish(Progressed{});
    }
    if (book_ == Of::story) {
        move_tracker_on();
    }
    catching_up_ = false;
}

void QuestLog::track(const Id& quest) {
    const auto record = content_->quests.find(quest);
    if (record != content_->quests.end() && state_of(record->second, *progress_) == QuestState::active) {
        progress_->tracked = quest;
        bus_->publish(Progressed{});
    }
}

void QuestLog::accept(const Id& id) {
    const auto quest = content_->quests.find(id);
    if (quest == content_->quests.end() || state_of(quest->second, *progress_) != QuestState::available) {
        return;
    }
    start(quest->second);
    track(id);
    catch_up();
}

void QuestLog::report(const Id& id, const Id& villager) {
    const auto quest = content_->quests.find(id);
    if (quest == content_->quests.end() || !awaits(quest->second, villager, *progress_)) {
        return;
    }
    finish_step(quest->second);
    bus_->publish(Progressed{});
    catch_up();
}

void QuestLog::count(StepKind kind, const Id& target, const Id& subject, int amount) {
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
            bus_->publish(QuestAdvanced{.quest = quest->id, .step = step->id, .count = tally});
        }
    }
    if (counted) {
        bus_->publish(Progressed{});
        catch_up();
    }
}

void QuestLog::notice(const Id& item, int change) {
    if (change <= 0 || item.empty()) {
        return;
    }
    const int carried = count_of(item, *progress_);
    for (const auto& [id, quest] : content_->quests) {
        const Step* step = current_step(quest, *progress_);
        if (step != nullptr && item_of(*step) == item && carried < step->count) {
            bus_->publish(QuestAdvanced{.quest = id, .step = step->id, .count = carried});
        }
    }
    catch_up();
}

bool QuestLog::nudge_any() {
    const bool room = book_ == Of::story || std::ssize(active()) < live_missions;
    return std::ranges::any_of(records(), [&](const QuestDef* quest) { return nudge(*quest, room); });
}

bool QuestLog::nudge(const QuestDef& quest, bool room) {
    if (quest.giver.empty() && state_of(quest, *progress_) == QuestState::available) {
        if (room) {
            start(quest);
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
    const bool needs_a_word = step->kind == StepKind::talk || step->kind == StepKind::deliver;
    if (needs_a_word || tally_of(quest, *progress_) < step->count) {
        return false;
    }
    finish_step(quest);
    return true;
}

void QuestLog::start(const QuestDef& quest) {
    progress_->quests[quest.id] = {.step = quest.steps.front().id};
    bus_->publish(QuestStarted{quest.id});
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

/// The quest moves before anyone is told, so that no listener can finish the same step twice.
void QuestLog::finish_step(const QuestDef& quest) {
    const Step* step = current_step(quest, *progress_);
    const bool last = step == &quest.steps.back();
    progress_->quests[quest.id] = last ? QuestProgress{.done = true} : QuestProgress{.step = std::next(step)->id};
    const Milestone milestone{Milestone::Kind::step_done, quest.id, step->id};
    if (step->kind == StepKind::deliver) {
        bus_->publish(ItemsGranted{.items = {{step->item, -step->count}}, .milestone = milestone});
    }
    bus_->publish(QuestAdvanced{.quest = quest.id, .step = step->id, .count = step->count, .step_done = true});
    if (last) {
        bus_->publish(QuestCompleted{quest.id});
        bus_->publish(ItemsGranted{quest.reward.bits, quest.reward.items, milestone});
    }
}

/// To the main story if it is under way, and otherwise to any quest that is.
void QuestLog::move_tracker_on() {
    if (tracked_quest(*content_, *progress_) != nullptr) {
        return;
    }
    const QuestDef* next = nullptr;
    for (const auto& [id, quest] : content_->quests) {
        const bool better = next == nullptr || (quest.main && !next->main);
        if (better && state_of(quest, *progress_) == QuestState::active) {
            next = &quest;
        }
    }
    progress_->tracked = next == nullptr ? Id() : next->id;
}

}  // namespace region
