#include "sim/region/story/conditions.hpp"

#include <algorithm>
#include <optional>
#include <span>

namespace region {
namespace {

bool quest_is_done(const Id& quest, const Progress& progress) {
    const auto entry = progress.quests.find(quest);
    return entry != progress.quests.end() && entry->second.done;
}

bool condition_is_true(const Condition& condition, const WorldContent& content, const Progress& progress) {
    if (!condition.item.empty()) {
        return count_of(condition.item, progress) >= condition.count;
    }
    if (!condition.flag.empty()) {
        return progress.flags.contains(condition.flag);
    }
    const QuestDef& quest = content.quests.at(condition.quest);
    if (condition.step.empty()) {
        return state_of(quest, progress) == condition.state;
    }
    const Step* step = current_step(quest, progress);
    return step != nullptr && step->id == condition.step;
}

/// How many of the item finishing the step is sure to bring. A line names only its quest, so any that the villager has
/// for this quest may be the one.
int sure_gift(const QuestDef& quest, const Step& step, std::string_view item, const WorldContent& content) {
    const auto villager = content.villagers.find(step.target);
    if (!is_spoken(step) || villager == content.villagers.end()) {
        return 0;
    }
    std::optional<int> least;
    for (const Line& line : content.dialogues.at(villager->second.dialogue).lines) {
        if (line.outcome.advance == quest.id) {
            least = std::min(gift_of(line, item), least.value_or(gift_of(line, item)));
        }
    }
    return least.value_or(0);
}

/// How many of the item a quest under way has yet to collect or deliver, less those that it will itself hand out first.
int still_needed(const QuestDef& quest, std::string_view item, const WorldContent& content, const Progress& progress) {
    const Step* present = current_step(quest, progress);
    if (present == nullptr) {
        return 0;
    }
    int needed = 0;
    int parted_with = 0;
    for (const Step& step : std::span(present, &quest.steps.back() + 1)) {
        if (item_of(step) == item) {
            needed = std::max(needed, parted_with + step.count);
            parted_with += step.kind == StepKind::deliver ? step.count : 0;
        }
        parted_with -= sure_gift(quest, step, item, content);
    }
    return needed;
}

}  // namespace

QuestState state_of(const QuestDef& quest, const Progress& progress) {
    if (const auto entry = progress.quests.find(quest.id); entry != progress.quests.end()) {
        return entry->second.done ? QuestState::done : QuestState::active;
    }
    const auto met = [&](const Id& earlier) { return quest_is_done(earlier, progress); };
    return std::ranges::all_of(quest.prerequisites, met) ? QuestState::available : QuestState::locked;
}

const Step* current_step(const QuestDef& quest, const Progress& progress) {
    const auto entry = progress.quests.find(quest.id);
    if (entry == progress.quests.end() || entry->second.done) {
        return nullptr;
    }
    const auto step = std::ranges::find(quest.steps, entry->second.step, &Step::id);
    return step == quest.steps.end() ? &quest.steps.front() : &*step;
}

int count_of(std::string_view item, const Progress& progress) {
    const auto entry = progress.items.find(item);
    return entry == progress.items.end() ? 0 : entry->second;
}

std::string_view item_of(const Step& step) {
    if (step.kind == StepKind::collect) {
        return step.target;
    }
    return step.kind == StepKind::deliver ? std::string_view(step.item) : std::string_view();
}

bool is_spoken(const Step& step) {
    return step.kind == StepKind::talk || step.kind == StepKind::deliver;
}

int tally_of(const QuestDef& quest, const Progress& progress) {
    const Step* step = current_step(quest, progress);
    if (step == nullptr) {
        return 0;
    }
    if (const std::string_view item = item_of(*step); !item.empty()) {
        return std::min(count_of(item, progress), step->count);
    }
    if (step->kind == StepKind::flag) {
        return progress.flags.contains(step->target) ? step->count : 0;
    }
    const QuestProgress& entry = progress.quests.at(quest.id);
    return entry.step == step->id ? std::clamp(entry.count, 0, step->count) : 0;
}

bool awaits(const QuestDef& quest, std::string_view villager, const Progress& progress) {
    const Step* step = current_step(quest, progress);
    if (step == nullptr || step->target != villager) {
        return false;
    }
    const bool in_hand = step->kind == StepKind::deliver && count_of(step->item, progress) >= step->count;
    return in_hand || step->kind == StepKind::talk;
}

int spare_of(std::string_view item, const WorldContent& content, const Progress& progress) {
    int spare = count_of(item, progress);
    for (const auto& [id, quest] : content.quests) {
        spare -= spare > 0 ? still_needed(quest, item, content, progress) : 0;
    }
    return std::max(spare, 0);
}

const QuestDef* reserved_for(std::string_view item, const WorldContent& content, const Progress& progress) {
    const auto needs = [&](const auto& entry) { return still_needed(entry.second, item, content, progress) > 0; };
    const auto quest = std::ranges::find_if(content.quests, needs);
    return quest != content.quests.end() && spare_of(item, content, progress) == 0 ? &quest->second : nullptr;
}

int gift_of(const Line& line, std::string_view item) {
    const auto gift = std::ranges::find(line.outcome.give, item, &Stack::item);
    return gift == line.outcome.give.end() ? 0 : gift->count;
}

const QuestDef* tracked_quest(const WorldContent& content, const Progress& progress) {
    const auto quest = content.quests.find(progress.tracked);
    const bool under_way = quest != content.quests.end() && state_of(quest->second, progress) == QuestState::active;
    return under_way ? &quest->second : nullptr;
}

bool hold(const Conditions& conditions, const WorldContent& content, const Progress& progress) {
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        return condition_is_true(condition, content, progress) != condition.unless;
    });
}

bool has_move(Move move, const WorldContent& content, const Progress& progress) {
    return std::ranges::any_of(content.quests, [&](const auto& entry) {
        return std::ranges::count(entry.second.reward.moves, move) > 0 && quest_is_done(entry.first, progress);
    });
}

const RegionDef& as_it_stands(const RegionDef& record, const WorldContent& content, const Progress& progress) {
    const auto holds = [&](const Change& change) { return hold(change.when, content, progress); };
    const auto change = std::ranges::find_if(record.changes, holds);
    return change == record.changes.end() ? record : *change->region;
}

const Line* opening_of(const DialogueDef& dialogue, const WorldContent& content, const Progress& progress) {
    const auto fits = [&](const Opening& opening) { return hold(opening.when, content, progress); };
    const auto opening = std::ranges::find_if(dialogue.openings, fits);
    return opening == dialogue.openings.end() ? nullptr : find_line(dialogue, opening->line);
}

const Line* find_line(const DialogueDef& dialogue, std::string_view id) {
    const auto line = std::ranges::find(dialogue.lines, id, &Line::id);
    return line == dialogue.lines.end() ? nullptr : &*line;
}

std::vector<const Choice*> choices_of(const Line& line, const WorldContent& content, const Progress& progress) {
    std::vector<const Choice*> open;
    for (const Choice& choice : line.choices) {
        if (hold(choice.when, content, progress)) {
            open.push_back(&choice);
        }
    }
    return open;
}

QuestMarker quest_marker_of(const VillagerDef& villager, const WorldContent& content, const Progress& progress) {
    QuestMarker marker = QuestMarker::none;
    for (const auto& [id, quest] : content.quests) {
        if (awaits(quest, villager.id, progress)) {
            return QuestMarker::awaited;
        }
        if (quest.giver == villager.id && state_of(quest, progress) == QuestState::available) {
            marker = QuestMarker::offer;
        }
    }
    return marker;
}

}  // namespace region
