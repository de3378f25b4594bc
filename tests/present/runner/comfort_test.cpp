// What the comfort settings do to a run.
#include "present/common/orbit.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

class Comforts : public Staged {
protected:
    gfx::DrawList world_of(const Scene& scene) {
        gfx::DrawList list(glyphs);
        scene.draw_world(list);
        return list;
    }

    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(Comforts, HalfSpeedHalvesTheTicksAtOnceAndMarksTheRunForGood) {
    RunnerScene scene(services, {.seed = 1});
    state.change_settings({.comfort = {.game_speed = 50}});
    play_for(scene, 2);
    EXPECT_EQ(scene.run().tick(), 60);
    state.change_settings({});
    play_to_game_over(scene);
    EXPECT_EQ(scene.replay().marks, runner::Marks{runner::Mark::assisted});
    EXPECT_TRUE(state.leaderboard().entries().empty());
}

TEST_F(Comforts, ThoseThatChangeOnlyTheLookLeaveARunRanked) {
    state.change_settings({.comfort = {.reduced_motion = true, .no_flashes = true, .high_contrast = true}});
    caught_run();
    EXPECT_EQ(state.leaderboard().entries().size(), 1);
}

TEST_F(Comforts, AHitMovesTheCameraAndFlashesUnlessTheyAreOff) {
    for (const bool calm : {false, true}) {
        state.change_settings({.comfort = {.reduced_motion = calm, .no_flashes = calm}});
        RunnerScene scene(services, {.seed = 1});
        const gfx::vec3 before = world_of(scene).camera.position;
        play_until(scene, [&] { return scene.run().health().pursued(); });
        play_for(scene, 0.05);
        const gfx::DrawList list = world_of(scene);
        const auto lit_creature = [](const gfx::MeshDraw& drawn) {
            return !drawn.bones.empty() && drawn.material.flash.a > 0;
        };
        EXPECT_EQ(list.camera.position == before, calm);
        EXPECT_EQ(list.post.aberration == 0, calm);
        EXPECT_EQ(std::ranges::none_of(list.meshes, lit_creature), calm);
    }
}

TEST_F(Comforts, DoingAsTheHintsSayClearsTheFirstStage) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        RunDriver driver(services, {.seed = seed});
        const runner::Run& run = driver.run();
        while (run.phase() == runner::Phase::run) {
            const std::optional<Question> hint = next_question(run);
            if (hint && hint->seconds < 0.35 && hint->seconds > 0.1 && !run.player().airborne()) {
                driver.press({{action_for(hint->answer)}});
            }
            driver.advance(core::tick_seconds);
        }
        EXPECT_EQ(run.phase(), runner::Phase::boss) << seed;
    }
}

/// The least distance between two of the three answers, in linear RGB, as one kind of dichromat sees them.
float closest_answers(bool high_contrast, const glm::mat3& vision) {
    const auto seen = [&](Answer answer) {
        return glm::pow(gfx::vec3(color_of(answer, high_contrast)), gfx::vec3(2.2f)) * vision;
    };
    return std::min({glm::distance(seen(Answer::jump), seen(Answer::roll)),
                     glm::distance(seen(Answer::jump), seen(Answer::left)),
                     glm::distance(seen(Answer::roll), seen(Answer::left))});
}

TEST(HighContrast, KeepsTheAnswersApartForEachKindOfColourBlindness) {
    // Machado, Oliveira and Fernandes (2009), at full severity.
    const glm::mat3 protan{0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052};
    const glm::mat3 deutan{0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969};
    const glm::mat3 tritan{1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304};
    for (const glm::mat3& vision : {protan, deutan, tritan}) {
        EXPECT_GT(closest_answers(true, vision), 0.75f);
        EXPECT_GT(closest_answers(true, vision), closest_answers(false, vision));
    }
}

TEST(CameraSettings, ScaleAndInvertTheStickAndTheMouseAlike) {
    const input::Held held = as_preferred({.move = {1, 0}, .look = {1, 0.5f}, .mouse_forward = 10},
                                          {.camera_sensitivity = 200, .invert_y = true});
    EXPECT_EQ(held.look.right, 2);
    EXPECT_EQ(held.look.forward, -1);
    EXPECT_EQ(held.mouse_forward, -20);
    EXPECT_EQ(held.move.right, 1);
}

}  // namespace
}  // namespace present
