// What is known of a run once it has been recorded: the rules' summary, and its fate on the leaderboard.
#pragma once

#include <cstdint>
#include <string>

#include "data/saves/game_state.hpp"
#include "sim/runner/summary.hpp"

namespace recording {

struct RunResult {
    runner::Summary summary;
    std::string run_id;
    std::string player_name;
    std::int64_t submitted_at = 0;  ///< Unix time, in seconds.
    saves::Placement placement;     ///< Its rank, or why the board could not be written.

    bool qualifies() const { return placement.rank > 0; }
};

}  // namespace recording
