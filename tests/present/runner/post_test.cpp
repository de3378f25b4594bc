#include <glm/matrix.hpp>

#include "present/runner/post_view.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

class Post : public Staged {
protected:
    gfx::DrawList picture(const Scene& scene) {
        gfx::DrawList list(glyphs);
        scene.draw_world(list);
        return list;
    }

    bool letterboxed(const Scene& scene) {
        return std::ranges::any_of(picture(scene).veil.vertices(),
                                   [](const gfx::FlatVertex& vertex) { return vertex.ink.value.a == 1; });
    }

    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST(Jolt, FlashesAtMostThreeTimesASecond) {
    constexpr int seconds = 10;
    Jolt jolt;
    int flashes = 0;
    for (int frame = 0; frame < 60 * seconds; ++frame) {
        const float before = jolt.strength();
        jolt.strike(1);
        jolt.update(1.0f / 60);
        flashes += jolt.strength() > before ? 1 : 0;
    }
    EXPECT_GT(flashes, seconds);
    EXPECT_LE(flashes, 3 * seconds);
}

TEST_F(Post, AHitPartsTheColoursAtOnceAndBriefly) {
    RunnerScene scene(services, {.seed = 1});
    EXPECT_EQ(picture(scene).post.aberration, 0);
    play_until(scene, [&] { return scene.run().health().pursued(); });
    EXPECT_EQ(picture(scene).post.aberration, 1);
    const core::Ticks later = scene.run().tick() + core::to_ticks(0.7);
    play_until(scene, [&] { return scene.run().tick() >= later; });
    EXPECT_EQ(picture(scene).post.aberration, 0);
}

TEST_F(Post, TheLetterboxFramesAnEntranceAndLeavesForTheFight) {
    services.autopilot = referee::Skill::perfect;
    RunnerScene scene(services, {.seed = 1});
    const auto& fight = scene.run().encounter();
    EXPECT_FALSE(letterboxed(scene));
    play_until(scene, [&] { return fight && fight->cinematic().progress() > 0.5; });
    EXPECT_TRUE(letterboxed(scene));
    play_until(scene, [&] { return !fight->attacks().empty(); });
    EXPECT_FALSE(letterboxed(scene));
}

TEST_F(Post, StreaksKeepOffTheLanes) {
    services.autopilot = referee::Skill::perfect;
    RunnerScene scene(services, {.seed = 1, .stage_index = 9});
    const auto half_track = static_cast<float>(1.5 * rules.tuning.lane_width);
    std::size_t corners = 0;
    for (int frame = 0; frame < 200; ++frame) {
        scene.update(2 * core::tick_seconds);
        const gfx::DrawList list = picture(scene);
        const glm::mat4 to_world =
            glm::inverse(list.camera.view_projection(live_grid.bounds().width / live_grid.bounds().height));
        for (const gfx::FlatVertex& corner : list.veil.vertices()) {
            const gfx::vec4 behind = to_world * gfx::vec4(corner.position, 1);
            const gfx::vec3 ray = gfx::vec3(behind) / behind.w - list.camera.position;
            const float floor_x = list.camera.position.x - ray.x * list.camera.position.y / ray.y;
            ASSERT_TRUE(ray.y >= 0 || std::abs(floor_x) > half_track) << "frame " << frame;
            ++corners;
        }
    }
    EXPECT_GT(corners, 0);
}

}  // namespace
}  // namespace present
