#include "present/editor/preview/track_strip.hpp"

#include <gmock/gmock.h>

#include "present/art/palette.hpp"
#include "present/preview/small_tracks.hpp"
#include "sim/runner/tracks/track_limits.hpp"
#include "support/shipped_rules.hpp"

namespace present {
namespace {

class TrackStrip : public testing::Test {
protected:
    /// Whether all that was drawn is within `rect`, give or take the fringe of a line.
    bool drawn_within(ui::Rect rect) const {
        return std::ranges::all_of(list.overlay.vertices(), [&](const gfx::FlatVertex& vertex) {
            return rect.grown(2.5f).contains(ui::vec2(vertex.position));
        });
    }

    runner::TrackItems one_of_everything() const {
        using enum runner::ItemKind;
        runner::TrackItems items{{.kind = gate},
                                 {.kind = checkpoint},
                                 {.kind = deck, .length = beats(2), .height = runner::max_deck_height, .speed = 4},
                                 {.kind = trail, .lane = 0, .length = beats(2), .presses = {{0, runner::Button::left}}},
                                 {.id = "from_a_missing_pack"}};
        for (const runner::ItemKind kind : {hazard, power_up, set_piece, boss}) {
            for (const std::string& id : runner::ids_for(catalog, kind)) {
                items.push_back({.kind = kind, .id = id});
                items.push_back({.kind = kind, .id = id, .length = beats(4)});
            }
        }
        return items;
    }

    const runner::Catalog& catalog = support::track_rules().catalog;
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    gfx::DrawList list{glyphs};
    ui::Canvas canvas{list, ui::standard_grid(), {}};
};

TEST_F(TrackStrip, EveryItemHasAGlyphThatKeepsToItsRect) {
    for (const runner::TrackItem& item : one_of_everything()) {
        for (const ui::Rect rect : {ui::Rect{50, 50, 14, 24}, {50, 50, 56, 56}, {50, 50, 400, 72}}) {
            list.overlay = {};
            draw_item_glyph(canvas, catalog, item, rect);
            EXPECT_FALSE(list.overlay.vertices().empty()) << item.id;
            EXPECT_TRUE(drawn_within(rect)) << core::name_of(item.kind) << ' ' << item.id << ' ' << rect.width;
        }
    }
}

TEST_F(TrackStrip, AHazardHasTheColourOfItsAnswer) {
    EXPECT_EQ(item_color(catalog, hazard_on_beat(0, 0, "pr_backlog_low")), art::amber);
    EXPECT_EQ(item_color(catalog, hazard_on_beat(0, 0, "pr_backlog_high")), art::cyan);
    EXPECT_EQ(item_color(catalog, hazard_on_beat(0, 0, "nitpick_wall")), art::magenta);
    EXPECT_EQ(item_color(catalog, hazard_on_beat(0, 0, "nitpick_wall"), true), art::vermilion);
}

TEST_F(TrackStrip, TimeRunsToTheRightAndTheLeftLaneIsOnTop) {
    const runner::TrackItems items{hazard_on_beat(75, 0, "nitpick_wall")};
    draw_track_strip(canvas, catalog, items, 0, beats(100), {0, 0, 400, 30});
    int marked = 0;
    for (const gfx::FlatVertex& vertex : list.overlay.vertices()) {
        if (vertex.ink.value == art::magenta) {
            ++marked;
            EXPECT_NEAR(vertex.position.x, 300, 4);
            EXPECT_LT(vertex.position.y, 11);
        }
    }
    EXPECT_GT(marked, 0);
}

TEST_F(TrackStrip, WhatOverhangsTheStretchIsCutOff) {
    runner::TrackItems items = one_of_everything();
    for (const runner::Pulses from : {-beats(1), beats(1)}) {
        for (const ui::Rect rect : {ui::Rect{50, 50, 200, 20}, {50, 50, 300, 90}}) {
            list.overlay = {};
            draw_track_strip(canvas, catalog, items, from, from + beats(1), rect);
            EXPECT_TRUE(drawn_within(rect));
        }
    }
}

TEST_F(TrackStrip, TheLongestTrackCostsTwoTrianglesForEachLaneOfEachItem) {
    runner::TrackItems items;
    for (int item = 0; item < runner::max_track_parts; ++item) {
        items.push_back({.at = 18 * item, .lane = item % 3, .id = "pr_stack"});
    }
    draw_track_strip(canvas, catalog, items, 0, items.back().at, {0, 0, 1200, 48});
    constexpr int ground = 4;
    EXPECT_EQ(std::ssize(list.overlay.vertices()), 6 * (runner::max_track_parts + ground));
}

}  // namespace
}  // namespace present
