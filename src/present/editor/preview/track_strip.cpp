#include "present/editor/preview/track_strip.hpp"

#include <algorithm>
#include <map>

#include "present/editor/preview/glyph_shapes.hpp"
#include "present/editor/trail_lanes.hpp"

namespace present {
namespace {

/// What all the items that name one record share. Finding a record by its id is most of the cost of a long strip.
struct StripStyle {
    ui::Color color{1};
    int span = 1;
    Answer answer = Answer::jump;
};

class StripPainter {
public:
    StripPainter(const ui::Canvas& canvas, const runner::Catalog& catalog, ui::Rect lanes, runner::Pulses from,
                 runner::Pulses until, bool high_contrast)
        : canvas_(&canvas),
          catalog_(&catalog),
          lanes_(lanes),
          from_(from),
          until_(until),
          high_contrast_(high_contrast),
          lane_height_(lanes.height / runner::lane_count),
          beat_width_(lanes.width * gfx::share(runner::pulses_a_beat, until - from)) {}

    void draw_ground() const {
        for (int lane = 0; lane < runner::lane_count; ++lane) {
            canvas_->fill(lanes_.cell(lane, 1, runner::lane_count, 1), gfx::faded(ui::well, 0.6f));
        }
    }

    void draw(const runner::TrackItem& item) {
        if (item.until() < from_ || item.at > until_) {
            return;
        }
        const StripStyle& style = style_of(item);
        const ui::Rect place = place_of(item, style);
        const bool cut = item.at < from_ || item.until() > until_;
        if (item.kind == runner::ItemKind::trail && (cut || !detailed())) {
            draw_trail_line(item, style.color);
        } else if (detailed() || (!runner::item_fields(item.kind).lane && place.width > 1.5f * place.height)) {
            draw_item_glyph(*canvas_, *catalog_, item, place, high_contrast_);
        } else {
            draw_mark(item, style, place);
        }
    }

private:
    /// Whether there is room for glyphs.
    bool detailed() const { return lane_height_ >= 12 && beat_width_ >= 10; }

    float x_of(runner::Pulses at) const {
        return lanes_.x + lanes_.width * gfx::share(std::clamp(at, from_, until_) - from_, until_ - from_);
    }

    const StripStyle& style_of(const runner::TrackItem& item) {
        const auto [entry, is_new] = styles_.try_emplace({item.kind, item.id});
        if (is_new) {
            entry->second.color = item_color(*catalog_, item, high_contrast_);
            const runner::HazardDef* shape =
                item.kind == runner::ItemKind::hazard ? runner::hazard_named(*catalog_, item.id) : nullptr;
            if (shape != nullptr) {
                entry->second.span = shape->lane_span;
                entry->second.answer = answer_to(*shape, 0, runner::middle_lane);
            }
        }
        return entry->second;
    }

    ui::Rect place_of(const runner::TrackItem& item, const StripStyle& style) const {
        const bool in_lanes = runner::item_fields(item.kind).lane && item.kind != runner::ItemKind::trail;
        const int span = in_lanes ? std::max(style.span, item.lanes) : runner::lane_count;
        const float least = detailed() ? std::clamp(0.9f * beat_width_, 10.0f, lane_height_)
                                       : std::clamp(0.7f * beat_width_, 1.5f, std::max(0.6f * lane_height_, 1.5f));
        const float width = std::min(std::max(x_of(item.until()) - x_of(item.at), least), lanes_.width);
        return {std::min(x_of(item.at), lanes_.right() - width),
                lanes_.y + lane_height_ * static_cast<float>(std::min(item.lane, runner::lane_count - span)) + 0.5f,
                width, lane_height_ * static_cast<float>(span) - 1};
    }

    /// With no room for a chevron, what is jumped lies low in its lanes, what is rolled under hangs, and a wall fills.
    void draw_mark(const runner::TrackItem& item, const StripStyle& style, ui::Rect place) const {
        using enum runner::ItemKind;
        if (item.kind == hazard && (style.answer == Answer::jump || style.answer == Answer::roll)) {
            for (int lane = 0; lane < style.span; ++lane) {
                ui::Rect cell = place.cell(lane, 1, style.span, 1);
                const float height = 0.6f * cell.height;
                canvas_->fill(style.answer == Answer::jump ? cell.take_bottom(height) : cell.take_top(height),
                              style.color);
            }
        } else if (item.kind == power_up || item.kind == gate) {
            const float size = std::min({0.4f * place.height, 5.0f, lanes_.width / 2});
            const float x = std::clamp(place.centre().x, lanes_.x + size, lanes_.right() - size);
            draw_glyph_diamond(*canvas_, {x, place.centre().y}, size, style.color);
        } else if (item.kind == checkpoint) {
            canvas_->fill({place.x, place.y, 1.5f, place.height}, ui::white);
        } else {
            canvas_->fill(place, gfx::faded(style.color, item.kind == hazard ? 1 : 0.45f));
        }
    }

    void draw_trail_line(const runner::TrackItem& trail, ui::Color color) const {
        int lane = trail.lane;
        runner::Pulses start = trail.at;
        const auto draw_until = [&](runner::Pulses end) {
            const float y = lanes_.y + lane_height_ * (static_cast<float>(lane) + 0.5f);
            canvas_->fill({x_of(start), y - 0.75f, x_of(end) - x_of(start), 1.5f}, gfx::faded(color, 0.75f));
            start = end;
        };
        for (const runner::TrailPress& press : trail.presses) {
            if (runner::mirror_of(press.button) != press.button) {
                draw_until(trail.at + press.after);
                lane = trail_lane(trail, trail.at + press.after);
            }
        }
        draw_until(trail.until());
    }

    const ui::Canvas* canvas_;
    const runner::Catalog* catalog_;
    ui::Rect lanes_;
    runner::Pulses from_;
    runner::Pulses until_;
    bool high_contrast_;
    float lane_height_;
    float beat_width_;
    std::map<std::pair<runner::ItemKind, std::string_view>, StripStyle> styles_;
};

/// What is drawn later is on top.
int strip_layer_of(runner::ItemKind kind) {
    switch (kind) {
        case runner::ItemKind::set_piece:
        case runner::ItemKind::boss: return 0;
        case runner::ItemKind::deck: return 1;
        case runner::ItemKind::trail: return 2;
        default: return 3;
    }
}

}  // namespace

void draw_track_strip(const ui::Canvas& canvas, const runner::Catalog& catalog,
                      std::span<const runner::TrackItem> items, runner::Pulses from, runner::Pulses until,
                      ui::Rect rect, bool high_contrast) {
    constexpr int layers = 4;
    const ui::Rect lanes = rect.grown(-2);
    if (lanes.width <= 0 || lanes.height <= 0) {
        return;
    }
    StripPainter painter(canvas, catalog, lanes, from, std::max(until, from + 1), high_contrast);
    canvas.fill(rect, gfx::faded(ui::night, 0.9f));
    painter.draw_ground();
    for (int layer = 0; layer < layers; ++layer) {
        for (const runner::TrackItem& item : items) {
            if (strip_layer_of(item.kind) == layer) {
                painter.draw(item);
            }
        }
    }
}

}  // namespace present
