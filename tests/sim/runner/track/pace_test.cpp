#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

constexpr Ticks one_second = core::ticks_per_second;

TEST(Speed, FollowsASmoothstepThenATailToItsCap) {
    Play play(open_road());
    const std::vector<std::pair<Ticks, double>> curve{{0, 12},   {25, 13.875}, {50, 18}, {100, 24},
                                                      {160, 25}, {220, 26},    {300, 26}};
    for (const auto& [time, speed] : curve) {
        play.wait(time * one_second - play->tick());
        EXPECT_NEAR(play->pace().speed(), speed, 1e-9) << time;
    }
}

TEST(Speed, GainsOneForEachStageUpToSix) {
    const Tuning tuning;
    EXPECT_EQ(curve_speed(tuning, 2, 0), 13);
    EXPECT_EQ(curve_speed(tuning, 4, 50 * one_second), 21);
    EXPECT_EQ(curve_speed(tuning, 7, 1000 * one_second), 32);
    EXPECT_EQ(curve_speed(tuning, 50, 1000 * one_second), 32);
}

TEST(Speed, IsAnnouncedEveryTickWithAnUnclampedShare) {
    Play play(open_road());
    play.wait(220 * one_second);
    const auto changes = play.all<SpeedChanged>();
    ASSERT_EQ(changes.size(), 220 * one_second);
    EXPECT_NEAR(changes[50 * one_second - 1].normalized, 0.5, 1e-9);
    EXPECT_NEAR(changes.back().normalized, 14.0 / 12, 1e-9);
}

TEST(Difficulty, IsTheLargerOfTheClocksShareAndTheStagesFloor) {
    const Tuning tuning;
    EXPECT_DOUBLE_EQ(Pace(tuning, 1, 40 * one_second).difficulty(tuning), 0.4);
    EXPECT_DOUBLE_EQ(Pace(tuning, 3, 40 * one_second).difficulty(tuning), 0.5);
    EXPECT_DOUBLE_EQ(Pace(tuning, 3, 60 * one_second).difficulty(tuning), 0.6);
    EXPECT_EQ(Pace(tuning, 9, 0).difficulty(tuning), 1);
    EXPECT_EQ(Pace(tuning, 1, 500 * one_second).difficulty(tuning), 1);
}

TEST(Difficulty, IsAnnouncedInHundredths) {
    Play play(open_road());
    play.wait(120 * one_second);
    const Lines changes = play.timeline("difficulty_changed");
    ASSERT_EQ(changes.size(), 100);
    EXPECT_EQ(changes.front(), "60: difficulty_changed 0.01");
    EXPECT_EQ(changes.back(), "6000: difficulty_changed 1");
}

TEST(Difficulty, AnnouncesItsLastStepHoweverSmallAndOnlyOnce) {
    Rulebook rules = open_road();
    // A hundredth of 131 ticks is passed every second tick, which leaves one tick over.
    rules.tuning.time_to_max_speed = Duration(131.0 / 60);
    Play play(rules);
    play.wait(300);
    EXPECT_EQ(play.timeline("difficulty_changed").back(), "131: difficulty_changed 1");
    EXPECT_EQ(play.count<DifficultyChanged>(), 66);
}

TEST(Forecast, SaysExactlyWhereTheRunWillBeThroughTheEndOfNitro) {
    Play play(staged({.gifts = {PowerUp::nitro}}));
    play.until<PowerUpCollected>();
    const double start = play->tallies().distance;
    Forecast forecast(play->tuning(), play->pace());
    forecast.go_to_tick(600);
    play.wait(600);
    EXPECT_NEAR(forecast.distance(), play->tallies().distance - start, 1e-9);
}

}  // namespace
}  // namespace runner
