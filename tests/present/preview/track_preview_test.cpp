#include "present/editor/preview/track_preview.hpp"

#include <set>

#include "present/editor/preview/preview_camera.hpp"
#include "present/editor/preview/still_track.hpp"
#include "present/editor/preview/way_runner.hpp"
#include "present/preview/small_tracks.hpp"
#include "present/runner/cast/footstep.hpp"
#include "present/runner/staging.hpp"
#include "sim/referee/tracks/track_judge.hpp"

namespace present {
namespace {

constexpr float metres_a_beat = 48.0f / 7;

ui::vec2 seen_at(const gfx::Camera& camera, ui::Rect picture, gfx::vec3 point) {
    const gfx::vec4 clip = camera.view_projection(picture.width / picture.height) * gfx::vec4(point, 1);
    return picture.at(0.5f + 0.5f * clip.x / clip.w, 0.5f - 0.5f * clip.y / clip.w);
}

TEST(PreviewCamera, TheLanesAtTheCursorAndFarAheadAreWithinAnyArea) {
    const std::vector<std::pair<ui::Rect, ui::Rect>> frames{{{0, 0, 1280, 720}, {0, 60, 1280, 380}},
                                                            {{0, 0, 1280, 720}, {700, 80, 540, 300}},
                                                            {{0, 0, 960, 540}, {0, 60, 960, 200}},
                                                            {{0, 0, 540, 960}, {0, 70, 540, 420}},
                                                            {{0, 0, 540, 960}, {0, 0, 540, 960}}};
    for (const auto& [picture, area] : frames) {
        const gfx::Camera camera = preview_camera(picture, area, -9);
        for (const gfx::vec3 point : {gfx::vec3(-3, 0, -9), {3, 0, -9}, {-3, 0, -85}, {3, 0, -85}}) {
            EXPECT_TRUE(area.contains(seen_at(camera, picture, point))) << area.width << " by " << area.height;
        }
    }
}

TEST(StillTrack, WhatIsSuddenOrDarkOrMovingStandsInSightOnItsBeat) {
    StillTrack still(support::track_rules());
    still.show(*small_track({hazard_on_beat(7, 0, "bulkhead"),
                             hazard_on_beat(7, 2, "build_job"),
                             {beats(8), runner::ItemKind::set_piece, 1, "outage", beats(16)},
                             hazard_on_beat(10, 1, "pr_stack")}));
    still.move_to(0, {});
    const runner::Track::Hazards& hazards = still.playhead().run.track().hazards;
    ASSERT_EQ(hazards.size(), 3);
    EXPECT_TRUE(std::ranges::all_of(hazards, &runner::Hazard::shown));
    EXPECT_NEAR(still.cursor_z() - hazards[0].near_z(), 7 * metres_a_beat, 0.01);
    EXPECT_NEAR(still.cursor_z() - hazards[1].near_z(), 7 * metres_a_beat, 0.01);
}

class Previewed : public Staged {
protected:
    void settle() {
        for (int frame = 0; frame < 60; ++frame) {
            preview.update(1.0f / 60);
        }
    }

    gfx::DrawList drawn() {
        gfx::DrawList list(glyphs);
        preview.draw_world(list, area);
        return list;
    }

    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    ui::Rect area{0, 60, 1280, 400};
    TrackPreview preview{services, support::track_rules()};
};

TEST_F(Previewed, APointOnTheFloorOrOnADeckPicksItsBeatAndLane) {
    const runner::SharedTrack track = small_track({{.at = beats(9),
                                                    .kind = runner::ItemKind::deck,
                                                    .lane = 2,
                                                    .length = beats(2),
                                                    .from_height = 20,
                                                    .height = 20}});
    preview.show(track);
    preview.set_cursor(beats(7));
    settle();
    StillTrack still(support::track_rules());
    still.show(*track);
    still.move_to(180, {});  // Seven beats are three seconds.
    const auto pick = [&](float x, float y, float beats_ahead) {
        return preview.pick(
            seen_at(drawn().camera, live_grid.bounds(), {x, y, still.cursor_z() - beats_ahead * metres_a_beat}), area);
    };
    const auto is_spot = [](int beat, int lane) {
        using Spot = TrackPreview::Spot;
        return testing::Optional(testing::AllOf(
            testing::Field(&Spot::at, testing::AllOf(testing::Ge(beats(beat) - 1), testing::Le(beats(beat) + 1))),
            testing::Field(&Spot::lane, lane)));
    };
    EXPECT_THAT(pick(0, 0, 0), is_spot(7, 1));
    EXPECT_THAT(pick(-2, 0, 2), is_spot(9, 0));
    EXPECT_THAT(pick(2, 2, 3), is_spot(10, 2));
    EXPECT_FALSE(pick(-3.6f, 0, 0));
    EXPECT_FALSE(preview.pick({640, 600}, area));
}

TEST_F(Previewed, AnEditAndAGhostShowInTheNextFrame) {
    preview.show(small_track({}));
    settle();
    const std::size_t empty = drawn().meshes.size();
    preview.set_ghost({hazard_on_beat(2, 1, "pr_stack")});
    preview.update(0);
    EXPECT_GT(drawn().meshes.size(), empty);
    preview.set_ghost({});
    preview.update(0);
    EXPECT_EQ(drawn().meshes.size(), empty);
    preview.show(small_track({hazard_on_beat(2, 1, "pr_stack")}));
    preview.update(0);
    EXPECT_GT(drawn().meshes.size(), empty);
}

TEST_F(Previewed, ScrubbingOverAnEditedTrackBuildsNoMeshAgainAndTellsTheGameNothing) {
    int heard = 0;
    listeners.on<PlayheadCut>([&](const auto&) { ++heard; });
    listeners.on<Footstep>([&](const auto&) { ++heard; });
    listeners.on<runner::Event>([&](const auto&) { ++heard; });
    const runner::TrackItems items{hazard_on_beat(6, 0, "comment_flood"),
                                   {.at = beats(8), .kind = runner::ItemKind::deck, .length = beats(2), .height = 20},
                                   {beats(12), runner::ItemKind::set_piece, 1, "grind", beats(16)},
                                   {beats(32), runner::ItemKind::boss, 1, "deadline", beats(48)}};
    // The cursor then needs no time to arrive, so both passes see the moving scenery at the same moment.
    saves::Settings settings;
    settings.comfort.reduced_motion = true;
    state.change_settings(settings);
    const auto scrub = [&] {
        std::set<gfx::Mesh> meshes;
        for (int beat = 0; beat < 96; beat += 2) {
            preview.show(small_track(items, 96));
            preview.set_cursor(beats(beat));
            preview.update(0);
            for (const gfx::MeshDraw& part : drawn().meshes) {
                meshes.insert(part.mesh);
            }
        }
        return meshes;
    };
    const std::set<gfx::Mesh> first = scrub();
    EXPECT_TRUE(std::ranges::includes(first, scrub()));
    state.change_settings({});
    preview.set_cursor(beats(97));
    settle();
    EXPECT_EQ(heard, 0);
}

TEST_F(Previewed, AFaultIsPinnedUntilItsItemIsGone) {
    const runner::TrackItems walls{hazard_on_beat(6, 0, "comment_flood"), hazard_on_beat(6, 2, "nitpick_wall")};
    const referee::Judgement judgement = referee::judge_track(support::track_rules(), small_track(walls));
    ASSERT_FALSE(judgement.faults.empty());
    const auto pinned = [&](const runner::SharedTrack& track) {
        preview.show(track);
        preview.update(0);
        const gfx::DrawList list = drawn();
        return std::ranges::any_of(list.sprites.vertices(),
                                   [](const gfx::FlatVertex& vertex) { return vertex.ink.value == ui::danger; });
    };
    EXPECT_FALSE(pinned(judgement.track));
    preview.set_judgement(&judgement);
    EXPECT_TRUE(pinned(judgement.track));
    EXPECT_FALSE(pinned(small_track({})));
}

TEST(WayRunner, HoppyRunsWithTheCursorAndIsABallWhenItGoesBackOrTooFast) {
    StillTrack still(support::track_rules());
    still.show(*small_track({}, 128));
    WayRunner runner({}, false);
    double cursor = 0;
    const auto on_foot_after = [&](double ticks_a_frame) {
        for (int frame = 0; frame < 30; ++frame) {
            still.move_to(cursor += ticks_a_frame, {});
            runner.update(still, {}, 1.0f / 60);
        }
        return runner.hoppy().on_foot();
    };
    EXPECT_TRUE(on_foot_after(1));
    EXPECT_FALSE(on_foot_after(10));
    EXPECT_FALSE(on_foot_after(-1));
    EXPECT_TRUE(on_foot_after(0));
}

}  // namespace
}  // namespace present
