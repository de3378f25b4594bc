// The run's framing in an upright picture, measured by projecting real points. The picture runs from -1 to 1.
#include "present/art/rigs/rigs.hpp"
#include "present/runner/drawn_bounds.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

class Upright : public Staged, public testing::WithParamInterface<std::pair<float, float>> {
protected:
    Upright() { live_grid = ui::Grid({GetParam().first, GetParam().second}); }

    gfx::DrawList picture(const Scene& scene) {
        gfx::DrawList list(glyphs);
        scene.draw_world(list);
        return list;
    }

    float aspect() const { return live_grid.bounds().width / live_grid.bounds().height; }

    gfx::vec2 seen(const Scene& scene, gfx::vec3 point) {
        const gfx::vec4 clip = picture(scene).camera.view_projection(aspect()) * gfx::vec4(point, 1);
        return gfx::vec2(clip) / clip.w;
    }

    /// Both outer edges of the track, level with Hoppy, are in the picture and fill most of its width.
    void expect_three_lanes(const Scene& scene) {
        const auto edge = static_cast<float>(1.5 * rules.tuning.lane_width);
        const float left = seen(scene, {-edge, 0, 0}).x;
        const float right = seen(scene, {edge, 0, 0}).x;
        EXPECT_GT(left, -1);
        EXPECT_LT(right, 1);
        EXPECT_GT(right - left, 1.7);
    }

    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_P(Upright, AllThreeLanesAreInViewFromEveryLane) {
    for (const double lane_width : {2.0, 2.5}) {
        rules.tuning.lane_width = lane_width;
        for (const input::Action move : {input::Action::lane_left, input::Action::jump, input::Action::lane_right}) {
            RunnerScene scene(services, {.seed = 1});
            tap(scene, {move});
            play_for(scene, 1);
            EXPECT_NEAR(std::abs(scene.run().player().x()), move == input::Action::jump ? 0 : lane_width, 1e-6);
            expect_three_lanes(scene);
        }
    }
}

TEST_P(Upright, HoppyIsLowAndTheTrackAheadHasTheMiddle) {
    const RunnerScene scene(services, {.seed = 1});
    const float feet = seen(scene, {0, 0, 0}).y;
    const float far_off = seen(scene, {0, 0, -60}).y;
    EXPECT_THAT(feet, testing::AllOf(testing::Gt(-0.75), testing::Lt(-1.0 / 3)));
    EXPECT_GT(far_off - feet, 0.6);
    EXPECT_LT(seen(scene, {0, 1.8, 0}).y, seen(scene, {0, 0, -5}).y) << "Hoppy hides a hazard 5 m ahead";
}

TEST_P(Upright, TheDeadlineShowsAndHidesNothingThatIsAMetreAhead) {
    rules.tuning.max_hp = 9;
    RunnerScene scene(services, {.seed = 1});
    play_until(scene, [&] { return scene.run().health().threat() >= 0.7; });
    int checked = 0;
    for (; checked < 20 && scene.run().health().threat() >= 0.7 && !scene.run().caught(); ++checked) {
        gfx::DrawList list = picture(scene);
        std::erase_if(list.meshes, [](const gfx::MeshDraw& draw) {
            return std::ssize(draw.bones) != art::hound_rig().skeleton.size();
        });
        DrawnBounds hound;
        hound.include(list, list.camera.view_projection(aspect()));
        EXPECT_GT(hound.high.y, -1) << checked;
        EXPECT_LT(hound.high.y, seen(scene, {0, 0, -1}).y) << checked;
        play_for(scene, 0.1);
    }
    EXPECT_GE(checked, 5);
}

TEST_P(Upright, ARotationReframesAtOnceEvenWhileNothingMoves) {
    services.autopilot = referee::Skill::perfect;
    const ui::Grid upright = std::exchange(live_grid, ui::Grid({844, 390}));
    RunnerScene scene(services, {.seed = 1});
    play_for(scene, 3);
    const gfx::Camera wide = picture(scene).camera;
    EXPECT_LT(wide.position.y, 4) << "that is the upright camera";

    live_grid = upright;
    expect_three_lanes(scene);
    live_grid = ui::Grid({844, 390});
    EXPECT_EQ(picture(scene).camera.position, wide.position);
    EXPECT_EQ(picture(scene).camera.fov, wide.fov);

    live_grid = upright;
    play_for(scene, 1);
    expect_three_lanes(scene);
    EXPECT_EQ(scene.run().tick(), core::to_ticks(4));
}

INSTANTIATE_TEST_SUITE_P(PhonesAndATablet, Upright,
                         testing::Values(std::pair(360.0f, 640.0f), std::pair(390.0f, 844.0f),
                                         std::pair(768.0f, 1024.0f)));

}  // namespace
}  // namespace present
