// The quest bot's way through a whole story, one tick at a time: from region to region by their doors, or by the hub
// where there are none. A quest that stops moving is set aside, and tried again once another has moved. When no quest
// is left it can go on to the errands: every spot that has a way, and every script that can be solved. Metres and
// ticks.
#pragma once

#include "sim/referee/quest/quest_bot.hpp"

namespace referee {

/// Each is built on first being asked for, which takes a tenth of a second.
class Lands {
public:
    /// The record must outlive this.
    const region::Land& of(const region::RegionDef& record) {
        return lands_.try_emplace(&record, record).first->second;
    }

private:
    std::map<const region::RegionDef*, region::Land> lands_;
};

class Journey {
public:
    /// After `corridor`, play one run there before the next step.
    enum class Status : std::uint8_t { playing, corridor, over };

    /// Both must outlive this. It begins in the region of that id.
    Journey(region::Story& story, Lands& lands, region::Id first,
            QuestBot::Order order = QuestBot::Order::nearest_first);

    Status step(region::Events& events);
    /// In place of that, once it is over.
    Status step_errands(region::Events& events);

    /// Null between visits.
    const region::Region* region() const { return region_.get(); }
    /// Why a quest that is not done has got no further.
    std::string obstacle_to(const region::QuestDef& quest) const;
    /// A sentence for each errand that failed.
    const std::vector<std::string>& failed_errands() const { return failed_errands_; }

private:
    struct Errand {
        const region::RegionDef* region = nullptr;
        region::Id spot;
        const region::ScriptDef* script = nullptr;
    };

    void enter(region::Events& events);
    /// One tick of the region. Says whether it was left for the Corridor.
    bool carry_out(const Decision& decision, region::Events& events);
    /// For when the bot has nothing to do here.
    Status move_on(region::Events& events);
    /// Whether any quest has moved since the last look.
    bool has_progressed();
    void set_aside(const region::QuestDef& quest, std::string why);
    std::string whereabouts() const;

    region::Story* story_;
    Lands* lands_;
    region::Id region_id_;
    QuestBot::Order order_;
    std::unique_ptr<region::Region> region_;
    QuestBot bot_;
    std::vector<std::pair<const region::Step*, int>> tallies_;  ///< Of each quest, at the last look.
    core::Ticks idle_ = 0;                                      ///< Since a quest last moved.
    int idle_runs_ = 0;
    bool moved_since_retry_ = false;
    std::set<region::Id> set_aside_;
    region::ById<std::string> obstacles_;
    std::vector<Errand> errands_;  ///< The next is last.
    std::vector<std::string> failed_errands_;
};

}  // namespace referee
