// The shipped game with no window, played by bots: the quest bot in the regions, and the autopilot at a person's
// reflexes in the Corridor. Nothing here moves Hoppy or writes to the progress. Metres and ticks.
#pragma once

#include <filesystem>
#include <optional>

#include "data/saves/game_state.hpp"
#include "present/runner/drive/deed_runs.hpp"
#include "sim/referee/quest/journey.hpp"

namespace quests {

struct Totals {
    core::Ticks in_regions = 0;
    core::Ticks in_corridor = 0;
    double walked = 0;
    float longest_stride = 0;  ///< In one tick, waking and fast travel aside.
    int words = 0;
    int steps = 0;
    int falls = 0;
    int runs = 0;
    int sittings = 0;
};

/// Each as "quest: step", or "quest: not begun".
std::vector<std::string> unfinished(const region::Progress& progress);

/// One launch of the game, from loading its save to quitting.
class Sitting {
public:
    /// With no folder, it is a new game that is never saved.
    Sitting(const std::optional<std::filesystem::path>& folder, Totals& totals);

    /// Plays until `enough` holds at the end of a tick, and returns false if it runs out of quests or time instead.
    bool play(referee::QuestBot::Order order, const std::function<bool()>& enough);

    /// Once the quests are done. Returns a sentence for each that failed.
    std::vector<std::string> try_errands();
    saves::GameState& state() { return state_; }

private:
    /// Adds the tick to the totals. Hoppy was at `before`, if in a region.
    void count_tick(std::optional<region::vec3> before);

    Totals* totals_;
    saves::GameState state_;
    core::EventBus bus_;
    region::Story story_;
    present::DeedRuns runs_;
    std::optional<referee::Journey> journey_;
    bool moved_ = false;  ///< Hoppy was put somewhere in this tick.
    core::Listeners listeners_{bus_};
};

}  // namespace quests
