#include "present/editor/screen/timeline_pointer.hpp"

#include "present/editor/model/inspector.hpp"

namespace present::editing {
namespace {

/// How far a press may miss a handle by.
float reach_of(bool finger) {
    return finger ? 16 : 5;
}

}  // namespace

bool TimelinePointer::over_grip(ui::vec2 point, bool by_finger) const {
    const TrackItem* single = editor_->selection().single();
    if (single == nullptr || !item_fields(single->kind).length) {
        return false;
    }
    ui::Rect grip = map_->grip_of(editor_->catalog(), *single).grown(reach_of(by_finger));
    grip.take_left(reach_of(by_finger));
    return grip.contains(point);
}

const TrackItem* TimelinePointer::item_under(ui::vec2 point, bool by_finger) const {
    if (!map_->area().contains(point) || map_->ruler().contains(point)) {
        return nullptr;
    }
    const double slack = (by_finger ? TimelineMap::half_item + 8 : map_->half_item_drawn() + 2) / map_->scale();
    return editor_->item_at(map_->time_at(point.x), map_->row_at(point.y), slack);
}

void TimelinePointer::press(ui::vec2 point, bool by_finger, bool shift) {
    break_off();
    if (!map_->area().contains(point) && !map_->overview().contains(point)) {
        return;
    }
    // A press stops any glide, so that what it lands on stays under it.
    map_->drag_by(0);
    used_ = true;
    by_finger_ = by_finger;
    dragged_ = placing_ = false;
    start_ = point_ = point;
    start_time_ = map_->time_at(point.x);
    editor_->stop_marking();
    editor_->draft().begin_gesture();
    grab_ = choose_grab(shift);
    held_ = placing_ ? held_ : editor_->selection();
    if (grab_ == Grab::overview || grab_ == Grab::scrub) {
        drag();
    } else if (grab_ == Grab::none) {
        editor_->draft().end_gesture();
    }
}

TimelinePointer::Grab TimelinePointer::choose_grab(bool shift) {
    if (map_->overview().contains(start_)) {
        return Grab::overview;
    }
    if (over_grip(start_, by_finger_)) {
        return Grab::end;
    }
    if (map_->finish_flag().grown(reach_of(by_finger_)).contains(start_)) {
        return Grab::finish;
    }
    if (const TrackItem* item = item_under(start_, by_finger_)) {
        return grab_item(*item, shift);
    }
    const int row = map_->row_at(start_.y);
    const bool can_place = !editor_->ghost(0, row).empty() && !map_->ruler().contains(start_);
    if (shift || (editor_->brush() == nullptr && row != event_row)) {
        return Grab::range;
    }
    if (!can_place) {
        return Grab::scrub;
    }
    // A finger scrolls by dragging, so it places only as it lifts.
    return by_finger_ && editor_->tool() != Tool::trail ? Grab::pan : place_brush();
}

TimelinePointer::Grab TimelinePointer::grab_item(const TrackItem& item, bool shift) {
    editor_->sound(EditorSound::pick_up);
    if (shift) {
        editor_->toggle(item);
        return Grab::none;
    }
    if (!editor_->selection().has(item)) {
        editor_->select({item});
    }
    // A trail's presses are added at the cursor.
    editor_->set_cursor(item.kind == ItemKind::trail ? editor_->snapped(start_time_) : item.at);
    editor_->set_row(map_->row_at(start_.y));
    return Grab::items;
}

TimelinePointer::Grab TimelinePointer::place_brush() {
    const Pulses at = editor_->snapped(start_time_);
    const int row = map_->row_at(start_.y);
    held_ = {editor_->ghost(at, row), {}};
    if (!editor_->place(at, row)) {
        return Grab::none;
    }
    placing_ = true;
    editor_->set_cursor(at);
    editor_->set_row(row);
    const TrackItem& placed = held_.items.front();
    if (placed.kind == ItemKind::boss) {
        // A drag starts again from the track as it was, which lacks the room that the boss has made.
        return Grab::none;
    }
    if (placed.kind == ItemKind::trail) {
        return Grab::trail;
    }
    return placed.length > 0 ? Grab::end : Grab::items;
}

void TimelinePointer::move(ui::vec2 point) {
    if (!held()) {
        return;
    }
    dragged_ = dragged_ || glm::distance(point, start_) > (by_finger_ ? 14.0f : 5.0f);
    point_ = point;
    if (dragged_) {
        drag();
    }
}

void TimelinePointer::drag() {
    const double at = map_->time_at(point_.x);
    const runner::Music music = editor_->track().music;
    const TrackItems replaced = placing_ ? TrackItems{} : held_.items;
    switch (grab_) {
        case Grab::overview:
            editor_->set_cursor(editor_->snapped(map_->overview_time(point_.x)));
            map_->drag_by(editor_->cursor() - 0.35 * map_->span() - map_->left());
            break;
        case Grab::scrub: editor_->set_cursor(editor_->snapped(at)); break;
        case Grab::finish:
            editor_->move_finish(editor_->snapped(editor_->draft().before_gesture().length + at - start_time_),
                                 EditorSound::snap);
            break;
        case Grab::range:
            editor_->select_range(editor_->snapped(start_time_), editor_->snapped(at));
            editor_->set_cursor(editor_->snapped(std::min(start_time_, at)));
            break;
        case Grab::pan:
            map_->drag_by(start_time_ - at);
            editor_->set_cursor(editor_->snapped(map_->left() + 0.3 * map_->span()));
            break;
        case Grab::items: drag_items(at - start_time_); break;
        case Grab::end: {
            const TrackItem& item = held_.items.front();
            const Pulses until = editor_->snapped(placing_ ? at : item.until() + at - start_time_);
            const Pulses least = item.kind == ItemKind::hazard ? 0 : editor_->step();
            editor_->reshape(replaced, {{with_length(item, std::max(until - item.at, least), music)}, {}},
                             EditorSound::snap);
            break;
        }
        case Grab::trail:
            held_.items = {
                drawn_to(held_.items.front(), static_cast<Pulses>(at), std::max(map_->row_at(point_.y), 0), music)};
            editor_->reshape({}, held_, EditorSound::snap);
            break;
        case Grab::none: break;
    }
}

void TimelinePointer::drag_items(double by) {
    // One item lands on the grid. Several keep their places between its lines, as does one that only changes lane.
    const Pulses first = held_.extent().from;
    Pulses shift = editor_->snapped(by);
    if (held_.single() != nullptr && std::abs(by) * map_->scale() > TimelineMap::half_item) {
        shift = editor_->snapped(first + by) - first;
    }
    shift = std::max(shift, -first);
    const int rows = std::max(map_->row_at(point_.y), 0) - std::max(map_->row_at(start_.y), 0);
    Selection next{editor::moved_across(editor_->catalog(), editor::moved(held_.items, shift), rows), held_.range};
    if (next.range) {
        next.range = {next.range->from + shift, next.range->until + shift};
    }
    if (editor_->reshape(placing_ ? TrackItems{} : held_.items, std::move(next), EditorSound::snap)) {
        editor_->set_cursor(first + shift);
    }
}

void TimelinePointer::release() {
    const Grab ended = std::exchange(grab_, Grab::none);
    if (ended == Grab::none) {
        return;
    }
    if (ended == Grab::trail) {
        const TrackItem trail = with_hurdles_taken(*editor_, held_.items.front());
        if (trail != held_.items.front()) {
            editor_->reshape({}, {{trail}, {}}, std::nullopt);
        }
    }
    if (ended == Grab::pan && !dragged_) {
        place_brush();
    } else if (ended == Grab::range && !dragged_) {
        editor_->deselect();
        editor_->set_cursor(editor_->snapped(start_time_));
        editor_->set_row(map_->row_at(start_.y));
    } else if (dragged_ && editor_->track() != editor_->draft().before_gesture()) {
        editor_->sound(EditorSound::drop);
    }
    // The tools stay in sight for the next one. A trail that was drawn stays selected, for its jumps and rolls.
    if (placing_ && ended != Grab::trail) {
        editor_->deselect();
    }
    editor_->draft().end_gesture();
}

void TimelinePointer::break_off() {
    if (held() && by_finger_ && !dragged_) {
        grab_ = Grab::none;
        editor_->draft().cancel_gesture();
    }
    release();
}

void TimelinePointer::let_go() {
    break_off();
    fingers_.clear();
}

void TimelinePointer::cancel() {
    if (std::exchange(grab_, Grab::none) != Grab::none) {
        editor_->draft().cancel_gesture();
        editor_->deselect();
    }
}

void TimelinePointer::touch(const input::Touch& touch) {
    using Phase = input::Touch::Phase;
    const ui::vec2 point{touch.x, touch.y};
    if (touch.phase == Phase::down) {
        fingers_.erase(touch.finger);
        if (fingers_.size() == 1 && map_->area().contains(point)) {
            cancel();
            fingers_[touch.finger] = point;
        } else if (map_->area().contains(point) || map_->overview().contains(point)) {
            fingers_ = {{touch.finger, point}};
            press(point, true, false);
        }
        return;
    }
    if (!fingers_.contains(touch.finger)) {
        return;
    }
    const ui::vec2 last = std::exchange(fingers_[touch.finger], point);
    if (touch.phase == Phase::cancel) {
        cancel();
    } else if (fingers_.size() == 2) {
        pinch(last, point,
              fingers_.begin()->first == touch.finger ? fingers_.rbegin()->second : fingers_.begin()->second);
    } else {
        move(point);
    }
    if (touch.phase != Phase::move) {
        fingers_.erase(touch.finger);
        release();
    }
}

void TimelinePointer::pinch(ui::vec2 from, ui::vec2 to, ui::vec2 other) {
    // Fingers that are one above the other can only scroll.
    constexpr float least_spread = 40;
    map_->drag_by((from.x - to.x) / 2 / map_->scale());
    map_->zoom(std::max(std::abs(to.x - other.x), least_spread) / std::max(std::abs(from.x - other.x), least_spread),
               (to.x + other.x) / 2);
}

void TimelinePointer::update(float seconds) {
    constexpr float margin = 36;
    constexpr float units_a_second = 600;
    if (!held() || !dragged_ || grab_ == Grab::pan || grab_ == Grab::overview) {
        return;
    }
    const ui::Rect calm = map_->area().grown(-margin);
    const float push = std::clamp((point_.x - std::clamp(point_.x, calm.x, calm.right())) / margin, -1.0f, 1.0f);
    if (push != 0) {
        map_->drag_by(push * units_a_second * seconds / map_->scale());
        drag();
    }
}

}  // namespace present::editing
