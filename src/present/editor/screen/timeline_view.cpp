#include "present/editor/screen/timeline_view.hpp"

#include <map>
#include <tuple>

#include "present/editor/preview/track_strip.hpp"
#include "present/editor/screen/symbols.hpp"

namespace present::editing {
namespace {

using runner::pulses_a_bar;
using runner::pulses_a_beat;

constexpr ui::Color lane_fill = gfx::rgb(0x181a48);

void draw_frame(const ui::Canvas& canvas, ui::Rect place, float thickness, ui::Color color) {
    canvas.fill(place.take_top(thickness), color);
    canvas.fill(place.take_bottom(thickness), color);
    canvas.fill(place.take_left(thickness), color);
    canvas.fill(place.take_right(thickness), color);
}

/// The part of `band` between two times.
ui::Rect between(const TimelineMap& map, ui::Rect band, double from, double until) {
    const float left = std::clamp(map.x_of(from), band.x, band.right());
    return {left, band.y, std::clamp(map.x_of(until), band.x, band.right()) - left, band.height};
}

ui::Rect below_ruler(const TimelineMap& map) {
    return {map.area().x, map.ruler().bottom(), map.area().width, map.gauge().y - map.ruler().bottom()};
}

bool in_sight(const TimelineMap& map, double from, double until) {
    const double slack = 2 * TimelineMap::half_item / map.scale();
    return until + slack > map.left() && from - slack < map.right();
}

void draw_grid(const ui::Canvas& canvas, const TimelineMap& map, const TrackEditor& editor) {
    const ui::Rect rows = below_ruler(map);
    canvas.fill(map.area(), ui::night);
    for (int row = event_row; row < runner::lane_count; ++row) {
        ui::Rect band = between(map, map.row(row), 0, editor.track().length);
        band.take_top(2);
        canvas.fill(band, row == event_row ? glm::mix(lane_fill, ui::night, 0.5f) : lane_fill);
    }
    // Lines that would crowd are left out.
    Pulses step = editor.snap().step > 1 ? std::min(editor.snap().step, pulses_a_beat) : pulses_a_beat;
    step = step * map.scale() < 9 ? pulses_a_beat : step;
    step = step * map.scale() < 9 ? pulses_a_bar : step;
    const int numbered = pulses_a_bar * map.scale() < 60 ? 4 : 1;
    for (Pulses at = std::max(static_cast<Pulses>(map.left()) / step * step, 0); at < map.right(); at += step) {
        const float x = map.x_of(at);
        const bool bar = at % pulses_a_bar == 0;
        const float strength = at % pulses_a_beat == 0 ? 0.16f : 0.07f;
        canvas.fill({x - 1, rows.y, bar ? 2 : 1.5f, rows.height}, gfx::faded(ui::muted, bar ? 0.4f : strength));
        const float tick = bar ? 22 : 30 * strength;
        canvas.fill({x - 1, rows.y - tick, 1.5f, tick}, gfx::faded(ui::muted, 0.6f));
        const bool has_room = x > map.area().x && x + 52 < map.area().right() && std::abs(x - map.finish_flag().x) > 40;
        if (bar && at / pulses_a_bar % numbered == 0 && has_room) {
            canvas.text({x + 10, map.ruler().centre().y - 1}, std::to_string(at / pulses_a_bar + 1),
                        ui::outlined(ui::mono(ui::small_text, ui::muted)));
        }
    }
}

void draw_way(const ui::Canvas& canvas, const TimelineMap& map, const Draft& draft) {
    const referee::Judgement& judgement = draft.judgement();
    if (judgement.way.empty()) {
        return;
    }
    const runner::Music music = judgement.track->def().music;
    const double pulses_a_tick = static_cast<double>(tempo_of(music)) / runner::ticks_a_pulse;
    const auto point = [&](int tick) {
        // Height shows as a hop within the lane, and a roll as a dip.
        const referee::WayPoint& way = judgement.way[tick];
        const float across = way.x / static_cast<float>(draft.rules().tuning.lane_width);
        const float lift = way.rolling ? -0.22f : std::min(0.16f * way.y, 0.42f);
        return ui::vec2(map.x_of(tick * pulses_a_tick), map.lanes().centre().y + map.row(0).height * (across - lift));
    };
    const int stride = std::max(static_cast<int>(4 / (pulses_a_tick * map.scale())), 1);
    const int first = std::max(static_cast<int>(map.left() / pulses_a_tick), 0) / stride * stride;
    const int last =
        std::min(static_cast<int>(map.right() / pulses_a_tick), static_cast<int>(judgement.way.size()) - 1);
    for (int tick = first; tick + stride <= last; tick += stride) {
        canvas.line(point(tick), point(tick + stride), 2.4f, gfx::faded(ui::white, 0.8f));
    }
}

/// Each press has a bar that is taller, and a shade that is stronger, the less room it leaves.
void draw_tightness(const ui::Canvas& canvas, const TimelineMap& map, const referee::Judgement& judgement) {
    for (const referee::WayPress& press : judgement.presses) {
        const Pulses at = pulse_at(judgement.track->def().music, press.at);
        if (!in_sight(map, at, at)) {
            continue;
        }
        const ui::Color color = press.tightness < 0.5f ? glm::mix(ui::good, ui::accent, 2 * press.tightness)
                                                       : glm::mix(ui::accent, ui::danger, 2 * press.tightness - 1);
        constexpr Pulses reach = pulses_a_beat / 4;
        canvas.fade_down(between(map, map.lanes(), at - reach, at + reach), gfx::faded(color, 0.1f * press.tightness),
                         gfx::faded(color, 0.4f * press.tightness));
        ui::Rect bar = between(map, map.gauge(), at - reach, at + reach);
        canvas.fill(bar.take_bottom(2 + (bar.height - 3) * press.tightness), color);
    }
}

void draw_items(const ui::Canvas& canvas, const Workbench& bench, std::initializer_list<ItemKind> kinds) {
    for (const ItemKind kind : kinds) {
        for (const TrackItem& item : bench.editor.track().items) {
            if (item.kind != kind || !in_sight(bench.map, item.at, item.until())) {
                continue;
            }
            ui::Rect place = bench.map.place_of(bench.editor.catalog(), item);
            if (is_event(kind) && item.length > 0) {
                // Its name stays in sight for as long as any of it does.
                place = between(bench.map, {bench.map.area().x, place.y, bench.map.area().width, place.height}, item.at,
                                item.until());
            }
            draw_item_glyph(canvas, bench.editor.catalog(), item, place, bench.high_contrast());
            if (is_event(kind) && place.width > 110) {
                canvas.fitted_text(place.at(0, 0.5f) + ui::vec2(34, 0), title_of(bench.editor.catalog(), item),
                                   ui::outlined(ui::body(ui::small_text)), place.width - 40);
            }
        }
    }
}

void draw_selection(const ui::Canvas& canvas, const Workbench& bench) {
    const TimelineMap& map = bench.map;
    const Selection& selection = bench.editor.selection();
    if (selection.range) {
        const ui::Rect range = between(map, map.area(), selection.range->from, selection.range->until);
        canvas.fill(range, gfx::faded(ui::white, 0.12f));
        canvas.fill(ui::Rect(range).take_top(4), ui::white);
    }
    for (const TrackItem& item : selection.items) {
        if (in_sight(map, item.at, item.until())) {
            const bool trail = item.kind == ItemKind::trail;
            // It may lie under another.
            if (selection.single() != nullptr && item.kind == ItemKind::hazard) {
                draw_item_glyph(canvas, bench.editor.catalog(), item, map.place_of(bench.editor.catalog(), item),
                                bench.high_contrast());
            }
            draw_frame(canvas, map.place_of(bench.editor.catalog(), item).grown(trail ? 0 : 2.5f), trail ? 1.5f : 2.5f,
                       ui::white);
        }
    }
    if (selection.single() != nullptr && item_fields(selection.single()->kind).length) {
        const ui::Rect grip = map.grip_of(bench.editor.catalog(), *selection.single());
        canvas.panel(grip, ui::white, 5);
        draw_symbol(canvas, Symbol::next, grip.centre(), 6, ui::night);
    }
}

void draw_faults(const ui::Canvas& canvas, const Workbench& bench) {
    const TimelineMap& map = bench.map;
    const referee::Judgement& judgement = bench.editor.draft().judgement();
    const std::optional<int> current = bench.editor.current_fault();
    for (int index = 0; index < std::ssize(judgement.faults); ++index) {
        const referee::TrackFault& fault = judgement.faults[index];
        const TrackItem& item = judgement.track->def().items[fault.item];
        const Pulses at = bench.editor.time_of(fault);
        if (!in_sight(map, std::min(at, item.at), std::max(at, item.until()))) {
            continue;
        }
        if (bench.editor.draft().judged()) {
            draw_frame(canvas, map.place_of(bench.editor.catalog(), item).grown(5), 2.5f, ui::danger);
        }
        const ui::vec2 badge{map.x_of(at), map.row(event_row).centre().y};
        canvas.disc(badge, current == index ? 14 : 12, current == index ? ui::white : ui::night);
        canvas.disc(badge, 11, ui::danger);
        draw_symbol(canvas, Symbol::fault, badge, 8, ui::night);
    }
}

void draw_finish(const ui::Canvas& canvas, const TimelineMap& map) {
    const ui::Rect flag = map.finish_flag();
    if (!flag.overlaps(map.area())) {
        return;
    }
    constexpr float square = 6;
    const auto chequer = [&](ui::Rect place) {
        const auto columns = static_cast<int>(place.width / square);
        const auto rows = static_cast<int>(place.height / square);
        for (int index = 0; index < columns * rows; ++index) {
            const bool dark = (index / columns + index % columns) % 2 == 1;
            canvas.fill(place.cell(index, columns, rows, 0), dark ? ui::night : ui::white);
        }
    };
    chequer({flag.x, map.lanes().y, 2 * square, map.lanes().height});
    canvas.panel(flag, ui::white, 4);
    chequer(ui::Rect(flag).take_top(30).grown(-3));
    draw_symbol(canvas, Symbol::back, flag.at(0.3f, 0.74f), 6, ui::night);
    draw_symbol(canvas, Symbol::next, flag.at(0.7f, 0.74f), 6, ui::night);
}

void draw_cursor(const ui::Canvas& canvas, const Workbench& bench, bool cell_cursor) {
    const TimelineMap& map = bench.map;
    if (bench.played_to) {
        const ui::vec2 stop{map.x_of(*bench.played_to), map.ruler().bottom()};
        canvas.fill({stop.x - 0.75f, stop.y, 1.5f, map.lanes().bottom() - stop.y}, gfx::faded(ui::white, 0.5f));
        draw_symbol(canvas, Symbol::play, stop, 6, ui::white);
    }
    const float x = map.x_of(bench.editor.cursor());
    canvas.fill({x - 1.25f, map.area().y + 8, 2.5f, map.area().height - 8}, ui::accent);
    canvas.polygon({{-1, 1}, {-1, -0.2f}, {0, -1.3f}, {1, -0.2f}, {1, 1}}, {x, map.area().y + 9}, 8, ui::accent);
    if (cell_cursor) {
        const ui::Rect row = map.row(bench.editor.row());
        draw_frame(canvas, ui::centred({x, row.centre().y + 1}, 42, row.height + 2), 3, ui::accent);
    }
}

/// The canvas cannot clip, so what has run past either end is covered.
void draw_gutter(const ui::Canvas& canvas, const Workbench& bench) {
    const ui::Rect area = bench.map.area();
    const ui::Rect bounds = canvas.bounds();
    canvas.fill({bounds.x, area.y, area.x - bounds.x, area.height}, ui::sheet_fill);
    canvas.fill({area.right(), area.y, bounds.right() - area.right(), area.height}, ui::sheet_fill);
    const float x = (bench.layout.timeline.x + area.x) / 2 - 2;
    draw_symbol(canvas, Symbol::flag, {x, bench.map.row(event_row).centre().y}, 8, ui::muted);
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        canvas.symbol({x, bench.map.row(lane).centre().y}, core::words("L", "M", "R").at(lane), ui::small_text,
                      ui::muted);
    }
}

struct OverviewMark {
    ui::Color color{1};
    std::vector<int> rows;
};
/// By an item's kind, lane, width and id. Finding a record by its id is most of the cost of a long track.
using OverviewMarks = std::map<std::tuple<ItemKind, int, int, std::string_view>, OverviewMark>;

const OverviewMark& overview_mark(const Workbench& bench, const TrackItem& item, OverviewMarks& known) {
    const auto [entry, is_new] = known.try_emplace({item.kind, item.lane, item.lanes, item.id});
    if (is_new) {
        entry->second.color = item_color(bench.editor.catalog(), item, bench.high_contrast());
        for (int row = event_row; row < runner::lane_count; ++row) {
            if (lies_in(bench.editor.catalog(), item, row, item.at)) {
                entry->second.rows.push_back(row);
            }
        }
    }
    return entry->second;
}

}  // namespace

void draw_timeline(const ui::Canvas& canvas, const Workbench& bench, const TrackItems& ghost, bool cell_cursor) {
    const TimelineMap& map = bench.map;
    draw_grid(canvas, map, bench.editor);
    draw_tightness(canvas, map, bench.editor.draft().judgement());
    draw_items(canvas, bench, {ItemKind::set_piece, ItemKind::boss, ItemKind::deck});
    draw_way(canvas, map, bench.editor.draft());
    draw_items(canvas, bench,
               {ItemKind::trail, ItemKind::hazard, ItemKind::gate, ItemKind::power_up, ItemKind::checkpoint});
    for (const TrackItem& item : ghost) {
        draw_item_glyph(canvas.layer(0.45f), bench.editor.catalog(), item, map.place_of(bench.editor.catalog(), item),
                        bench.high_contrast());
    }
    draw_selection(canvas, bench);
    draw_finish(canvas, map);
    draw_cursor(canvas, bench, cell_cursor);
    draw_faults(canvas, bench);
    draw_gutter(canvas, bench);
}

void draw_overview(const ui::Canvas& canvas, const Workbench& bench) {
    const TimelineMap& map = bench.map;
    const TrackEditor& editor = bench.editor;
    ui::Rect band = map.overview().grown(-7);
    canvas.mark_target(map.overview());
    canvas.card(map.overview(), ui::muted, ui::night, 9);
    const auto stretch = [&](ui::Rect row, double from, double until) {
        return ui::Rect{map.overview_x(from), row.y, std::max(map.overview_x(until) - map.overview_x(from), 2.5f),
                        row.height};
    };
    canvas.fill(stretch(band, map.left(), map.right()), gfx::faded(ui::muted, 0.22f));
    const ui::Rect whole = band;
    const ui::Rect events = band.take_top(5, 2);
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        canvas.fill(band.cell(lane, 1, runner::lane_count, 1), gfx::faded(ui::muted, 0.1f));
    }
    OverviewMarks marks;
    for (const TrackItem& item : editor.track().items) {
        if (item.kind == ItemKind::trail) {
            continue;
        }
        const OverviewMark& mark = overview_mark(bench, item, marks);
        for (const int row : mark.rows) {
            const ui::Rect cell = row == event_row ? events : band.cell(row, 1, runner::lane_count, 1);
            canvas.fill(stretch(cell, item.at, item.until()), mark.color);
        }
    }
    draw_frame(canvas, stretch(whole.grown(3), map.left(), map.right()), 1.5f, ui::muted);
    for (const referee::TrackFault& fault : editor.draft().judgement().faults) {
        const ui::vec2 badge{map.overview_x(editor.time_of(fault)), whole.y + 2};
        canvas.disc(badge, 7, ui::danger);
        draw_symbol(canvas, Symbol::fault, badge, 5, ui::night);
    }
    canvas.fill({map.overview_x(editor.cursor()) - 1, whole.y - 3, 2.5f, whole.height + 6}, ui::accent);
}

}  // namespace present::editing
