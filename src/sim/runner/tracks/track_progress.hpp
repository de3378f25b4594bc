// How far a run has come along a track: what has been laid, which checkpoints are behind it and which boss is next.
// A run owns it in place of a dealer. `now` is the run's `elapsed`, which counts from the start line.
#pragma once

#include <optional>

#include "sim/runner/boss/escalation.hpp"
#include "sim/runner/tracks/track_layout.hpp"

namespace runner {

/// Where on which track a run opens.
struct TrackSetup {
    SharedTrack layout;  ///< Null in the other modes.
    Ticks from = 0;      ///< Before the finish line. Anything but 0 is practice.
    int lane = middle_lane;
};

class TrackProgress {
public:
    TrackProgress(const Rulebook& rules, SharedTrack layout, Ticks now);

    /// Lays whatever has come over the horizon.
    void fill(const Rulebook& rules, Ticks now, Track& track);
    /// Whether Hoppy has just passed another.
    bool pass_checkpoint(Ticks now);
    /// The fight that starts now, if one does. It is made to end, whoever wins, by the end of its item.
    std::optional<BossCall> call_boss(const Rulebook& rules, Ticks now);

    const SharedTrack& layout() const { return layout_; }
    int checkpoints_passed() const { return checkpoints_passed_; }
    /// The index in the catalog of the boss that is being fought, or was last, or else will be first.
    int boss() const { return boss_; }

    void hash_into(core::Hasher& hasher) const;

private:
    SharedTrack layout_;
    int next_item_ = 0;
    int next_set_piece_ = 0;  // These two count among the items of their kind.
    int next_boss_ = 0;
    int checkpoints_passed_ = 0;
    int boss_ = 0;
};

}  // namespace runner
