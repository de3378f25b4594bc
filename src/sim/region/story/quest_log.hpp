// Moves the quests, or the missions, from step to step in the Progress, and pays their rewards into the satchel. Story
// owns one of each. Appends QuestStarted, QuestAdvanced, QuestCompleted, Progressed and the satchel's events.
#pragma once

#include "sim/region/story/satchel.hpp"

namespace region {

/// Missions that only Ship It can finish are dealt apart from the rest, so that neither mode's hold up the other's.
enum class Hand : std::uint8_t { any_mode, ship };

Hand hand_of(const QuestDef& mission);

class QuestLog {
public:
    /// Missions are dealt a few at a time, count only deeds, and are never tracked.
    enum class Kind : std::uint8_t { quests, missions };
    static constexpr int live_missions = 3;  ///< In each hand.

    QuestLog(const WorldContent& content, Progress& progress, Kind kind)
        : content_(&content), progress_(&progress), satchel_(content, progress), kind_(kind) {}

    /// Those under way, in the content's order.
    std::vector<const QuestDef*> active() const;
    std::vector<const QuestDef*> active(Hand hand) const;

    /// Starts the quests that need no giver, and finishes any step that is already met.
    void catch_up(Events& events);
    /// Sets back the counts that must be reached within one run.
    void begin_run(Events& events);
    /// Does nothing unless the quest is under way.
    void track(const Id& quest, Events& events);
    /// Does nothing unless the quest is on offer.
    void accept(const Id& id, Events& events);
    /// Finishes the quest's step, if that is to talk or deliver to this villager.
    void report(const Id& id, const Id& villager, Events& events);
    /// Adds `amount` to each present step that waits for this, and then catches up.
    void count(StepKind kind, const Id& target, const Id& subject, int amount, Events& events);
    /// Changes the satchel, and announces progress toward each step that wants more of an item gained.
    void pay(const Grant& grant, Events& events);

private:
    std::vector<const QuestDef*> records() const;
    /// Makes the first change that is due to any quest, and says whether there was one.
    bool advance_any(Events& events);
    /// Likewise for one quest, which starts by itself only if there is `room` for another.
    bool advance(const QuestDef& quest, bool room, Events& events);
    void start(const QuestDef& quest, Events& events);
    void restart(const QuestDef& quest);
    void finish_step(const QuestDef& quest, Events& events);
    void move_tracker_on();

    const WorldContent* content_;
    Progress* progress_;
    Satchel satchel_;
    Kind kind_;
};

}  // namespace region
