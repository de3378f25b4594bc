// The editor's edits. Each goes through `change`, so that a refusal is told and the selection stays true.
#include <fmt/core.h>

#include "present/common/formatting.hpp"
#include "present/editor/model/track_editor.hpp"
#include "sim/referee/tracks/medal_runs.hpp"
#include "sim/referee/tracks/way.hpp"

namespace present::editing {
namespace {

using runner::pulses_a_bar;

/// From the start of a selection to the start of a copy that follows it.
Pulses period_of(const Selection& selection) {
    const Pulses length = selection.extent().length();
    const bool joins_up = selection.single() != nullptr && selection.single()->kind != ItemKind::hazard && length > 0;
    return selection.range || joins_up ? length : runner::rounded_up(length + 1, pulses_a_bar);
}

TrackDef without_trails(TrackDef track, Span stretch) {
    std::erase_if(track.items, [&](const TrackItem& item) {
        return item.kind == ItemKind::trail && item.at < stretch.until && item.until() > stretch.from;
    });
    return track;
}

/// With a beat to spare beside each trail, in which to change lane.
std::vector<Span> between_the_trails(const TrackDef& track) {
    std::vector<Span> stretches;
    Pulses from = 0;
    for (const TrackItem& item : track.items) {
        if (item.kind == ItemKind::trail) {
            stretches.push_back({from, item.at - runner::pulses_a_beat});
            from = std::max(from, item.until() + runner::pulses_a_beat);
        }
    }
    stretches.push_back({from, track.length});
    std::erase_if(stretches, [](Span stretch) { return stretch.length() <= 0; });
    return stretches;
}

/// Clears a stretch of trails, and moves what stands in it on past its end, by whole bars.
TrackDef with_room(TrackDef track, Span room) {
    track = without_trails(std::move(track), room);
    const TrackItems there = editor::items_in(track, room.from, room.until);
    const auto first = std::ranges::find_if(there, [](const TrackItem& item) {
        return item.kind == ItemKind::hazard || item.kind == ItemKind::deck || item.kind == ItemKind::boss;
    });
    if (first == there.end()) {
        return track;
    }
    return editor::with_time_inserted(std::move(track), room.from,
                                      runner::rounded_up(room.until - first->at, pulses_a_bar));
}

}  // namespace

bool TrackEditor::change(TrackDef next, std::optional<EditorSound> heard) {
    const runner::SharedTrack before = draft_.layout();
    if (std::string refusal = draft_.apply(std::move(next)); !refusal.empty()) {
        refuse(std::move(refusal));
        return false;
    }
    const auto gone = [&](const TrackItem& item) { return !std::ranges::binary_search(track().items, item); };
    std::erase_if(selection_.items, gone);
    std::erase_if(covered_, gone);
    cursor_ = std::min(cursor_, track().length);
    mark_.reset();
    if (heard && before != draft_.layout()) {
        sound(*heard);
    }
    return true;
}

bool TrackEditor::reshape(const TrackItems& held, Selection next, std::optional<EditorSound> heard) {
    const TrackDef beneath =
        editor::replaced(draft_.before_gesture(), held, draft_.in_gesture() ? TrackItems{} : covered_);
    if (!change(editor::with(beneath, next.items), heard)) {
        return false;
    }
    select(std::move(next.items), next.range);
    std::ranges::set_intersection(beneath.items, selection_.items, std::back_inserter(covered_));
    return true;
}

bool TrackEditor::place(Pulses at, int row) {
    const TrackItems added = ghost(at, row);
    deselect();
    if (added.empty()) {
        return false;
    }
    // A fight needs the track to itself.
    const TrackItem& item = added.front();
    const TrackDef cleared =
        item.kind == ItemKind::boss ? with_room(track(), {item.at, item.until() + pulses_a_bar}) : track();
    const Pulses room_made = cleared.length - track().length;
    if (!change(editor::with(cleared, added), EditorSound::place)) {
        return false;
    }
    tell_of_room(room_made);
    services_->state.learn("editor_place");
    return true;
}

void TrackEditor::press_at(double at, int row, double slack) {
    if (const TrackItem* item = item_at(at, row, slack)) {
        select({*item});
        sound(EditorSound::pick_up);
    } else if (row == event_row && brush() != nullptr && !is_event(brush()->item.kind)) {
        refuse("This row is for checkpoints, set pieces and bosses. Move down to a lane.");
    } else {
        place(snapped(at), row);
    }
}

void TrackEditor::remove(const TrackItems& items) {
    change(editor::without(track(), items), EditorSound::remove);
}

void TrackEditor::remove_selection() {
    if (const TrackItem* item = item_at_cursor(); selection_.empty() && item != nullptr) {
        select({*item});
    }
    remove(selection_.items);
    deselect();
}

void TrackEditor::copy() {
    if (!selection_.items.empty()) {
        clipboard_ = selection_;
        stop_marking();
        say(fmt::format("Copied {}. Paste goes at the cursor.",
                        selection_.items.size() == 1 ? "1 item" : fmt::format("{} items", selection_.items.size())));
        sound(EditorSound::pick_up);
    }
}

void TrackEditor::add_copy(const Selection& copied, Pulses at) {
    const Span extent = copied.extent();
    Selection added{editor::moved(copied.items, at - extent.from), {}};
    if (copied.range) {
        added.range = {at, at + extent.length()};
    }
    const Pulses period = period_of(copied);
    if (reshape({}, std::move(added), EditorSound::place)) {
        set_cursor(at + period);
    }
}

void TrackEditor::paste() {
    if (can_paste()) {
        add_copy(clipboard_, snapped(cursor_));
    }
}

void TrackEditor::repeat() {
    if (!selection_.items.empty()) {
        add_copy(Selection(selection_), selection_.extent().from + period_of(selection_));
        set_cursor(selection_.extent().from);
    }
}

void TrackEditor::mirror() {
    reshape(selection_.items, {editor::mirrored(catalog(), selection_.items), selection_.range}, EditorSound::drop);
}

void TrackEditor::insert_time() {
    const Span gap = selection_.range.value_or(Span{cursor_, cursor_ + pulses_a_bar});
    if (change(editor::with_time_inserted(track(), gap.from, gap.length()), EditorSound::place)) {
        deselect();
    }
}

void TrackEditor::remove_time() {
    const Span gap = selection_.range.value_or(Span{cursor_, std::min(cursor_ + pulses_a_bar, track().length)});
    if (change(editor::with_time_removed(track(), gap.from, gap.until), EditorSound::remove)) {
        deselect();
        set_cursor(gap.from);
    }
}

bool TrackEditor::move_finish(Pulses to, std::optional<EditorSound> heard) {
    TrackDef next = draft_.before_gesture();
    next.length = std::max(to, 0);
    for (const TrackItem& item : next.items) {
        next.length =
            std::max(next.length, runner::rounded_up(std::max(item.until(), item.at + 1), runner::pulses_a_beat));
    }
    if (next.length > std::max(to, 0)) {
        refuse(fmt::format("The finish line cannot come before the last item, in bar {}.",
                           (next.length - 1) / pulses_a_bar + 1));
    }
    return change(std::move(next), heard);
}

Pulses TrackEditor::stamp_time() const {
    return runner::rounded_up(cursor_, std::max(snap().step, runner::pulses_a_beat));
}

void TrackEditor::stamp(const runner::ChunkDef& chunk, bool mirrored) {
    const Pulses at = stamp_time();
    const Pulses next_at = runner::rounded_up(at + stride_of(chunk, track().music), snap().step);
    const TrackDef cleared = with_room(track(), {at, next_at});
    const Pulses room_made = cleared.length - track().length;
    TrackDef next = editor::stamped(cleared, catalog(), chunk, at, mirrored);
    next.length = std::max(next.length, runner::rounded_up(next_at, pulses_a_bar));
    deselect();
    if (change(std::move(next), EditorSound::place)) {
        set_cursor(next_at);
        services_->state.learn("editor_stamp");
        tell_of_room(room_made);
    }
}

void TrackEditor::tell_of_room(Pulses made) {
    if (const int bars = made / pulses_a_bar; bars > 0) {
        say(fmt::format("What was there has moved on by {} bar{}.", bars, bars == 1 ? "" : "s"));
    }
}

/// Returns whether the way passes through any of them. A limit may still have refused the commits.
bool TrackEditor::lay_commits(const TrackDef& bare, const std::vector<Span>& stretches) {
    // The old trails go first, since the way's own leave out any spot where one of those is at fault.
    draft_.begin_gesture();
    draft_.apply(bare);
    draft_.judge_now();
    TrackItems trails;
    for (const Span stretch : stretches) {
        std::ranges::move(referee::trails_along(draft_.judgement(), stretch.from, stretch.until),
                          std::back_inserter(trails));
    }
    if (trails.empty() || !change(editor::with(bare, trails), EditorSound::place)) {
        draft_.cancel_gesture();
        return !trails.empty();
    }
    draft_.end_gesture();
    deselect();
    say("Commits now follow the safe way.");
    services_->state.learn("editor_commits");
    return true;
}

void TrackEditor::add_commits(Span range) {
    if (!lay_commits(without_trails(track(), range), {range})) {
        refuse("There is no room for commits here.");
    }
}

void TrackEditor::fill_commits() {
    draft_.judge_now();
    TrackItems faulty;
    for (const referee::TrackFault& fault : draft_.judgement().faults) {
        if (const TrackItem& item = draft_.judgement().track->def().items[fault.item]; item.kind == ItemKind::trail) {
            faulty.push_back(item);
        }
    }
    const TrackDef sound_part = editor::without(track(), faulty);
    if (!lay_commits(sound_part, between_the_trails(sound_part))) {
        refuse("There is no room for more commits. Select a range to lay its commits again.");
    }
}

void TrackEditor::show_change(const TrackItems& changed) {
    deselect();
    set_cursor(changed.empty() ? cursor_ : snapped(changed.front().at));
}

void TrackEditor::undo() {
    if (draft_.history().can_undo()) {
        show_change(draft_.undo());
        sound(EditorSound::undo);
    }
}

void TrackEditor::redo() {
    if (draft_.history().can_redo()) {
        show_change(draft_.redo());
        sound(EditorSound::redo);
    }
}

void TrackEditor::offer_author_run(const std::vector<runner::TimedInput>& presses, std::int64_t score) {
    if (presses.empty()) {
        say(track().author_run.empty()
                ? "A run with no presses sets no author's medal."
                : "A run with no presses does not count, so the author's medal stays as it was.");
        return;
    }
    referee::MedalRuns present(draft_.rules(), draft_.layout(), false);
    while (!present.done()) {
        present.step();
    }
    if (const std::optional<std::int64_t> best = present.medals().author; best && *best >= score) {
        say(fmt::format("You scored {}. The author's medal stays at {}.", grouped(score), grouped(*best)));
        return;
    }
    TrackDef next = track();
    next.author_run = presses;
    if (change(std::move(next), EditorSound::fair)) {
        say(fmt::format("The author's medal is now your {}.", grouped(score)));
    }
}

}  // namespace present::editing
