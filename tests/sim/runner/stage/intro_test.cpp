#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

Play play_intro(IntroMode mode, const Rulebook& rules = shipped_rules()) {
    return Play(rules, {.seed = 1, .intro = mode});
}

TEST(RunIntro, InFullBeatsOutATitleAndACountdownOver360Ticks) {
    Play play = play_intro(IntroMode::full);
    EXPECT_EQ(play.news(), (Lines{"run_started 1", "state_changed running", "health_changed 2 2", "phase_changed intro",
                                  "run_intro full 6"}));
    play.wait(360);
    EXPECT_EQ(play.timeline("run_intro"),
              (Lines{"0: run_intro full 6", "60: run_intro_beat 0 title", "180: run_intro_beat 1 3",
                     "228: run_intro_beat 2 2", "276: run_intro_beat 3 1", "324: run_intro_beat 4 GO!",
                     "360: run_intro_ended"}));
    EXPECT_EQ(play.news(), (Lines{"run_intro_ended", "phase_changed run", "stage_started 1 Flaky Test Swarm 12"}));
}

TEST(RunIntro, InShortHasTwoBeatsIn132Ticks) {
    Play play = play_intro(IntroMode::brief);
    play.wait(400);
    EXPECT_EQ(play.timeline("run_intro"), (Lines{"0: run_intro short 2.2", "60: run_intro_beat 0 READY",
                                                 "96: run_intro_beat 1 GO!", "132: run_intro_ended"}));
}

TEST(RunIntro, IsLeftOutWhenNotAskedForOrTurnedOff) {
    Rulebook off = shipped_rules();
    off.tuning.run_intro_enabled = false;
    for (const Play& play : {play_intro(IntroMode::none), play_intro(IntroMode::full, off)}) {
        EXPECT_EQ(play.news(), (Lines{"run_started 1", "state_changed running", "health_changed 2 2",
                                      "phase_changed run", "stage_started 1 Flaky Test Swarm 12"}));
        EXPECT_EQ(play.heard("").front(), "run_started 1");
        EXPECT_GT(play.count<ChunkSpawned>(), 0);
    }
}

TEST(RunIntro, IsNotRunTimeAndPlacesNothing) {
    Play play = play_intro(IntroMode::full);
    play.wait(359);
    EXPECT_EQ(play.count<ChunkSpawned>(), 0);
    play.step();
    EXPECT_GT(play.count<ChunkSpawned>(), 0);
    EXPECT_EQ(play->elapsed(), 0);
    EXPECT_EQ(play->pace().run_clock(), 0);
    EXPECT_EQ(play->tallies().distance, 0);
    EXPECT_EQ(play->score().exact(), 0);
    play.step();
    EXPECT_EQ(play->elapsed(), 1);
    EXPECT_EQ(play->pace().run_clock(), 1);
}

TEST(RunIntro, HoldsHoppyAtAQuarterSpeedUntilGo) {
    Play play = play_intro(IntroMode::full);
    while (play->tick() < 324) {
        ASSERT_FALSE(play->controls_enabled());
        play.step({.left = true, .roll = true});
    }
    EXPECT_EQ(play.count<PlayerAction>(), 0);
    EXPECT_EQ(play->pace().speed(), 3);
    EXPECT_TRUE(play->controls_enabled());
    EXPECT_DOUBLE_EQ(play->intro().progress(), 0.9);
    play.wait(22);
    EXPECT_EQ(play->pace().speed(), 12);
}

TEST(RunIntro, RefusesASkipAt17TakesItAt18AndThenEndsAt42) {
    for (const Input skip : {press_jump, press_skip}) {
        Play play = play_intro(IntroMode::full);
        play.wait(17);
        EXPECT_FALSE(play->can_skip());
        play.step(skip);
        EXPECT_TRUE(play->can_skip());
        play.step(skip);
        EXPECT_TRUE(play->controls_enabled());
        EXPECT_FALSE(play->can_skip());
        play.wait(400);
        EXPECT_EQ(play.timeline("run_intro"), (Lines{"0: run_intro full 6", "19: run_intro_skipped",
                                                     "19: run_intro_beat 4 GO!", "42: run_intro_ended"}));
        EXPECT_EQ(play.count<PlayerAction>(), 0);
    }
}

TEST(RunIntro, FromGoOnAJumpIsAJump) {
    Play play = play_intro(IntroMode::full);
    play.wait(324);
    play.step(press_jump);
    EXPECT_EQ(play.news(), Lines{"player_action jump"});
}

TEST(RunIntro, RefusesASkipInItsTail) {
    Rulebook rules = shipped_rules();
    rules.tuning.run_intro_skip_tail = Duration(1);
    Play play = play_intro(IntroMode::full, rules);
    play.wait(299);
    EXPECT_TRUE(play->can_skip());
    play.step();
    play.step(press_jump);
    EXPECT_EQ(play.news(), Lines{});
}

TEST(RunIntro, StandsStillAndCannotBeSkippedInAPause) {
    Play play = play_intro(IntroMode::full);
    play.wait(90);
    play.set_paused(true);
    EXPECT_FALSE(play->can_skip());
    play.step(press_skip);
    play.wait(500);
    EXPECT_EQ(play->intro().progress(), 0.25);
    play.set_paused(false);
    EXPECT_EQ(play.until<RunIntroEnded>().tick, 360);
}

TEST(RunIntro, EndsExactlyOnceWhenCutShort) {
    const Tuning tuning;
    Events events;
    Intro intro;
    intro.start(tuning, IntroMode::brief, events);
    intro.end(events);
    intro.end(events);
    EXPECT_EQ(lines_of(events), (Lines{"run_intro short 2.2", "run_intro_ended"}));
    EXPECT_FALSE(intro.holds_player());
}

}  // namespace
}  // namespace runner
