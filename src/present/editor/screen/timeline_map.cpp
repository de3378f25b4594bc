#include "present/editor/screen/timeline_map.hpp"

#include <bit>

#include "engine/core/damping.hpp"

namespace present::editing {
namespace {

constexpr float gutter_width = 28;
constexpr float ruler_height = 28;
constexpr float event_row_height = 32;
constexpr float gauge_height = 12;
constexpr float overview_inset = 8;

}  // namespace

void TimelineMap::fit(ui::Rect timeline, ui::Rect overview, Pulses track_length) {
    timeline.take_left(gutter_width);
    area_ = timeline;
    overview_ = overview;
    length_ = track_length;
    goal_ = within_track(goal_);
}

void TimelineMap::update(float seconds) {
    constexpr float half_life = 0.04f;
    left_ = std::abs(goal_ - left_) * scale_ < 0.5 ? goal_ : core::damp(left_, goal_, half_life, seconds);
}

ui::Rect TimelineMap::ruler() const {
    return ui::Rect(area_).take_top(ruler_height);
}

ui::Rect TimelineMap::lanes() const {
    ui::Rect rest = area_;
    rest.take_top(ruler_height + event_row_height);
    rest.take_bottom(gauge_height);
    return rest;
}

ui::Rect TimelineMap::gauge() const {
    return ui::Rect(area_).take_bottom(gauge_height);
}

ui::Rect TimelineMap::row(int row) const {
    if (row == event_row) {
        return {area_.x, ruler().bottom(), area_.width, event_row_height};
    }
    return lanes().cell(row, 1, runner::lane_count, 0);
}

int TimelineMap::row_at(float y) const {
    if (y < lanes().y) {
        return event_row;
    }
    return std::min(static_cast<int>((y - lanes().y) / row(0).height), runner::lane_count - 1);
}

float TimelineMap::half_item_drawn() const {
    return std::clamp(half_item * static_cast<float>(1.5 * scale_), half_item / 2, half_item);
}

ui::Rect TimelineMap::place_of(const runner::Catalog& catalog, const TrackItem& item) const {
    const bool is_point = item.kind == ItemKind::hazard || !item_fields(item.kind).length;
    const float pad = is_point ? half_item_drawn() : 0;
    ui::Rect place = is_event(item.kind) ? row(event_row) : lanes();
    if (!is_event(item.kind) && item.kind != ItemKind::trail) {
        const auto covered = static_cast<unsigned>(lanes_of(catalog, item));
        place = row(std::countr_zero(covered));
        place.height *= static_cast<float>(std::popcount(covered));
    }
    const float inset = item.kind == ItemKind::trail ? 0 : 3;
    return {x_of(item.at) - pad, place.y + inset, x_of(item.until()) - x_of(item.at) + 2 * pad,
            place.height - 2 * inset};
}

ui::Rect TimelineMap::grip_of(const runner::Catalog& catalog, const TrackItem& item) const {
    const ui::Rect place = place_of(catalog, item);
    const float middle =
        item.kind == ItemKind::trail ? row(trail_lane(item, item.until())).centre().y : place.centre().y;
    return ui::centred({place.right() + 9, middle}, 14, 26);
}

ui::Rect TimelineMap::finish_flag() const {
    return {x_of(length_), area_.y, 30, ruler_height + event_row_height};
}

float TimelineMap::overview_x(double at) const {
    return overview_.x + overview_inset +
           (overview_.width - 2 * overview_inset) * static_cast<float>(std::clamp(at / length_, 0.0, 1.0));
}

double TimelineMap::overview_time(float x) const {
    return std::clamp((x - overview_.x - overview_inset) / (overview_.width - 2 * overview_inset), 0.0f, 1.0f) *
           static_cast<double>(length_);
}

double TimelineMap::within_track(double left) const {
    const double least = -2 * half_item / scale_;
    return std::clamp(left, least, std::max(length_ - 0.6 * span(), least));
}

void TimelineMap::drag_by(double pulses) {
    left_ = goal_ = within_track(left_ + pulses);
}

void TimelineMap::scroll_by(double pulses) {
    goal_ = within_track(goal_ + pulses);
}

void TimelineMap::reveal(Pulses at) {
    // More is kept in sight ahead, which is where the next thing goes.
    goal_ = within_track(std::clamp(goal_, at - 0.65 * span(), at - 0.1 * span()));
}

void TimelineMap::zoom(double factor, float x) {
    constexpr double furthest = 0.12;
    constexpr double nearest = 6;
    const double pivot = time_at(x);
    scale_ = std::clamp(scale_ * factor, furthest, nearest);
    drag_by(pivot - time_at(x));
}

}  // namespace present::editing
