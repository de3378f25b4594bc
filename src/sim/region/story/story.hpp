// The quests, the missions and the satchel, which outlast a visit so that deeds in the Corridor count too. `game` makes
// one. Regions, runs and menus tell it what was done, and each command appends the events that came of it.
#pragma once

#include "sim/region/story/quest_log.hpp"

namespace region {

class Story {
public:
    /// Both must outlive this.
    Story(const WorldContent& records, Progress& kept);

    const Satchel& satchel() const { return satchel_; }
    /// In the content's order.
    std::vector<const QuestDef*> active_missions(Hand hand = Hand::any_mode) const { return missions_.active(hand); }

    /// Starts the quests that need no giver, and finishes any step that is already met.
    void catch_up(Events& events) { quests_.catch_up(events); }
    /// Does nothing unless the quest is on offer.
    void accept(const Id& quest, Events& events) { quests_.accept(quest, events); }
    /// Does nothing unless the quest is under way.
    void track(const Id& quest, Events& events) { quests_.track(quest, events); }
    /// Finishes the quest's step, if that is to talk or deliver to this villager.
    void report(const Id& quest, const Id& villager, Events& events) { quests_.report(quest, villager, events); }
    void reach(const Id& spot, Events& events) { quests_.count(StepKind::reach, spot, {}, 1, events); }
    void defeat(const Id& creature, Events& events) { quests_.count(StepKind::defeat, creature, {}, 1, events); }

    /// For good. Says whether it is new.
    bool raise(const Id& flag, Events& events);

    /// Starts missions until enough are under way.
    void deal_missions(Events& events);
    /// For a run down the Corridor whose deeds will count.
    void begin_run(Events& events);
    /// Toward both quests and missions. The deed is the first of the events.
    void count(const Deed& deed, Events& events);

    void grant(const Grant& grant, Events& events);
    /// Does nothing unless the sale is possible.
    void buy(const ItemDef& item, Events& events);
    /// As Satchel::use.
    int use(const ItemDef& item, int wounds, Events& events) { return satchel_.use(item, wounds, events); }

    const WorldContent* content;
    Progress* progress;

private:
    /// An item that was gained in the events from `first` on may have met a quest's step.
    void catch_up_on_gains(std::size_t first, Events& events);

    Satchel satchel_;
    QuestLog quests_;
    QuestLog missions_;
};

}  // namespace region
