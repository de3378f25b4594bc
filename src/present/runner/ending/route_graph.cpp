#include "present/runner/ending/route_graph.hpp"

#include <fmt/core.h>

#include "engine/ui/ease.hpp"
#include "present/art/icons.hpp"
#include "present/common/formatting.hpp"
#include "present/common/looks.hpp"
#include "present/runner/hud/ship/modifiers.hpp"
#include "present/runner/ship/doors.hpp"
#include "sim/runner/rulebook/place.hpp"

namespace present {
namespace {

constexpr std::size_t most_stops_graphed = 5;
constexpr float seconds_for_a_stop = 0.28f;
constexpr float graph_lane_pitch = 22;

std::span<const runner::Stop> stops_graphed(const runner::Run& run) {
    const std::span all(run.ship()->route.stops().begin(), run.ship()->route.stops().end());
    return all.last(std::min(all.size(), most_stops_graphed));
}

ui::Color branch_color(int lane) {
    return std::array{art::cyan, ui::accent, art::lilac}[lane];
}

/// It leaves and arrives upright. `grown` is the share of it that there is.
void draw_graph_edge(const ui::Canvas& canvas, ui::vec2 from, ui::vec2 to, float grown, float thickness,
                     ui::Color color) {
    constexpr int segments = 10;
    const auto point = [&](int step) {
        const float along = grown * gfx::share(step, segments);
        return ui::vec2(core::mix(from.x, to.x, core::smoothstep(along)), core::mix(from.y, to.y, along));
    };
    for (int step = 0; step < segments; ++step) {
        canvas.line(point(step), point(step + 1), thickness, color);
    }
}

/// The doors that were passed over are stubs.
void draw_graph_fork(const ui::Canvas& canvas, ui::vec2 from, ui::vec2 to, int lane_taken, float grown) {
    for (int lane = 0; lane < runner::lane_count; ++lane) {
        const ui::vec2 end{to.x + graph_lane_pitch * static_cast<float>(lane - lane_taken),
                           core::mix(from.y, to.y, 0.62f)};
        if (lane != lane_taken) {
            constexpr ui::Color faint = gfx::rgb(0x4a4e8e);
            draw_graph_edge(canvas, from, end, grown, 2, faint);
            canvas.layer(core::ramp(grown, 0.8f, 1.0f)).disc(end, 4, faint);
        }
    }
    draw_graph_edge(canvas, from, to, grown, 4, branch_color(lane_taken));
}

void draw_stop_words(const ui::Canvas& canvas, ui::Rect room, const runner::Catalog& catalog, const runner::Stop& stop,
                     float pitch) {
    constexpr float figure_room = 136;
    ui::Rect line = room.take_top(pitch);
    canvas.fitted_text(line.take_right(figure_room).at(1, 0.5f), grouped(stop.pushed) + " pushed",
                       ui::mono(ui::small_text, ui::good, ui::Align::right), figure_room);
    canvas.fitted_text(line.at(0, 0.5f), place_behind(catalog, stop.door).name, ui::display(22), line.width - 8);

    line = room.take_top(pitch);
    const std::string hits = stop.hits == 0 ? "no hits" : fmt::format("{} hit{}", stop.hits, stop.hits > 1 ? "s" : "");
    canvas.fitted_text(line.take_right(100).at(1, 0.5f), hits,
                       ui::mono(ui::small_text, stop.hits > 0 ? ui::danger : ui::muted, ui::Align::right), 100);
    canvas.fitted_text(line.at(0, 0.5f), "vs " + unicode::isolated(catalog.bosses[stop.boss].name),
                       ui::body(ui::small_text, ui::muted), line.width - 8);

    line = room.take_top(pitch);
    const std::vector<HeldModifier> taken = modifiers_behind(catalog, stop.door);
    if (stop.stage_index == 1) {
        canvas.text(line.at(0, 0.5f), "Initial commit", ui::mono(ui::small_text, ui::muted));
    }
    const float half = std::min(line.width / 2, 220.0f);
    for (const HeldModifier modifier : taken) {
        ui::Rect cell = line.take_left(half);
        draw_modifier_icon(canvas, modifier, cell.take_left(20, 6).centre(), 10);
        canvas.fitted_text(cell.at(0, 0.5f), modifier.def->name, ui::body(ui::small_text, color_of(modifier.def->look)),
                           cell.width - 4);
    }
}

void draw_release_tag(const ui::Canvas& canvas, ui::vec2 node, ui::Rect words) {
    canvas.polygon(art::star(5, 0.5f), node, 16, ui::good);
    const ui::Rect tag{words.x, node.y - 15, 148, 30};
    canvas.panel(tag, ui::good, 8);
    canvas.text(tag.centre(), "tag: v1.0", ui::mono(20, ui::night, ui::Align::centre));
}

}  // namespace

float route_graph_seconds(const runner::Run& run) {
    return seconds_for_a_stop * static_cast<float>(stops_graphed(run).size() + 1);
}

void draw_route_graph(const ui::Canvas& canvas, ui::Rect room, const runner::Run& run, float age) {
    constexpr float tag_height = 32;
    const std::span<const runner::Stop> stops = stops_graphed(run);
    const auto count = static_cast<int>(stops.size());
    const float row_height = std::min((room.height - tag_height) / static_cast<float>(count), 104.0f);
    const float pitch = std::min(0.3f * row_height, 26.0f);
    const ui::Rect gutter = room.take_left(graph_lane_pitch * runner::lane_count, 14);
    const auto lane_of = [&](int index) { return index < count ? stops[index].lane : runner::middle_lane; };
    const auto node_of = [&](int index) {
        return gutter.at(0, 0) + ui::vec2(graph_lane_pitch * (static_cast<float>(lane_of(index)) + 0.5f),
                                          row_height * static_cast<float>(index) + pitch / 2);
    };
    const auto grown = [&](int index) { return core::saturate(age / seconds_for_a_stop - static_cast<float>(index)); };
    for (int index = 1; index < count; ++index) {
        draw_graph_fork(canvas, node_of(index - 1), node_of(index), lane_of(index), grown(index));
    }
    draw_graph_edge(canvas, node_of(count - 1), node_of(count), grown(count), 4, ui::good);
    for (int index = 0; index < count; ++index) {
        const ui::Canvas sheet = canvas.layer(grown(index) * grown(index));
        sheet.disc(node_of(index), 11, branch_color(lane_of(index)));
        sheet.symbol(node_of(index), std::to_string(stops[index].stage_index), 16, ui::night);
        draw_stop_words(sheet, room.take_top(row_height), run.rules().catalog, stops[index], pitch);
    }
    draw_release_tag(canvas.layer(grown(count) * grown(count)), node_of(count), room);
}

void draw_route_line(const ui::Canvas& canvas, ui::Rect row, const runner::Run& run) {
    constexpr float name_room = 160;
    const std::span<const runner::Stop> stops = stops_graphed(run);
    const auto reached = static_cast<int>(stops.size());
    const int to_come = std::max(run.tuning().stages_to_ship - run.stage().index, 0);
    const int nodes = std::min(reached + to_come, static_cast<int>(most_stops_graphed));
    canvas.fitted_text(row.take_right(name_room, 8).at(1, 0.5f), run.place().name,
                       ui::body(ui::small_text, ui::white, ui::Align::right), name_room);
    row = row.at_most(row.width - 22, row.height);
    const auto node_of = [&](int index) { return row.at(gfx::share(index, std::max(nodes - 1, 1)), 0.5f); };
    for (int index = nodes - 1; index >= 0; --index) {
        const ui::vec2 node = node_of(index);
        const ui::vec2 before = node_of(std::max(index - 1, 0));
        if (index >= reached) {
            canvas.line(before + ui::vec2(8, 0), node - ui::vec2(8, 0), 2, gfx::faded(ui::muted, 0.4f));
            canvas.ring(node, 7, 2, gfx::faded(ui::muted, 0.6f));
            continue;
        }
        const runner::Stop& stop = stops[index];
        canvas.line(before, node, 2, gfx::faded(branch_color(stop.lane), 0.6f));
        for (const HeldModifier modifier :
             index > 0 ? modifiers_behind(run.rules().catalog, stop.door) : std::vector<HeldModifier>()) {
            draw_modifier_icon(canvas, modifier, (before + node) / 2.0f + ui::vec2(modifier.debt ? 11 : -11, 0), 9.5f);
        }
        canvas.disc(node, 11, index == reached - 1 && run.caught() ? ui::danger : branch_color(stop.lane));
        canvas.symbol(node, std::to_string(stop.stage_index), 16, ui::night);
    }
}

}  // namespace present
