// The timeline's geometry: which times are in sight, and where a time, a row or an item is drawn. Time runs to the
// right in pulses, and the left lane is on top. Grid units.
#pragma once

#include "present/editor/model/brushes.hpp"

namespace present::editing {

class TimelineMap {
public:
    /// Half the width of an item that has no length.
    static constexpr float half_item = 14;

    /// Its owner calls this in each update, since the picture or the track may have changed.
    void fit(ui::Rect timeline, ui::Rect overview, Pulses track_length);
    void update(float seconds);

    /// All but the gutter that names the rows.
    ui::Rect area() const { return area_; }
    ui::Rect ruler() const;
    ui::Rect row(int row) const;
    ui::Rect lanes() const;
    /// Under the lanes, for how tight each press is.
    ui::Rect gauge() const;
    /// The nearest.
    int row_at(float y) const;
    float x_of(double at) const { return area_.x + static_cast<float>((at - left_) * scale_); }
    double time_at(float x) const { return left_ + (x - area_.x) / scale_; }
    /// Units to a pulse.
    double scale() const { return scale_; }
    double left() const { return left_; }
    double right() const { return time_at(area_.right()); }

    /// As it is drawn, which is narrower from far away.
    float half_item_drawn() const;
    ui::Rect place_of(const runner::Catalog& catalog, const TrackItem& item) const;
    /// What is dragged to lengthen it.
    ui::Rect grip_of(const runner::Catalog& catalog, const TrackItem& item) const;
    ui::Rect finish_flag() const;

    ui::Rect overview() const { return overview_; }
    float overview_x(double at) const;
    double overview_time(float x) const;

    /// At once, as under a finger.
    void drag_by(double pulses);
    /// These two glide.
    void scroll_by(double pulses);
    void reveal(Pulses at);
    /// The time that is at `x` stays there.
    void zoom(double factor, float x);
    /// What will be in sight once it has stopped gliding.
    double goal_left() const { return goal_; }
    double span() const { return area_.width / scale_; }

private:
    double within_track(double left) const;

    ui::Rect area_{0, 0, 1, 1};
    ui::Rect overview_;
    Pulses length_ = 1;
    double scale_ = 1;
    double left_ = -2 * half_item;
    double goal_ = left_;
};

}  // namespace present::editing
