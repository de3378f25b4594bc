#include "present/menus/tracks/track_verdicts.hpp"

namespace present {

bool TrackVerdicts::work_on(const TrackEntry& entry) {
    // A menu has little else to do in a frame, and a player is waiting for the medals.
    constexpr int effort = 2 * referee::TrackJudge::frame_effort;
    if (!entry.playable() || of(entry) != nullptr) {
        return false;
    }
    if (std::exchange(rules_, entry.rules) != entry.rules) {
        judge_ = std::make_unique<referee::TrackJudge>(*rules_);
    }
    if (std::exchange(before_judge_, entry.track) != entry.track) {
        judge_->judge(entry.track);
    }
    judge_->work(effort);
    if (!judge_->done()) {
        return false;
    }
    const referee::Judgement& whole = judge_->judgement();
    verdicts_.emplace(entry.track->digest(),
                      referee::Judgement{.track = entry.track, .faults = whole.faults, .medals = whole.medals});
    return true;
}

const referee::Judgement* TrackVerdicts::of(const TrackEntry& entry) const {
    if (!entry.playable()) {
        return nullptr;
    }
    const auto [first, last] = verdicts_.equal_range(entry.track->digest());
    const auto found = std::find_if(first, last, [&](const auto& kept) {
        return kept.second.track->def().author_run == entry.track->def().author_run;
    });
    return found == last ? nullptr : &found->second;
}

}  // namespace present
