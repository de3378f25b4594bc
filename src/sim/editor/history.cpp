#include "sim/editor/history.hpp"

#include <algorithm>
#include <iterator>

#include "sim/runner/tracks/track_limits.hpp"

namespace editor {
namespace {

runner::TrackItems only_in(const runner::TrackItems& these, const runner::TrackItems& others) {
    runner::TrackItems difference;
    std::ranges::set_difference(these, others, std::back_inserter(difference));
    return difference;
}

runner::TrackItems joined(const runner::TrackItems& these, const runner::TrackItems& others) {
    runner::TrackItems all;
    std::ranges::merge(these, others, std::back_inserter(all));
    return all;
}

}  // namespace

std::string History::apply(runner::TrackDef next) {
    tidy(next);
    std::string refusal = broken_limit(next);
    if (!refusal.empty() || next == track_) {
        return refusal;
    }
    if (digest_of(next) != digest_of(track_)) {
        next.author_run.clear();
    }
    Step step{track_, next};
    step.before.items = only_in(track_.items, next.items);
    step.after.items = only_in(next.items, track_.items);
    steps_.resize(done_++);
    steps_.push_back(std::move(step));
    track_ = std::move(next);
    return "";
}

std::string History::amend(runner::TrackDef next) {
    tidy(next);
    if (std::string refusal = broken_limit(next); !refusal.empty()) {
        return refusal;
    }
    undo();
    steps_.resize(done_);
    // A drag that comes back to where it began has changed nothing, and so costs no author's run.
    if (next.author_run.empty() && digest_of(next) == digest_of(track_)) {
        next.author_run = track_.author_run;
    }
    return apply(std::move(next));
}

runner::TrackItems History::undo() {
    if (!can_undo()) {
        return {};
    }
    const Step& step = steps_[--done_];
    return cross(step.after, step.before);
}

runner::TrackItems History::redo() {
    if (!can_redo()) {
        return {};
    }
    const Step& step = steps_[done_++];
    return cross(step.before, step.after);
}

runner::TrackItems History::cross(const runner::TrackDef& from, const runner::TrackDef& to) {
    runner::TrackItems items = joined(only_in(track_.items, from.items), to.items);
    track_ = to;
    track_.items = std::move(items);
    return joined(from.items, to.items);
}

}  // namespace editor
