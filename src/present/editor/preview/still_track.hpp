// A track held still for the game's own views to draw: a run that is opened afresh a little behind the cursor, and
// never stepped. Its rules are a copy in which nothing is hidden and nothing moves, so that every item stands on its
// beat. TrackPreview owns it. Ticks count from the start line. Metres, in the frame of that run.
#pragma once

#include "present/runner/drive/playhead.hpp"

namespace present {

class StillTrack {
public:
    explicit StillTrack(const runner::Rulebook& rules);
    StillTrack(const StillTrack&) = delete;
    StillTrack& operator=(const StillTrack&) = delete;

    /// It takes effect with the next `move_to`.
    void show(const runner::TrackLayout& track);
    /// The cursor may be between two ticks. Returns whether the run was opened again.
    bool move_to(double cursor, const saves::Comfort& comfort);

    const Playhead& playhead() const { return playhead_; }
    const runner::Rulebook& rules() const { return rules_; }
    const runner::TrackLayout& layout() const { return *playhead_.run.progress()->layout(); }
    double cursor() const { return cursor_; }
    float cursor_z() const { return z_at(cursor_); }
    float lane_width() const { return static_cast<float>(rules_.tuning.lane_width); }
    /// From the middle of the track to the outer edge of a lane.
    float half_width() const { return lane_width() * runner::lane_count / 2; }

    /// The run's own tick, which is at z = 0, and the last that is in view. Near the start line the first is negative.
    core::Ticks first_tick() const { return playhead_.run.elapsed(); }
    core::Ticks last_tick() const;
    float z_at(double tick) const { return static_cast<float>((first_tick() - tick) * layout().stride()); }
    double tick_at(float z) const { return first_tick() - z / layout().stride(); }
    core::Ticks tick_of(runner::Pulses pulse) const {
        return runner::tick_at(layout().def().music, std::max(pulse, 0));
    }
    bool in_view(const runner::TrackItem& item) const;
    /// About the space that an item would take up on this track.
    gfx::Bounds bounds_of(const runner::TrackItem& item) const;

private:
    runner::Run opened_at(core::Ticks tick) const;

    runner::Rulebook rules_;
    runner::SharedTrack layout_;
    Playhead playhead_;
    double cursor_ = 0;
};

/// The same item with no speed of its own.
runner::TrackItem held_still(runner::TrackItem item);

}  // namespace present
