#include "present/runner/drive/track_visit.hpp"

namespace present {

RunRequest TrackVisit::take_over(const Services& services, RunRequest request) {
    if (request.visit && request.visit->judge_) {
        const std::shared_ptr<TrackVisit> last = request.visit;
        request.visit = std::make_shared<TrackVisit>(*last);
        last->judge_.reset();
    } else if (request.so_far.setup.track.layout) {
        request.visit = std::make_shared<TrackVisit>(services, request.so_far);
    }
    return request;
}

TrackVisit::TrackVisit(const Services& services, const runner::Replay& run)
    : state_(&services.state),
      rules_(&services.rules_for(run)),
      track_(run.setup.track.layout),
      judge_(std::make_shared<referee::TrackJudge>(*rules_)),
      best_run_(state_->best_replay(saves::board_for(*rules_, 1, track_.get()), services.rulesets)),
      shown_(held()) {
    judge_->judge(track_);
}

void TrackVisit::work(double seconds, bool in_play) {
    constexpr double slow_frame = 1.0 / 25;
    constexpr int effort_in_play = referee::TrackJudge::frame_effort / 8;
    if (!judge_ || medals_ || (in_play && seconds > slow_frame)) {
        return;
    }
    judge_->work(in_play ? effort_in_play : referee::TrackJudge::frame_effort);
    medals_ = judge_->judgement().medals;
    fair_ = judge_->judgement().fair();
}

void TrackVisit::settle(const recording::RunRecorder& recorder) {
    const std::optional<recording::RunResult>& result = recorder.result();
    if (!judge_ || !result || !result->summary.finished || !recorder.ranked()) {
        return;
    }
    // An earlier run may have been left before the referee had done, and this one may have failed to reach the board.
    state_->award_medal(*rules_, judge_->judgement());
    if (rules_->packs.empty()) {
        state_->award_medal(track_->digest(), medals_.value_or(referee::Medals()).earned_by(result->summary.score));
    }
    if (!best_run_ || result->summary.score > best_run_->claims.score) {
        best_run_ = recorder.replay();
    }
}

bool TrackVisit::take_as_news(referee::Medal medal) {
    return medal > std::exchange(shown_, std::max(shown_, medal));
}

}  // namespace present
