// Moves quests along by listening. It lives as long as the program, so that deeds in the Corridor count. Hears
// QuestAccepted, Reported, SpotReached, SatchelChanged, MonsterDefeated, Deed and RunBegan; sends QuestStarted,
// QuestAdvanced, QuestCompleted, ItemsGranted and Progressed.
#pragma once

#include "engine/core/event_bus.hpp"
#include "sim/region/progress.hpp"
#include "sim/region/records/world_content.hpp"

namespace region {

class QuestLog {
public:
    /// Missions are dealt a few at a time, hear only of the Corridor, and are never tracked.
    enum class Of : std::uint8_t { story, missions };
    static constexpr int live_missions = 3;

    QuestLog(const WorldContent& content, Progress& progress, core::EventBus& bus, Of book = Of::story);
    QuestLog(const QuestLog&) = delete;
    QuestLog& operator=(const QuestLog&) = delete;

    /// Starts the quests that need no giver, and finishes any step that is already met.
    void catch_up();
    /// Does nothing unless the quest is under way.
    void track(const Id& quest);
    /// Those under way, in the content's order.
    std::vector<const QuestDef*> active() const;

private:
    std::vector<const QuestDef*> records() const;
    void begin_run();
    void accept(const Id& id);
    void report(const Id& id, const Id& villager);
    /// Adds `amount` to each present step that waits for this, and then catches up.
    void count(StepKind kind, const Id& target, const Id& subject, int amount);
    /// Announces progress toward each step that wants an item which has just been gained.
    void notice(const Id& item, int change);

    /// Makes the first change that is due to any quest, and says whether there was one.
    bool nudge_any();
    /// Likewise for one quest, which starts by itself only if there is `room` for another.
    bool nudge(const QuestDef& quest, bool room);
    void start(const QuestDef& quest);
    void restart(const QuestDef& quest);
    void finish_step(const QuestDef& quest);
    void move_tracker_on();

    const WorldContent* content_;
    Progress* progress_;
    core::EventBus* bus_;
    Of book_;
    bool catching_up_ = false;  ///< A reward changes the satchel, which would otherwise start it over.
    std::vector<core::Subscription> subscriptions_;
};

}  // namespace region
