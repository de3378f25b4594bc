// Works the timeline and its overview with a mouse or with fingers: placing, selecting, dragging, drawing a trail,
// scrubbing, scrolling and pinching. Each press, with all that it drags, is one step to undo. Grid units and seconds.
#pragma once

#include <map>

#include "present/editor/model/track_editor.hpp"
#include "present/editor/screen/timeline_map.hpp"

namespace present::editing {

class TimelinePointer {
public:
    /// Both must outlive this.
    TimelinePointer(TrackEditor& editor, TimelineMap& map) : editor_(&editor), map_(&map) {}

    /// A press outside the timeline and the overview does nothing.
    void press(ui::vec2 point, bool by_finger, bool shift);
    void move(ui::vec2 point);
    void release();
    /// Ends the press because something else has happened. A drag keeps its work, and a resting finger does nothing.
    void break_off();
    /// The same, for when it will not hear of its fingers lifting.
    void let_go();
    /// Puts back whatever the press has changed.
    void cancel();
    void touch(const input::Touch& touch);
    /// Scrolls while something is held near either end.
    void update(float seconds);

    bool held() const { return grab_ != Grab::none; }
    /// Whether it has been held at any time since this was last asked.
    bool take_used() { return std::exchange(used_, held()); }
    bool held_by_mouse() const { return held() && !by_finger_; }
    /// What a press there would take hold of, or null.
    const TrackItem* item_under(ui::vec2 point, bool by_finger = false) const;
    bool over_grip(ui::vec2 point, bool by_finger = false) const;

private:
    enum class Grab : std::uint8_t { none, overview, scrub, finish, range, pan, items, end, trail };

    Grab choose_grab(bool shift);
    Grab grab_item(const TrackItem& item, bool shift);
    Grab place_brush();
    void drag();
    void drag_items(double by);
    void pinch(ui::vec2 from, ui::vec2 to, ui::vec2 other);

    TrackEditor* editor_;
    TimelineMap* map_;
    Grab grab_ = Grab::none;
    bool used_ = false;
    bool by_finger_ = false;
    bool dragged_ = false;  // It has gone too far to be a click.
    bool placing_ = false;  // What is held was not on the track before the press.
    ui::vec2 start_{0};
    ui::vec2 point_{0};
    double start_time_ = 0;
    Selection held_;  // As the press found it.
    std::map<int, ui::vec2> fingers_;
};

}  // namespace present::editing
