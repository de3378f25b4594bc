#include "present/runner/staging.hpp"

namespace present {
namespace {

using Key = input::Action;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(StepClock, GivesSixtyTicksASecondAtAnyRefreshRate) {
    for (const int rate : {24, 30, 60, 75, 144, 240, 1000}) {
        StepClock clock;
        int ticks = 0;
        for (int frame = 0; frame < 10 * rate; ++frame) {
            ticks += clock.advance(1.0 / rate);
        }
        EXPECT_EQ(ticks, 600) << rate;
    }
}

TEST(StepClock, DropsTheTimeOfALongFrameInsteadOfCatchingUp) {
    StepClock clock;
    EXPECT_EQ(clock.advance(3), StepClock::most_ticks_per_frame);
    EXPECT_EQ(clock.advance(core::tick_seconds), 1);
}

TEST(StepClock, AHitStopDelaysTicksByAtMostItsLimit) {
    StepClock clock;
    clock.hit_stop(5);
    EXPECT_EQ(clock.advance(0.12), 0);
    EXPECT_EQ(clock.advance(core::tick_seconds), 1);
}

TEST(InputLatch, GivesEachPressToOneTickAndIgnoresKeyRepeat) {
    InputLatch latch;
    latch.press({{Key::lane_left}});
    latch.press({{Key::jump, Key::accept}});
    latch.press({{Key::lane_left}});
    latch.press({.actions = {Key::roll}, .repeat = true});
    EXPECT_EQ(latch.take(), (runner::Input{.left = true, .jump = true}));
    EXPECT_EQ(latch.take(), runner::Input{.left = true});
    EXPECT_EQ(latch.take(), runner::Input{});
}

using Driving = Staged;

TEST_F(Driving, APressInAFrameWithNoTickStillCounts) {
    RunnerScene scene(services, {.seed = 1});
    tap(scene, {Key::lane_left});
    scene.update(0.004);
    EXPECT_THAT(actions, IsEmpty());
    scene.update(0.014);
    EXPECT_THAT(actions, ElementsAre(runner::Action::lane_left));
}

TEST_F(Driving, ThePictureMovesEvenlyBetweenTicks) {
    RunDriver driver(services, {.seed = 1});
    driver.press({{Key::lane_right}});
    driver.advance(core::tick_seconds);
    // A lane of 2 m takes 0.13 s.
    for (int frame = 1; frame <= 12; ++frame) {
        driver.advance(1.0 / 144);
        EXPECT_NEAR(driver.playhead().hero().x, 2 / 0.13 * frame / 144, 0.04);
    }
}

TEST_F(Driving, EveryFrameRateGivesTheSameRunAndAnEvenScroll) {
    services.autopilot = referee::Skill::human;
    std::vector<std::vector<std::uint32_t>> hashes;
    for (const double rate : {30, 60, 144, 977}) {
        RunDriver driver(services, {.seed = 1});
        driver.advance(0.05);
        while (driver.run().tick() < 1200) {
            const double before = driver.playhead().scrolled();
            driver.advance(1 / rate);
            const double speed = (driver.playhead().scrolled() - before) * rate;
            ASSERT_NEAR(speed / driver.run().pace().speed(), 1, 0.05) << rate << " Hz, tick " << driver.run().tick();
        }
        hashes.push_back(driver.replay().legs[0].hashes);
    }
    EXPECT_THAT(hashes, testing::Each(testing::AllOf(testing::SizeIs(2), hashes[0])));
}

TEST_F(Driving, TapsWithinOneFrameAtTenASecondAllCount) {
    RunDriver driver(services, {.seed = 1});
    for (const Key key : {Key::lane_left, Key::jump, Key::lane_left}) {
        driver.press({{key}});
    }
    driver.advance(0.1);
    using enum runner::Action;
    EXPECT_THAT(actions, ElementsAre(lane_left, jump, lane_blocked));
}

TEST_F(Driving, NothingFiresOnUnpause) {
    RunnerScene scene(services, {.seed = 1});
    tap(scene, {Key::lane_left});
    tap(scene, {Key::pause, Key::back});
    scene.update(0.05);
    EXPECT_EQ(scene.run().tick(), 0);
    tap(scene, {Key::jump, Key::accept});
    scene.update(0.05);
    EXPECT_EQ(scene.run().tick(), 3);
    EXPECT_THAT(actions, IsEmpty());
    EXPECT_THAT(routes, IsEmpty());
}

TEST_F(Driving, LosingFocusPausesAndLosingItAgainDoesNotResume) {
    RunnerScene scene(services, {.seed = 1});
    scene.interrupt();
    scene.interrupt();
    EXPECT_TRUE(scene.run().paused());
}

TEST_F(Driving, AStallPausesBeforeAnyTickIsPlayed) {
    RunnerScene scene(services, {.seed = 1});
    scene.update(2);
    EXPECT_TRUE(scene.run().paused());
    EXPECT_EQ(scene.run().tick(), 0);
}

TEST_F(Driving, ThePressThatSkipsTheIntroDoesNotJump) {
    RunnerScene scene(services, {.seed = 1, .intro = runner::IntroMode::full});
    play_until(scene, [&] { return scene.run().can_skip(); });
    tap(scene, {Key::jump, Key::accept});
    play_until(scene, [&] { return scene.run().phase() == runner::Phase::run; });
    EXPECT_LT(scene.run().tick(), 60);
    EXPECT_THAT(actions, IsEmpty());
}

TEST_F(Driving, ClosingDuringTheCatchRecordsTheScore) {
    RunnerScene scene(services, {.seed = 1});
    play_until(scene, [&] { return scene.run().state() == runner::State::caught; });
    scene.close();
    ASSERT_EQ(state.leaderboard().entries().size(), 1);
    EXPECT_EQ(state.leaderboard().entries()[0].score, scene.run().score().points());
}

TEST_F(Driving, ARunThatTouchedTheAutopilotStaysOffTheBoard) {
    RunnerScene scene(services, {.seed = 1});
    tap(scene, {Key::toggle_autopilot});
    play_until(scene, [&] { return scene.run().tallies().hazards_dodged >= 5; });
    EXPECT_EQ(scene.run().tallies().hits_taken, 0);
    tap(scene, {Key::toggle_autopilot});
    play_to_game_over(scene);
    EXPECT_THAT(state.leaderboard().entries(), IsEmpty());
}

TEST_F(Driving, ARunUnderChangedRulesStaysOffTheBoard) {
    services.marks = {runner::Mark::tuned};
    RunnerScene scene(services, {.seed = 1});
    play_to_game_over(scene);
    EXPECT_THAT(state.leaderboard().entries(), IsEmpty());
}

}  // namespace
}  // namespace present
