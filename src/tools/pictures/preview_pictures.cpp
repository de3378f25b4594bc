// The gallery's pictures of the parts that the track editor shows a track with: glyphs, the preview and a playtest.
#include <bit>

#include "present/editor/preview/playtest.hpp"
#include "present/editor/preview/track_preview.hpp"
#include "present/editor/preview/track_strip.hpp"
#include "sim/referee/tracks/track_judge.hpp"
#include "tools/pictures/gallery.hpp"

namespace tools {
namespace {

constexpr runner::Pulses previewed_beat = runner::pulses_a_beat;

/// A little of everything, with a fault at beat 40.
runner::TrackDef previewed_track() {
    using enum runner::ItemKind;
    constexpr runner::Pulses beat = previewed_beat;
    runner::TrackDef track{
        .length = 128 * beat,
        .items = {{4 * beat, trail, 1, "", 2 * beat},
                  {8 * beat, hazard, 0, "pr_backlog_low"},
                  {10 * beat, hazard, 0, "pr_backlog_high"},
                  {12 * beat, hazard, 0, "sliding_rack"},
                  {14 * beat, power_up, 2, "nitro"},
                  {16 * beat, gate, 2},
                  {20 * beat, checkpoint},
                  {.at = 24 * beat, .kind = deck, .length = 2 * beat, .height = 20},
                  {.at = 26 * beat, .kind = deck, .length = 3 * beat, .from_height = 20, .height = 20},
                  {26 * beat, hazard, 0, "bug_swarm", 2 * beat},
                  {26 * beat, hazard, 2, "deprecated_pit/one_lane", 2 * beat},
                  {.at = 32 * beat, .kind = trail, .length = 4 * beat, .presses = {{beat, runner::Button::left}}},
                  {39 * beat, hazard, 2, "build_job"},
                  {40 * beat, hazard, 0, "comment_flood"},
                  {40 * beat, hazard, 2, "nitpick_wall"},
                  {48 * beat, set_piece, 1, "deploy", 16 * beat},
                  {54 * beat, hazard, 0, "firewall/wide"},
                  {72 * beat, boss, 1, "merge_conflict_hydra", 48 * beat}}};
    runner::tidy(track);
    return track;
}

/// One of each record, and the shapes that the other kinds take.
runner::TrackItems items_of_every_look(const runner::Catalog& catalog) {
    using enum runner::ItemKind;
    runner::TrackItems items = previewed_track().items;
    std::erase_if(items, [](const runner::TrackItem& item) { return !item.id.empty() && item.kind != hazard; });
    std::erase_if(items, [](const runner::TrackItem& item) { return item.kind == hazard && item.length == 0; });
    items.push_back({.kind = deck, .length = previewed_beat, .from_height = 24, .height = 24, .speed = 8});
    for (const runner::ItemKind kind : {hazard, power_up, set_piece, boss}) {
        for (const std::string& id : runner::ids_for(catalog, kind)) {
            items.push_back({.kind = kind, .id = id});
        }
    }
    return items;
}

void draw_glyph_sheet(const ui::Canvas& canvas, const runner::Catalog& catalog) {
    const runner::TrackDef track = previewed_track();
    const runner::TrackItems items = items_of_every_look(catalog);
    const int columns = canvas.grid().upright() ? 6 : 12;
    const auto count = static_cast<int>(items.size());
    ui::Rect sheet = canvas.edges().grown(-ui::margin);
    canvas.fill(canvas.bounds(), ui::sheet_fill);
    present::draw_track_strip(canvas, catalog, track.items, 0, 44 * previewed_beat, sheet.take_bottom(84, 8));
    ui::Rect thumbnails = sheet.take_bottom(40, 8);
    present::draw_track_strip(canvas, catalog, track.items, 0, track.length, thumbnails.take_left(240, 8));
    present::draw_track_strip(canvas, catalog, track.items, 0, track.length, thumbnails);
    for (int index = 0; index < count; ++index) {
        ui::Rect cell = sheet.cell(index, columns, (count + columns - 1) / columns, 10);
        const auto lanes = static_cast<float>(std::popcount(static_cast<unsigned>(lanes_of(catalog, items[index]))));
        present::draw_item_glyph(canvas, catalog, items[index], cell.take_right(14, 6).at_most(14, 18 * lanes));
        present::draw_item_glyph(canvas, catalog, items[index], cell.at_most(64, 48));
    }
}

}  // namespace

void photograph_track_preview(GalleryRenderer& gallery) {
    if (!gallery.may_want("track-preview-")) {
        return;
    }
    const present::Services& services = gallery.unattended();
    const runner::Rulebook& rules = services.rulesets.current(runner::Mode::track);
    gallery.photograph_drawing("track-preview-glyphs", [&](gfx::DrawList& list) {
        draw_glyph_sheet({list, services.grid, {}}, rules.catalog);
    });

    const runner::SharedTrack track = runner::lay_out_track(previewed_track());
    const referee::Judgement judgement = referee::judge_track(rules, track);
    present::TrackPreview preview(services, rules);
    preview.show(track);
    preview.set_judgement(&judgement);
    preview.highlight({track->def().items[2]});
    preview.set_ghost({{25 * previewed_beat, runner::ItemKind::hazard, 2, "pr_stack"}});
    const std::array<std::pair<std::string, int>, 5> stops{
        {{"way", 6}, {"decks", 23}, {"fault", 38}, {"flight", 51}, {"boss", 80}}};
    for (const auto& [name, beat] : stops) {
        preview.set_cursor(beat * previewed_beat);
        for (int frame = 0; frame < 60; ++frame) {
            preview.update(1.0f / 60);
        }
        gallery.photograph_drawing("track-preview-" + name, [&](gfx::DrawList& list) {
            ui::Rect area = services.grid.bounds();
            const ui::Rect below = area.take_bottom(0.36f * area.height);
            preview.draw_world(list, area);
            present::draw_track_strip({list, services.grid, {}}, rules.catalog, track->def().items,
                                      (beat - 2) * previewed_beat, (beat + 14) * previewed_beat, below);
        });
    }

    present::Playtest playtest(services, rules, track, 26 * previewed_beat, &judgement);
    GalleryRenderer::play_for(playtest, 0.5);
    gallery.photograph_interface(playtest, "track-preview-playtest");
}

}  // namespace tools
