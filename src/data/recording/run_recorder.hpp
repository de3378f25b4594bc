// Carries one run's events onto the bus, its presses into a replay, and the run itself onto its board. A scene and
// `sim` each make one for every run. The rules know no files, so their `RunFinished` stops here: listeners hear
// `LeaderboardSaved`, if the board was written, and then the whole `RunResult`.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "data/recording/run_result.hpp"
#include "data/replays/calendar.hpp"
#include "engine/core/event_bus.hpp"
#include "sim/runner/replay/replay.hpp"

namespace recording {

/// Precedes each batch of the rules' events.
struct TickReached {
    core::Ticks tick = 0;  ///< Steps done.
};

/// Also sent after the run's entry has been renamed.
struct LeaderboardSaved {
    std::vector<saves::LeaderboardEntry> entries;
    int rank = 0;
};

class RunRecorder {
public:
    /// The run takes up from the end of `so_far`.
    RunRecorder(saves::GameState& state, core::EventBus& bus, runner::Replay so_far, replays::Clock clock);

    /// Keeps the run off the boards for good.
    void mark(runner::Marks marks) { replay_.marks.add_all(marks); }
    /// On a track it must also finish.
    bool ranked() const { return saves::is_ranked(replay_); }
    const runner::Replay& replay() const { return replay_; }

    /// The one that the run is ranked on. Until it has finished, that goes by the rules that `so_far` claims.
    saves::BoardId board_id() const { return saves::board_for(replay_); }
    const saves::Leaderboard& board() const { return state_->leaderboard(replay_.day, board_id()); }
    /// For a run that goes on from its release: its result will take the place of the one that `so_far` earned.
    void supersede();

    void step(runner::Run& run, runner::Input input, runner::Events& events) {
        step_on_tape(run, input, events, replay_);
    }
    void publish(core::Ticks tick, const runner::Events& events);
    /// Keeps the replay of a run that is being left unfinished, unless it is one of the many attempts at a track.
    void abandon(const runner::Run& run);

    /// There once the run has finished.
    const std::optional<RunResult>& result() const { return result_; }

    /// The result of a run that stops here, unfinished and so unranked.
    RunResult result_so_far(const runner::Summary& summary) const;

    /// Renames the finished run's entry. Returns whether that was saved; if not, `result()` says why.
    bool submit_name(std::string_view name);

private:
    void finish(const runner::Summary& summary);
    void record(const RunResult& result);

    saves::GameState* state_;
    core::EventBus* bus_;
    replays::Clock clock_;
    runner::Replay replay_;
    std::optional<RunResult> result_;
    std::string superseded_;  ///< The id of an entry on the board, if there is one to replace.
};

}  // namespace recording
