#include "sim/region/story/conversation.hpp"

#include <utility>

#include "sim/region/story/conditions.hpp"

namespace region {

Conversation::Turn Conversation::start(const VillagerDef& villager, Events& events) {
    leave(events);
    dialogue_ = &story_->content->dialogues.at(villager.dialogue);
    line_ = opening_of(*dialogue_, *story_->content, *story_->progress);
    villager_ = &villager;
    shop_ = false;
    milestone_.reset();
    events.emplace_back(ConversationStarted{villager.id});
    return speak(line_, events);
}

Conversation::Turn Conversation::answer(int choice, Events& events) {
    if (line_ == nullptr) {
        return {};
    }
    const std::vector<const Choice*> open = choices();
    if (open.empty()) {
        return speak(find_line(*dialogue_, line_->next), events);
    }
    if (choice >= 0 && std::cmp_less(choice, open.size())) {
        return speak(find_line(*dialogue_, open[static_cast<std::size_t>(choice)]->next), events);
    }
    return {};
}

void Conversation::leave(Events& events) {
    if (villager_ != nullptr) {
        end(false, events);
    }
}

std::vector<const Choice*> Conversation::choices() const {
    return line_ == nullptr ? std::vector<const Choice*>() : choices_of(*line_, *story_->content, *story_->progress);
}

Conversation::Turn Conversation::speak(const Line* line, Events& events) {
    if (line == nullptr) {
        end(shop_, events);
        return {};
    }
    line_ = line;
    const bool happened = carry_out(line->outcome, events);
    events.emplace_back(LineSpoken{villager_->id, line->emote});
    return {.spoken = line, .heals = happened && line->outcome.heal};
}

/// All of it or none: a gift that goes with a quest's turn comes only when the quest does turn.
bool Conversation::carry_out(const Outcome& outcome, Events& events) {
    const auto& quests = story_->content->quests;
    if (!outcome.advance.empty() && !awaits(quests.at(outcome.advance), villager_->id, *story_->progress)) {
        return false;
    }
    if (!outcome.start.empty() && outcome.advance.empty() &&
        state_of(quests.at(outcome.start), *story_->progress) != QuestState::available) {
        return false;
    }
    shop_ = shop_ || outcome.shop;
    if (!outcome.flag.empty() && story_->raise(outcome.flag, events)) {
        milestone_ = {Milestone::Kind::flag_raised, outcome.flag};
    }
    if (!outcome.advance.empty()) {
        const Id& step = current_step(quests.at(outcome.advance), *story_->progress)->id;
        milestone_ = {Milestone::Kind::step_done, outcome.advance, step};
        story_->report(outcome.advance, villager_->id, events);
    } else if (!outcome.start.empty()) {
        milestone_ = {Milestone::Kind::quest_started, outcome.start};
    }
    if (!outcome.start.empty()) {
        story_->accept(outcome.start, events);
    }
    if (!outcome.give.empty()) {
        story_->grant({.items = outcome.give, .milestone = milestone_}, events);
    }
    return true;
}

void Conversation::end(bool shop, Events& events) {
    const VillagerDef* villager = std::exchange(villager_, nullptr);
    line_ = nullptr;
    events.emplace_back(ConversationEnded{villager->id, shop});
}

}  // namespace region
