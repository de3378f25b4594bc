// The track that the editor has open: its history, its layout, the referee that judges each version of it, and the file
// that it saves itself to. Seconds.
#pragma once

#include "present/common/scene.hpp"
#include "sim/editor/edits.hpp"
#include "sim/editor/history.hpp"
#include "sim/referee/tracks/track_judge.hpp"

namespace present::editing {

using runner::ItemKind;
using runner::Pulses;
using runner::TrackDef;
using runner::TrackItem;
using runner::TrackItems;

class Draft {
public:
    /// The longest that a change waits to be written, unless a gesture is under way, and the wait after a failure.
    static constexpr double save_seconds = 0.5;
    static constexpr double retry_seconds = 3;

    /// The route's draft, a copy of its track, or a blank one. If the first two cannot be had, it publishes a Refusal
    /// and is blank. The services must outlive this.
    Draft(const Services& services, const Route& route);

    const runner::Rulebook& rules() const { return *rules_; }
    const TrackDef& track() const { return history_.track(); }
    const runner::SharedTrack& layout() const { return layout_; }
    const editor::History& history() const { return history_; }
    /// Empty until it has been written.
    const std::string& id() const { return id_; }

    /// Returns the sentence that refuses it, if it is past a limit.
    std::string apply(TrackDef next);
    /// Each returns the items that it changed.
    TrackItems undo();
    TrackItems redo();

    /// In place of its own, if that leads to this track and these rules have all that it could bring back. Returns
    /// whether it was.
    bool take_up(const editor::History& history);

    /// All that is applied during a gesture is one step to undo, and is saved only after it.
    /// One that comes to nothing leaves all that could be redone.
    void begin_gesture() { before_ = history_; }
    void end_gesture();
    void cancel_gesture();
    /// The track as the gesture found it, or as it is if there is none.
    const TrackDef& before_gesture() const { return before_ ? before_->track() : track(); }
    bool in_gesture() const { return before_.has_value(); }

    /// It stays at one address, and is of an earlier version until `judged`.
    const referee::Judgement& judgement() const { return judge_.judgement(); }
    bool judged() const { return judge_.judged(); }
    bool fair() const { return judged() && judgement().fair(); }
    /// Does not wait for later frames to find the way through.
    void judge_now();

    void update(double seconds);
    /// Writes it now, if it has changed.
    void save();
    bool saved() const { return track() == saved_; }
    /// Empty unless the last try to write it failed.
    const std::string& save_failure() const { return save_failure_; }

private:
    struct Opened;
    static Opened open(const Services& services, const Route& route);
    Draft(const Services& services, Opened opened);
    void note_change();

    saves::TrackLibrary* library_;
    const runner::Rulebook* rules_;
    std::string id_;
    editor::History history_;
    runner::SharedTrack layout_;
    referee::TrackJudge judge_;
    std::optional<editor::History> before_;
    TrackDef saved_;                   // Or as it was opened.
    std::optional<double> save_wait_;  // Empty while there is nothing to write.
    std::string save_failure_;
};

}  // namespace present::editing
