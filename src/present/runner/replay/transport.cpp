#include "present/runner/replay/transport.hpp"

#include <fmt/core.h>

#include "present/art/palette.hpp"
#include "present/common/formatting.hpp"

namespace present {
namespace {

/// A phone's panel reaches the foot of the picture, and so the key caps go above it.
bool has_caps_below(const ui::Grid& grid) {
    return !grid.upright() && !grid.is_short();
}

void draw_play_button(const ui::Canvas& canvas, ui::Rect place, bool playing) {
    draw_hotspot_button(canvas, place, "", {input::Action::accept}, true);
    if (playing) {
        draw_pause_icon(canvas, place.centre(), ui::night);
    } else {
        canvas.polygon({{-0.6, -1}, {1, 0}, {-0.6, 1}}, place.centre(), 13, ui::night);
    }
}

/// `way` is -1 or 1.
void draw_chapter_button(const ui::Canvas& canvas, ui::Rect place, float way) {
    draw_hotspot_button(canvas, place, "", {way < 0 ? input::Action::page_back : input::Action::page_on});
    canvas.polygon({{-way, -way}, {0.6f * way, 0}, {-way, way}}, place.centre(), 10, ui::white);
    canvas.fill(ui::centred(place.centre() + ui::vec2(9 * way, 0), 4, 20), ui::white);
}

void draw_timeline(const ui::Canvas& canvas, ui::Rect timeline, const ReplayPlayer& player) {
    const auto x_of = [&](core::Ticks tick) {
        return timeline.at(gfx::share(tick, std::max(player.replay().ticks(), 1)), 0).x;
    };
    canvas.meter(timeline, (x_of(player.tick()) - timeline.x) / timeline.width, ui::accent);
    for (const auto& [first, last] : player.chapters().fights) {
        canvas.fill({x_of(first), timeline.bottom() + 3, x_of(last) - x_of(first), 4}, art::lilac);
    }
    for (const core::Ticks checkpoint : player.chapters().checkpoints) {
        canvas.fill({x_of(checkpoint) - 1, timeline.y - 16, 2, timeline.height + 16}, ui::good);
        canvas.polygon({{0, -0.6}, {1.4, 0}, {0, 0.6}}, {x_of(checkpoint), timeline.y - 11}, 8, ui::good);
    }
    for (const core::Ticks hit : player.chapters().hits) {
        canvas.symbol({x_of(hit), timeline.y - 7}, "▼", 12, ui::danger);
    }
    canvas.disc({x_of(player.tick()), timeline.centre().y}, canvas.grid().target() / 5, ui::white);
}

void draw_caption(const ui::Canvas& canvas, ui::Rect place, const ReplayPlayer& player) {
    const runner::Replay& replay = player.replay();
    const std::string marks = replay.marks.empty() ? "" : "  ·  " + listed(replay.marks);
    const bool ship = player.playhead().run.rules().mode() == runner::Mode::ship;
    const std::string severity = ship ? fmt::format("  ·  Severity {}", replay.setup.route.severity) : "";
    const std::string now = clock_time(core::to_seconds(player.playhead().run.elapsed()));
    const runner::SharedTrack& track = replay.setup.track.layout;
    const std::string title = track ? "  ·  " + unicode::isolated(track->def().name) : "";
    const ui::vec2 middle = place.at(0, 0.5f);
    canvas.fitted_text(
        middle - ui::vec2(0, 12),
        unicode::isolated(replay.name) + "  ·  " + grouped(replay.claims.score) + severity + marks + title,
        ui::body(20), place.width);
    canvas.fitted_text(middle + ui::vec2(0, 13), now + " / " + clock_time(core::to_seconds(player.chapters().elapsed)),
                       ui::mono(ui::small_text, ui::muted), place.width);
}

void draw_transport_keys(const ui::Canvas& canvas, ui::Rect panel, bool playing) {
    const ui::Grid& grid = canvas.grid();
    draw_prompt_rows(canvas, {panel.centre().x, has_caps_below(grid) ? panel.bottom() + 19 : panel.y - 20},
                     {{"Space", "A", playing ? "Pause" : "Play"},
                      {"← →", "← →", "Seek"},
                      {"↑ ↓", "↑ ↓", "Speed"},
                      {"Q E", "LB RB", "Skip"},
                      {"R", "X", "Race"},
                      {"Esc", "B", "Back"}},
                     grid.upright() ? 3 : 6);
}

}  // namespace

TransportLayout transport_layout(const ui::Grid& grid) {
    constexpr float gap = 8;
    constexpr float widest = 928;
    constexpr float worded = 96;
    const float row = grid.target();
    ui::Rect room = grid.edges().grown(-ui::margin / 2);
    room.take_bottom(has_caps_below(grid) ? 28 : 0);
    const float height = (grid.upright() ? 3.0f : 2.0f) * (row + gap) + gap;
    TransportLayout layout{.panel = room.take_bottom(height).at_most(widest, height)};

    ui::Rect inner = layout.panel.grown(-gap);
    ui::Rect upper = inner.take_top(row, gap);
    ui::Rect middle = inner.take_top(row, gap);
    layout.race = upper.take_right(worded, gap);
    if (grid.upright()) {
        const auto cell = [&](int index) { return inner.cell(index, 6, 1, gap); };
        layout.steps = {cell(0), cell(1), cell(3), cell(4)};
        layout.play = cell(2);
        layout.speed = cell(5);
    } else {
        const float width = std::max(row, 52.0f);
        layout.play = middle.take_left(width, 6);
        for (ui::Rect& step : layout.steps) {
            step = upper.take_left(width, gap);
        }
        layout.speed = upper.take_right(worded, gap);
    }
    upper.take_left(gap);
    layout.caption = upper;
    layout.scrubbing = middle;
    layout.timeline = middle.at_most(middle.width - 24, 8);
    return layout;
}

void draw_transport(const ui::Canvas& canvas, const ReplayPlayer& player, bool playing, double speed) {
    using enum input::Action;
    const TransportLayout layout = transport_layout(canvas.grid());
    canvas.card(layout.panel, ui::accent);
    draw_play_button(canvas, layout.play, playing);
    draw_chapter_button(canvas, layout.steps[0], -1);
    draw_hotspot_button(canvas, layout.steps[1], "-5", {left});
    draw_hotspot_button(canvas, layout.steps[2], "+5", {right});
    draw_chapter_button(canvas, layout.steps[3], 1);
    draw_hotspot_button(canvas, layout.speed, fmt::format("×{}", speed), {next});
    draw_hotspot_button(canvas, layout.race, "Race", {demonstrate});
    draw_caption(canvas, layout.caption, player);
    draw_timeline(canvas, layout.timeline, player);
    canvas.mark_target(layout.scrubbing);
    draw_transport_keys(canvas, layout.panel, playing);
}

}  // namespace present
