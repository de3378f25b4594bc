// Carries one run's events onto the bus, and the run itself onto the leaderboard. A scene and `sim` each make one for
// every run. The rules know no files, so their `RunFinished` stops here: listeners hear `LeaderboardSaved`, if the
// board was written, and then the whole `RunResult`.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/event_bus.hpp"
#include "runner/run.hpp"
#include "storage/run_result.hpp"

namespace storage {

/// Precedes each batch of the rules' events.
struct TickReached {
    core::Ticks tick = 0;  ///< Steps done.
};

/// Also sent after the run's entry has been renamed.
struct LeaderboardSaved {
    std::vector<LeaderboardEntry> entries;
    int rank = 0;
};

class RunRecorder {
public:
    using Clock = std::function<std::chrono::system_clock::time_point()>;

    RunRecorder(GameState& state, core::EventBus& bus, const runner::RunSetup& setup,
                Clock clock = std::chrono::system_clock::now);

    /// Keeps the run off the leaderboard for good, as when an autopilot, tuning or a content pack has had a hand in it.
    void mark_unranked() { ranked_ = false; }
    bool ranked() const { return ranked_; }

    void publish(core::Ticks tick, const runner::Events& events);

    /// There once the run has finished.
    const std::optional<RunResult>& result() const { return result_; }

    /// The result of a run that stops here, unfinished and so unranked.
    RunResult result_so_far(const runner::Summary& summary) const;

    /// Renames the finished run's entry. Returns whether that was saved; if not, `result()` says why.
    bool submit_name(std::string_view name);

private:
    void finish(const runner::Summary& summary);

    GameState* state_;
    core::EventBus* bus_;
    Clock clock_;
    int retried_stage_;  // 0 unless the run began at a boss checkpoint.
    bool ranked_ = true;
    std::optional<RunResult> result_;
};

}  // namespace storage
