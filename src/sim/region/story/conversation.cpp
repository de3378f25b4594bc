#include "sim/region/story/conversation.hpp"

#include <utility>

#include "sim/region/events.hpp"
#include "sim/region/story/conditions.hpp"

namespace region {
namespace {

/// More than Hoppy can ever have.
constexpr int all_health = 10'000;

}  // namespace

Conversation::Conversation(const WorldContent& content, Progress& progress, core::EventBus& bus)
    : content_(&content), progress_(&progress), bus_(&bus) {}

void Conversation::start(const VillagerDef& villager) {
    leave();
    dialogue_ = &content_->dialogues.at(villager.dialogue);
    line_ = opening_of(*dialogue_, *content_, *progress_);
    villager_ = &villager;
    shop_ = false;
    milestone_.reset();
    bus_->publish(ConversationStarted{villager.id});
    speak(line_);
}

void Conversation::answer(int choice) {
    if (line_ == nullptr) {
        return;
    }
    const std::vector<const Choice*> open = choices();
    if (open.empty()) {
        speak(find_line(*dialogue_, line_->next));
    } else if (choice >= 0 && std::cmp_less(choice, open.size())) {
        speak(find_line(*dialogue_, open[static_cast<std::size_t>(choice)]->next));
    }
}

void Conversation::leave() {
    if (villager_ != nullptr) {
        end(false);
    }
}

const VillagerDef* Conversation::villager() const {
    return villager_;
}

const Line* Conversation::line() const {
    return line_;
}

std::vector<const Choice*> Conversation::choices() const {
    return line_ == nullptr ? std::vector<const Choice*>() : choices_of(*line_, *content_, *progress_);
}

void Conversation::speak(const Line* line) {
    if (line == nullptr) {
        end(shop_);
        return;
    }
    line_ = line;
    const Id speaker = villager_->id;
    carry_out(line->outcome);
    bus_->publish(LineSpoken{speaker, line->emote});
}

/// All of it or none: a gift that goes with a quest's turn comes only when the quest does turn.
void Conversation::carry_out(const Outcome& outcome) {
    const auto& quests = content_->quests;
    if (!outcome.advance.empty() && !awaits(quests.at(outcome.advance), villager_->id, *progress_)) {
        return;
    }
    if (!outcome.start.empty() && outcome.advance.empty() &&
        state_of(quests.at(outcome.start), *progress_) != QuestState::available) {
        return;
    }
    shop_ = shop_ || outcome.shop;
    if (!outcome.flag.empty() && progress_->flags.insert(outcome.flag).second) {
        milestone_ = {Milestone::Kind::flag_raised, outcome.flag};
        bus_->publish(Progressed{});
    }
    if (!outcome.advance.empty()) {
        const Id& step = current_step(quests.at(outcome.advance), *progress_)->id;
        milestone_ = {Milestone::Kind::step_done, outcome.advance, step};
        bus_->publish(Reported{outcome.advance, villager_->id});
    } else if (!outcome.start.empty()) {
        milestone_ = {Milestone::Kind::quest_started, outcome.start};
    }
    if (!outcome.start.empty()) {
        bus_->publish(QuestAccepted{outcome.start});
    }
    if (!outcome.give.empty()) {
        bus_->publish(ItemsGranted{.items = outcome.give, .milestone = milestone_});
    }
    if (outcome.heal) {
        bus_->publish(Healed{all_health});
    }
}

void Conversation::end(bool shop) {
    const VillagerDef* villager = std::exchange(villager_, nullptr);
    line_ = nullptr;
    bus_->publish(ConversationEnded{villager->id, shop});
}

}  // namespace region
