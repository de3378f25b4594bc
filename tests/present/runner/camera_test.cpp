#include "present/runner/camera/boss_shots.hpp"
#include "present/runner/staging.hpp"

namespace present {
namespace {

using runner::CinematicMode;
using runner::IntroMode;

constexpr std::array all_cinematics{CinematicMode::intro_full, CinematicMode::intro_short, CinematicMode::defeat_full,
                                    CinematicMode::defeat_short};

constexpr std::array all_entrances{"face_on", "circling", "from_below", "plain"};

using Shots = testing::TestWithParam<const char*>;

TEST_P(Shots, BlendIsZeroAtBothEndsAndWithNoMode) {
    for (const float end : {0.0f, 1.0f}) {
        for (const CinematicMode mode : all_cinematics) {
            EXPECT_EQ(boss_shot(end, mode, {.entrance = GetParam()}).blend, 0);
        }
        EXPECT_EQ(run_intro_shot(end, IntroMode::full).blend, 0);
        EXPECT_EQ(run_intro_shot(end, IntroMode::brief).blend, 0);
    }
    EXPECT_EQ(boss_shot(0.5f, CinematicMode::none, {.entrance = GetParam()}).blend, 0);
    EXPECT_EQ(run_intro_shot(0.5f, IntroMode::none).blend, 0);
}

TEST_P(Shots, ASkipLandsWhereTheReturnStarts) {
    for (const auto& [mode, seconds] :
         {std::pair(CinematicMode::intro_full, 5.0f), {CinematicMode::intro_short, 2.5f}}) {
        EXPECT_NEAR(boss_shot(1 - 0.3f / seconds, mode, {.entrance = GetParam()}).blend, 1, 0.01);
        EXPECT_NEAR(boss_shot(1 - 0.15f / seconds, mode, {.entrance = GetParam()}).blend, 0.5, 0.01);
    }
    for (const auto& [mode, seconds] : {std::pair(IntroMode::full, 6.0f), {IntroMode::brief, 2.2f}}) {
        const CameraShot landing = run_intro_shot(1 - 0.4f / seconds, mode);
        EXPECT_NEAR(landing.blend, 1, 0.01);
        EXPECT_EQ(landing.framing, Framing{});
    }
}

TEST_P(Shots, TheCameraHoldsStillUnderTheTitleCard) {
    EXPECT_EQ(boss_shot(0.401f, CinematicMode::intro_full, {.entrance = GetParam()}).framing,
              boss_shot(0.659f, CinematicMode::intro_full, {.entrance = GetParam()}).framing);
    EXPECT_EQ(boss_shot(0.281f, CinematicMode::intro_short, {.entrance = GetParam()}).framing,
              boss_shot(0.879f, CinematicMode::intro_short, {.entrance = GetParam()}).framing);
}

INSTANTIATE_TEST_SUITE_P(EachEntrance, Shots, testing::ValuesIn(all_entrances));

TEST(Entrances, NoTwoShippedBossesAreSeenFromTheSamePlace) {
    std::vector<gfx::vec3> eyes{camera_for(boss_shot(0.5f, CinematicMode::intro_full, {}).framing, {}).position};
    for (const runner::BossDef& boss : support::shipped_rules().catalog.bosses) {
        const gfx::vec3 eye = camera_for(boss_shot(0.5f, CinematicMode::intro_full, boss.look).framing, {}).position;
        for (const gfx::vec3 other : eyes) {
            EXPECT_GT(glm::distance(eye, other), 1.5) << boss.kind;
        }
        eyes.push_back(eye);
    }
}

class Filming : public Staged {
protected:
    /// Plays at 240 frames a second until `over`, and checks every frame's camera against the one before. A cut
    /// would move it metres, or tens of degrees, whatever the frame rate.
    void expect_smooth_camera(const runner::RunSetup& setup, bool skipping,
                              const std::function<bool(const runner::Run&)>& over) {
        for (const float aspect : {16.0f / 9, 9.0f / 16}) {
            film(setup, skipping, over, aspect);
        }
    }

    void film(const runner::RunSetup& setup, bool skipping, const std::function<bool(const runner::Run&)>& over,
              float aspect) {
        constexpr float frame = 1.0f / 240;
        RunDriver driver(services, setup);
        CameraRig rig(driver.playhead(), bus);
        driver.begin();
        gfx::Camera last = rig.camera(aspect);
        const auto gaze = [](const gfx::Camera& of) { return glm::normalize(of.target - of.position); };
        while (!over(driver.run()) && !HasFailure()) {
            if (skipping && driver.run().tick() % 100 == 99 && driver.run().can_skip()) {
                driver.press({{input::Action::accept}});
            }
            driver.advance(frame);
            rig.update(frame);
            const gfx::Camera now = rig.camera(aspect);
            SCOPED_TRACE(driver.run().tick());
            EXPECT_LT(glm::distance(now.position, last.position), 0.5);
            EXPECT_LT(glm::distance(gaze(now), gaze(last)), glm::radians(6.0));
            EXPECT_LT(std::abs(now.position.x), 4.5) << "the lens is inside a wall";
            if (driver.run().encounter() && !driver.run().caught()) {
                // It has to clear every lane, as Hoppy may be in any.
                constexpr float ear_tips = 2;  // 1.8 m, and room for a bound.
                const gfx::vec2 from_ears{now.position.z, std::max(now.position.y - ear_tips, 0.0f)};
                EXPECT_GT(glm::length(from_ears), now.nearest) << "the lens cuts through Hoppy";
            }
            last = now;
        }
    }
};

TEST_F(Filming, TheRunIntroNeverPopsSkippedOrNot) {
    const auto running = [](const runner::Run& run) { return run.elapsed() > 10; };
    for (const bool skipping : {false, true}) {
        expect_smooth_camera({.intro = IntroMode::full}, skipping, running);
        expect_smooth_camera({.intro = IntroMode::brief}, skipping, running);
    }
}

TEST_F(Filming, AWholeFightNeverPopsSkippedOrNot) {
    services.autopilot = referee::Skill::perfect;
    rules.tuning.boss_hp_scale = 0.1;
    const auto cleared = [](const runner::Run& run) {
        return run.phase() == runner::Phase::run || run.summary().caught;
    };
    for (const bool skipping : {false, true}) {
        for (const int stage : {1, 2, 3}) {
            const runner::Checkpoint rematch{.stage_index = stage, .bosses = {0b111, 0b111}};
            expect_smooth_camera({.stage_index = stage, .at_boss = true}, skipping, cleared);
            expect_smooth_camera({.checkpoint = runner::Checkpoint{.stage_index = stage}}, skipping, cleared);
            expect_smooth_camera({.checkpoint = rematch}, skipping, cleared);
        }
    }
}

TEST_F(Filming, ASkipGlidesFromJustWhereTheCameraWas) {
    for (const int stage : {1, 2, 3}) {
        RunDriver driver(services, {.checkpoint = runner::Checkpoint{.stage_index = stage, .bosses = {0b111, 0b111}}});
        driver.begin();
        for (int tick = 0; tick < core::to_ticks(2); ++tick) {
            driver.advance(core::tick_seconds);
            core::EventBus own;
            CameraRig rig(driver.playhead(), own);
            rig.update(0);
            const gfx::vec3 before = rig.camera().position;
            own.publish(runner::BossCinematicSkipped{});
            rig.update(0);
            ASSERT_LT(glm::distance(rig.camera().position, before), 1e-4) << "stage " << stage << ", tick " << tick;
        }
    }
}

TEST_F(Filming, TheIntroLandsOnTheFollowCamera) {
    const RunDriver driver(services, {.seed = 1});
    const gfx::Camera following = CameraRig(driver.playhead(), bus).camera();
    const gfx::Camera landed = camera_for({}, {});
    EXPECT_LT(glm::distance(landed.position, following.position), 0.01);
    EXPECT_LT(glm::distance(landed.up(), following.up()), 0.002);
    EXPECT_NEAR(landed.fov, following.fov, 0.2);
}

TEST_F(Filming, ASeekIntoAFightFindsTheCameraAlreadyThere) {
    Playhead playhead(RunDriver(services, {.seed = 1}).run());
    CameraRig rig(playhead, bus);
    RunDriver fight(services, {.seed = 1, .at_boss = true});
    while (!fight.run().encounter() || fight.run().held()) {
        fight.advance(core::tick_seconds);
    }
    playhead = fight.playhead();
    bus.publish(PlayheadCut{&playhead.run});
    const gfx::Camera at_once = rig.camera();
    rig.update(10);
    EXPECT_LT(at_once.fov, 40);
    EXPECT_LT(glm::distance(at_once.position, rig.camera().position), 1e-3);
}

TEST_F(Filming, TheCatchNeverPops) {
    expect_smooth_camera({.seed = 1}, false,
                         [](const runner::Run& run) { return run.state() == runner::State::finished; });
}

}  // namespace
}  // namespace present
