// Checks that the world holds as many of each item as the quests need. What drops or is sold, or is given by a line
// that can be heard again and again, never runs out.
#include <fmt/format.h>

#include "data/content/checks/checks.hpp"
#include "sim/region/scripts/script_search.hpp"
#include "sim/region/story/conditions.hpp"

namespace content {
namespace {

constexpr int endless = region::largest_count;

/// Those that a conversation can come to without passing a line that turns a quest, or raises a flag that an opening
/// asks about.
std::set<const region::Line*> repeatable_lines(const region::DialogueDef& dialogue) {
    const auto asked_about = [&](const region::Id& flag) {
        return !flag.empty() && std::ranges::any_of(dialogue.openings, [&](const region::Opening& opening) {
            return std::ranges::count(opening.when, flag, &region::Condition::flag) > 0;
        });
    };
    std::set<const region::Line*> lines;
    std::vector<region::Id> fresh;
    std::ranges::transform(dialogue.openings, std::back_inserter(fresh), &region::Opening::line);
    while (!fresh.empty()) {
        const region::Line* line = region::find_line(dialogue, fresh.back());
        fresh.pop_back();
        const bool repeats = line != nullptr && line->outcome.start.empty() && line->outcome.advance.empty() &&
                             !asked_about(line->outcome.flag);
        if (repeats && lines.insert(line).second) {
            fresh.push_back(line->next);
            std::ranges::transform(line->choices, std::back_inserter(fresh), &region::Choice::next);
        }
    }
    return lines;
}

class Supplies {
public:
    explicit Supplies(const region::WorldContent& content) {
        for (const auto& [id, item] : content.items) {
            add(id, static_cast<int>(item.caches.size()));
        }
        for (const auto& [id, creature] : content.creatures) {
            for (const region::Drop& drop : creature.drops) {
                add(drop.item, creature.dens.empty() ? 0 : endless);
            }
        }
        for (const auto& [id, villager] : content.villagers) {
            add_villager(villager, content);
        }
        for (const auto& [id, script] : content.scripts) {
            for (const region::Effect* effect : region::effects_of(script)) {
                add(effect->reward.items, 1);
            }
        }
        for (const auto& [id, quest] : content.quests) {
            add(quest.reward.items, 1);
        }
        for (const region::QuestDef& mission : content.missions) {
            add(mission.reward.items, 1);
        }
    }

    int of(std::string_view item) const { return counts_.contains(item) ? counts_.find(item)->second : 0; }

private:
    void add(const region::Id& item, int count) { counts_[item] = std::min(counts_[item] + count, endless); }

    void add(const std::vector<region::Stack>& stacks, int times) {
        for (const region::Stack& stack : stacks) {
            add(stack.item, stack.count * times);
        }
    }

    void add_villager(const region::VillagerDef& villager, const region::WorldContent& content) {
        for (const region::Id& ware : villager.sells) {
            add(ware, endless);
        }
        const region::DialogueDef& dialogue = content.dialogues.at(villager.dialogue);
        const std::set<const region::Line*> repeatable = repeatable_lines(dialogue);
        for (const region::Line& line : dialogue.lines) {
            // A line that advances a quest may do so at each of its steps with this villager.
            const region::QuestDef* quest = content.find_quest(line.outcome.advance);
            const auto times =
                quest == nullptr ? 1 : std::ranges::count(quest->steps, villager.id, &region::Step::target);
            add(line.outcome.give, repeatable.contains(&line) ? endless : static_cast<int>(times));
        }
    }

    region::ById<int> counts_;
};

int stacked(const std::vector<region::Stack>& stacks, std::string_view item) {
    int count = 0;
    for (const region::Stack& stack : stacks) {
        count += stack.item == item ? stack.count : 0;
    }
    return count;
}

/// Complains once at most. `delivered` is what the quests before it take away, and gains what this one does.
void check_supplies_of(const region::QuestDef& quest, const Field& record, const Supplies& supplies,
                       region::ById<int>& delivered) {
    region::ById<int> own;
    for (std::size_t index = 0; index < quest.steps.size(); ++index) {
        const region::Step& step = quest.steps[index];
        const region::Id item(region::item_of(step));
        const bool delivers = step.kind == region::StepKind::deliver;
        // What is only collected could be shown before another quest takes it.
        const int needed = step.count + (delivers ? delivered[item] : own[item]);
        const int supply = supplies.of(item) - stacked(quest.reward.items, item);
        // An item that nothing at all yields has a complaint of its own.
        if (!item.empty() && supplies.of(item) > 0 && needed > supply) {
            record["steps"].items().at(index).complain(
                fmt::format(R"(needs {} of "{}"{}, but only {} can be had; add caches, or make it a drop or a ware)",
                            needed, item, needed > step.count ? ", with those delivered elsewhere" : "", supply));
            return;
        }
        own[item] += delivers ? step.count : 0;
        delivered[item] += delivers ? step.count : 0;
    }
}

}  // namespace

void check_supplies(const RecordIndex& records, const region::WorldContent& content) {
    const Supplies supplies(content);
    region::ById<int> delivered;
    for (const auto& [id, quest] : content.quests) {
        check_supplies_of(quest, records.field(RecordType::quest, id), supplies, delivered);
    }
}

}  // namespace content
