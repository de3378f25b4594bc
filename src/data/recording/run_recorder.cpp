#include "data/recording/run_recorder.hpp"

#include <fmt/core.h>

namespace recording {

RunRecorder::RunRecorder(saves::GameState& state, core::EventBus& bus, runner::Replay so_far, replays::Clock clock)
    : state_(&state), bus_(&bus), clock_(std::move(clock)), replay_(std::move(so_far)) {}

void RunRecorder::supersede() {
    for (const saves::LeaderboardEntry& entry : board().entries()) {
        if (entry.seed == replay_.setup.seed && entry.submitted_at == replay_.recorded_at &&
            entry.score == replay_.claims.score) {
            superseded_ = entry.run_id;
        }
    }
}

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
    const int retried_stage = replay_.legs.back().checkpoint;
    const bool ran_on = summary.shipped() && !summary.checkpoint_retry;
    const std::string retry = retried_stage > 0 && !ran_on ? fmt::format("-boss{}", retried_stage) : "";
    const runner::SharedTrack& track = replay_.setup.track.layout;
    const std::string course =
        track ? fmt::format("{:016x}", track->digest()) : fmt::format("{}{}", summary.seed, retry);
    return {
        .summary = summary,
        .run_id = fmt::format("{}-{}-{}", seconds.count(), course, milliseconds.count()),
        .player_name = state_->player_name(),
        .submitted_at = seconds.count(),
    };
}

void RunRecorder::finish(const runner::Summary& summary) {
    RunResult& result = result_.emplace(result_so_far(summary));
    const bool placed = ranked() && (summary.finished || !replay_.setup.track.layout);
    if (placed) {
        // Under the same id, its replay takes the place of the shorter one too.
        result.run_id = superseded_.empty() ? result.run_id : superseded_;
        const saves::LeaderboardEntry entry{
            .run_id = result.run_id,
            .name = result.player_name,
            .score = summary.score,
            .duration = summary.duration(),
            .seed = summary.seed,
            .submitted_at = result.submitted_at,
            .shipped = summary.shipped(),
        };
        result.placement = superseded_.empty() ? state_->submit(entry, replay_.day, board_id())
                                               : state_->resubmit(entry, replay_.day, board_id());
    }
    record(result);
    if (placed && result.placement.status.ok()) {
        bus_->publish(LeaderboardSaved{board().entries(), result.placement.rank});
    }
    bus_->publish(result);
}

void RunRecorder::abandon(const runner::Run& run) {
    seal(replay_, run);
    record(result_so_far(run.summary()));
}

void RunRecorder::record(const RunResult& result) {
    replay_.name = result.player_name;
    replay_.recorded_at = result.submitted_at;
    // Attempts at a track come every few seconds, and would push all other replays out.
    if (!replay_.setup.track.layout || (result.summary.finished && !replay_.marks.has(runner::Mark::practice))) {
        state_->record_run(result.run_id, replay_);
    }
}

bool RunRecorder::submit_name(std::string_view name) {
    if (!result_ || !result_->qualifies()) {
        return false;
    }
    const saves::Placement renamed = state_->rename(result_->run_id, name, replay_.day, board_id());
    if (!renamed.status.ok()) {
        // The entry is still there under its old name, so the rank stands.
        result_->placement.status = renamed.status;
        return false;
    }
    result_->placement = renamed;
    if (!result_->qualifies()) {
        return false;
    }
    result_->player_name = replays::sanitise_name(name);
    replay_.name = result_->player_name;
    state_->keep_replay(result_->run_id, replay_);
    bus_->publish(LeaderboardSaved{board().entries(), renamed.rank});
    return true;
}

}  // namespace recording
