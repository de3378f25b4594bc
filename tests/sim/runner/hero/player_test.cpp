#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

TEST(Lanes, AChangeIsLinearAndTakesEightTicks) {
    Play play(open_road());
    play.step(press_right);
    EXPECT_EQ(play.news(), Lines{"player_action lane_right"});
    for (int tick = 1; tick < 8; ++tick) {
        EXPECT_DOUBLE_EQ(play->player().x(), 0.25 * tick);
        EXPECT_EQ(play->player().lean(play->tuning()), 1);
        play.step();
    }
    EXPECT_EQ(play->player().x(), 2);
    EXPECT_EQ(play->player().lean(play->tuning()), 0);
}

TEST(Lanes, ANewPressRetargetsAtOnce) {
    Play play(open_road());
    play.step(press_left);
    play.wait(2);
    play.step(press_right);
    EXPECT_EQ(play->player().lane(), 1);
    EXPECT_DOUBLE_EQ(play->player().x(), -0.5);
}

TEST(Lanes, APressOutwardAtTheEdgeIsBlocked) {
    for (const Input outward : {press_left, press_right}) {
        Play play(open_road());
        play.step(outward);
        play.step(outward);
        EXPECT_EQ(play.news(), Lines{"player_action lane_blocked"});
        play.wait(30);
        EXPECT_EQ(play->player().x(), outward.left ? -2 : 2);
    }
}

TEST(Lanes, LeftWithRightCancels) {
    Play play(open_road());
    play.step({.left = true, .right = true});
    EXPECT_EQ(play.news(), Lines{});
    EXPECT_EQ(play->player().x(), 0);
}

TEST(Lanes, CanBeChangedInTheAirAndInARoll) {
    for (const Input move : {press_jump, press_roll}) {
        Play play(open_road());
        play.step(move);
        play.step(press_left);
        play.wait(7);
        EXPECT_EQ(play->player().x(), -2);
        EXPECT_EQ(play->player().airborne(), move.jump);
        EXPECT_EQ(play->player().rolling(), move.roll);
    }
}

TEST(Jump, PeaksAfter21TicksAndLandsAfter42) {
    Play play(open_road());
    play.step(press_jump);
    EXPECT_NEAR(play->player().y(), 0.15944, 5e-6);
    play.wait(20);
    EXPECT_NEAR(play->player().y(), 1.715, 1e-9);
    play.wait(60);
    EXPECT_EQ(play.timeline("player_action"), (Lines{"1: player_action jump", "42: player_action land"}));
    EXPECT_TRUE(play->player().at_rest(play->tuning()));
}

/// What follows a first press on tick 1 and a second on tick `second_at`.
Lines two_presses(Input first, Input second, Ticks second_at) {
    Play play(open_road());
    play.step(first);
    play.wait(second_at - 2);
    play.step(second);
    play.wait(80 - second_at);
    return play.timeline("player_action");
}

TEST(Jump, IsBufferedForSixTicks) {
    const Lines once{"1: player_action jump", "42: player_action land"};
    EXPECT_EQ(two_presses(press_jump, press_jump, 43 - 7), once);
    EXPECT_EQ(two_presses(press_jump, press_jump, 43 - 6).back(), "43: player_action jump");
}

TEST(Jump, CancelsARoll) {
    EXPECT_EQ(two_presses(press_roll, press_jump, 10), (Lines{"1: player_action roll", "10: player_action roll_end",
                                                              "10: player_action jump", "51: player_action land"}));
}

TEST(Jump, WinsATieWithRoll) {
    Play play(open_road());
    play.step({.jump = true, .roll = true});
    play.wait(60);
    EXPECT_EQ(play.timeline("player_action"), (Lines{"1: player_action jump", "42: player_action land"}));
}

TEST(Roll, HalvesTheHurtboxFor42Ticks) {
    Play play(open_road());
    play.step(press_roll);
    play.wait(41);
    EXPECT_EQ(play->player().hurtbox(play->tuning()).top, 0.9);
    play.step();
    EXPECT_EQ(play.news(), Lines{"player_action roll_end"});
    EXPECT_EQ(play->player().hurtbox(play->tuning()).top, 1.8);
}

TEST(Roll, CanStartAgainAfter57TicksAndIsBufferedForSix) {
    EXPECT_EQ(two_presses(press_roll, press_roll, 58).back(), "58: player_action roll");
    EXPECT_EQ(two_presses(press_roll, press_roll, 58 - 6).back(), "58: player_action roll");
    EXPECT_EQ(two_presses(press_roll, press_roll, 58 - 7).back(), "43: player_action roll_end");
}

TEST(FastFall, StopsTheRiseFallsAtTwoAndAHalfGAndRollsOnLanding) {
    Play play(open_road());
    play.step(press_jump);
    play.wait(11);
    play.step(press_roll);
    // Twelve ticks up is 9.8 * 0.2 - 14 * 0.2^2 = 1.4 m, and 70 m/s^2 brings that down in twelve more.
    EXPECT_NEAR(play->player().y(), 1.4 - 35.0 / 3600, 1e-9);
    EXPECT_TRUE(play->player().diving());
    play.wait(11);
    EXPECT_EQ(play.news(), (Lines{"player_action land", "player_action roll"}));
}

TEST(FastFall, KeepsASpeedThatIsAlreadyDownward) {
    Play play(open_road());
    play.step(press_jump);
    play.wait(29);
    play.step(press_roll);
    EXPECT_NEAR(play->player().vy(), 9.8 - 28 * 0.5 - 70.0 / 60, 1e-9);
}

TEST(FastFall, RollsOnlyOnceTheCooldownAllows) {
    Play play(open_road());
    play.step(press_roll);
    play.step(press_jump);
    play.step(press_roll);
    play.wait(20);
    // The jump ended the first roll on tick 2. Falling 0.159 m takes five ticks.
    EXPECT_EQ(play.timeline("player_action"),
              (Lines{"1: player_action roll", "2: player_action roll_end", "2: player_action jump",
                     "7: player_action land", "17: player_action roll"}));
}

}  // namespace
}  // namespace runner
