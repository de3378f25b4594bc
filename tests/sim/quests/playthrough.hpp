// The shipped game with no window, played by bots: the quest bot in the Meadow, and the autopilot at a person's
// reflexes in the Corridor. Nothing here moves Hoppy or writes to the progress. Metres and ticks.
#pragma once

#include <filesystem>
#include <optional>

#include "data/saves/game_state.hpp"
#include "present/runner/drive/deeds.hpp"
#include "sim/referee/quest/quest_bot.hpp"

namespace quests {

struct Totals {
    core::Ticks in_meadow = 0;
    core::Ticks in_corridor = 0;
    double walked = 0;
    float longest_stride = 0;  ///< In one tick, waking after a defeat aside.
    int words = 0;
    int steps = 0;
    int falls = 0;
    int runs = 0;
    int sittings = 0;
};

const region::Land& meadow();
/// Each as "quest: step", or "quest: not begun".
std::vector<std::string> unfinished(const region::Progress& progress);

/// One launch of the game, from loading its save to quitting.
class Sitting {
public:
    /// With no folder, it is a new game that is never saved.
    Sitting(const std::optional<std::filesystem::path>& folder, Totals& totals);

    /// Plays until `enough` holds at the end of a tick, and returns false if it runs out of quests or time instead.
    bool play(referee::QuestBot::Order order, const std::function<bool()>& enough);

    saves::GameState& state() { return state_; }

private:
    bool roam(referee::QuestBot::Order order, const std::function<bool()>& enough);
    bool run_corridor(const std::function<bool()>& enough);
    bool deed_is_due() const;

    Totals* totals_;
    saves::GameState state_;
    core::EventBus bus_;
    region::Story story_;
    present::Deeds deeds_{story_, bus_};
    std::optional<region::Region> region_;
    bool woke_ = false;
    core::Listeners listeners_{bus_};
};

}  // namespace quests
