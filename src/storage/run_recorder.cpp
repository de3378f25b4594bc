#include "storage/run_recorder.hpp"

#include <fmt/core.h>

namespace storage {

RunRecorder::RunRecorder(GameState& state, core::EventBus& bus, const runner::RunSetup& setup, Clock clock)
    : state_(&state),
      bus_(&bus),
      clock_(std::move(clock)),
      retried_stage_(setup.checkpoint ? setup.checkpoint->stage_index : 0) {}

void RunRecorder::publish(core::Ticks tick, const runner::Events& events) {
    bus_->publish(TickReached{tick});
    for (const runner::Event& event : events) {
        if (const auto* finished = std::get_if<runner::RunFinished>(&event)) {
            finish(finished->result);
        } else {
            bus_->publish(event);
        }
    }
}

RunResult RunRecorder::result_so_far(const runner::Summary& summary) const {
    const auto now = clock_().time_since_epoch();
    const auto seconds = std::chrono::floor<std::chrono::seconds>(now);
    const auto milliseconds = std::chrono::floor<std::chrono::milliseconds>(now - seconds);
    const std::string retry = retried_stage_ > 0 ? fmt::format("-boss{}", retried_stage_) : "";
    return {
        .summary = summary,
        .run_id = fmt::format("{}-{}{}-{}", seconds.count(), summary.seed, retry, milliseconds.count()),
        .player_name = state_->player_name(),
        .submitted_at = seconds.count(),
    };
}

void RunRecorder::finish(const runner::Summary& summary) {
    RunResult& result = result_.emplace(result_so_far(summary));
    result.ranked = ranked_;
    if (ranked_) {
        result.placement = state_->submit({
            .run_id = result.run_id,
            .name = result.player_name,
            .score = summary.score,
            .duration = summary.duration(),
            .seed = summary.seed,
            .submitted_at = result.submitted_at,
        });
        if (result.placement.status.ok()) {
            bus_->publish(LeaderboardSaved{state_->leaderboard().entries(), result.placement.rank});
        }
    }
    bus_->publish(result);
}

bool RunRecorder::submit_name(std::string_view name) {
    if (!result_ || !result_->qualifies()) {
        return false;
    }
    const Placement renamed = state_->rename(result_->run_id, name);
    if (!renamed.status.ok()) {
        // The entry is still there under its old name, so the rank stands.
        result_->placement.status = renamed.status;
        return false;
    }
    result_->placement = renamed;
    if (!result_->qualifies()) {
        return false;
    }
    result_->player_name = sanitise_name(name);
    bus_->publish(LeaderboardSaved{state_->leaderboard().entries(), renamed.rank});
    return true;
}

}  // namespace storage
