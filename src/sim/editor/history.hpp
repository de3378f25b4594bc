// A track that is being edited, with every change that led to it. It is always tidy and within its limits. Each step
// keeps only the items that it changed, so there need be no limit to undo.
#pragma once

#include <string>
#include <vector>

#include "sim/runner/tracks/track_def.hpp"

namespace editor {

class History {
public:
    /// The track must be tidy and within its limits.
    explicit History(runner::TrackDef track) : track_(std::move(track)) {}

    const runner::TrackDef& track() const { return track_; }

    /// Makes `next` the track as one step, unless it is the same. If it is past a limit, nothing changes and this
    /// returns the sentence that says so. A change to how the track plays takes the author's run away.
    std::string apply(runner::TrackDef next);
    /// The same, as part of the last step: for the later moments of a drag.
    std::string amend(runner::TrackDef next);

    bool can_undo() const { return done_ > 0; }
    bool can_redo() const { return done_ < steps_.size(); }
    /// Each returns the items that it took away or brought back, to show where the change was.
    runner::TrackItems undo();
    runner::TrackItems redo();

private:
    /// The track on each side of a change, with only the items that the other side lacks.
    struct Step {
        runner::TrackDef before;
        runner::TrackDef after;
    };

    runner::TrackItems cross(const runner::TrackDef& from, const runner::TrackDef& to);

    runner::TrackDef track_;
    std::vector<Step> steps_;
    std::size_t done_ = 0;
};

}  // namespace editor
