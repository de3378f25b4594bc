// What is known of a run once it has been recorded: the rules' summary, and its fate on the leaderboard.
#pragma once

#include <cstdint>
#include <string>

#include "runner/summary.hpp"
#include "storage/game_state.hpp"

namespace storage {

struct RunResult {
    runner::Summary summary;
    std::string run_id;
    std::string player_name;
    std::int64_t submitted_at = 0;  ///< Unix time, in seconds.
    Placement placement;            ///< Its rank, or why the board could not be written.

    bool qualifies() const { return placement.rank > 0; }
};

}  // namespace storage
