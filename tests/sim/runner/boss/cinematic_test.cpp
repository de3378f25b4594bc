#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

Rulebook quick_kills() {
    return with_magnet(with_frail_bosses(immortal(boss_rush())));
}

TEST(BossEntrance, Lasts300TicksAtFirstAnd150OnARepeatWithNothingDealt) {
    Play play(quick_kills());
    for (const Ticks length : {300, 300, 300, 150, 150}) {
        const auto intro = play.until<BossIntro>();
        EXPECT_EQ(intro.seconds, length / 60.0);
        EXPECT_EQ(play->encounter()->cinematic().mode(),
                  length == 300 ? CinematicMode::intro_full : CinematicMode::intro_short);
        play.wait(length - 1);
        EXPECT_TRUE(play->encounter()->attacks().empty());
        EXPECT_TRUE(play->track().pickups.empty());
        EXPECT_EQ(play.until<BossCinematicEnded>().tick, intro.tick + length);
        EXPECT_FALSE(play->encounter()->attacks().empty());
        EXPECT_FALSE(play->track().pickups.empty());
    }
}

TEST(BossEntrance, HoldsHoppyAndEasesToAQuarterSpeedAtNoCostInScore) {
    Play play(boss_rush());
    const Ticks start = play.until<BossIntro>().tick;
    const double speed = play->pace().speed();
    play.wait(10);
    EXPECT_GT(play->pace().speed(), speed / 2);
    play.wait(11);
    EXPECT_NEAR(play->pace().speed(), speed / 4, 1e-9);
    while (play->tick() < start + 300) {
        ASSERT_FALSE(play->controls_enabled());
        play.step({.left = true, .roll = true});
    }
    EXPECT_EQ(play.count<PlayerAction>(), 0);
    EXPECT_TRUE(play->controls_enabled());
    play.wait(21);
    EXPECT_NEAR(play->pace().speed(), speed, 1e-9);
    EXPECT_EQ(play->score().points(), play->tick() / 6);
}

TEST(BossEntrance, ForgetsPressesThatWereStillWaiting) {
    Rulebook rules = staged({.speed = 15});
    rules.tuning.stage_distance_max = 10;
    // The entrance begins on tick 40, two ticks before a jump from tick 1 lands.
    for (const Input waiting : {press_jump, press_roll}) {
        Play play(rules);
        play.step(press_jump);
        play.wait(38);
        play.step(waiting);
        ASSERT_TRUE(play->held());
        play.wait(60);
        EXPECT_EQ(play.heard("player_action"), (Lines{"player_action jump", "player_action land"}));
    }
}

TEST(BossEntrance, RefusesASkipAt29TakesItAt30AndThenEndsAt48) {
    for (const Input skip : {press_jump, press_skip}) {
        Play play(boss_rush());
        const Ticks start = play.until<BossIntro>().tick;
        play.wait(29);
        EXPECT_FALSE(play->can_skip());
        play.step(skip);
        EXPECT_TRUE(play->can_skip());
        play.step(skip);
        EXPECT_TRUE(play->controls_enabled());
        EXPECT_EQ(play.until<BossAttackTelegraph>().tick, start + 48);
        EXPECT_EQ(play.timeline("boss_cinematic_", start),
                  (Lines{"31: boss_cinematic_skipped intro_full", "48: boss_cinematic_ended intro_full"}));
        EXPECT_EQ(play.count<PlayerAction>(), 0);
        EXPECT_EQ(play->encounter()->ticks_until_retreat(), 3300);
    }
}

TEST(BossEntrance, RefusesASkipInItsTail) {
    Play play(boss_rush());
    play.until<BossIntro>();
    play.wait(281);
    EXPECT_TRUE(play->can_skip());
    play.step();
    play.step(press_jump);
    EXPECT_EQ(play.news(), Lines{});
}

TEST(BossEntrance, WithNoTailEndsOnTheStepThatSkipsIt) {
    Rulebook rules = boss_rush();
    rules.tuning.boss_cinematic_skip_tail = Duration(0);
    Play play(rules);
    const Ticks start = play.until<BossIntro>().tick;
    play.wait(30);
    play.step(press_skip);
    EXPECT_EQ(play.timeline("boss_cinematic_", start),
              (Lines{"31: boss_cinematic_skipped intro_full", "31: boss_cinematic_ended intro_full"}));
}

TEST(BossEntrance, StandsStillAndCannotBeSkippedInAPause) {
    Play play(boss_rush());
    play.until<BossIntro>();
    play.wait(150);
    play.set_paused(true);
    EXPECT_FALSE(play->can_skip());
    play.step(press_skip);
    play.wait(500);
    EXPECT_EQ(play->encounter()->cinematic().progress(), 0.5);
}

TEST(BossEntrance, EndsExactlyOnceAndLetsGoWhenAborted) {
    Events events;
    Ledger ledger;
    Encounter encounter(shipped_rules(), 1, 1, {}, ledger, events);
    events.clear();
    encounter.abort(events);
    encounter.abort(events);
    EXPECT_EQ(lines_of(events), Lines{"boss_cinematic_ended intro_full"});
    EXPECT_FALSE(encounter.cinematic().holds_player());
}

TEST(BossEntrance, IsEndedByAKillBeforeTheDefeatBegins) {
    const Rulebook rules = quick_kills();
    Events events;
    Ledger ledger;
    Track track;
    Encounter encounter(rules, 1, 1, {}, ledger, events);
    encounter.strike(0, track, ledger, events);
    const Lines lines = lines_of(events);
    EXPECT_EQ(Lines(lines.end() - 4, lines.end()),
              (Lines{"boss_cinematic_ended intro_full", "bonus_awarded 600 boss_defeated",
                     "boss_defeated flaky_test_swarm 600", "boss_cinematic flaky_test_swarm defeat_full 3.6"}));
}

TEST(BossDefeat, HoldsTheStageFor216TicksAtFirstAnd120OnARepeatAndIsNeverSkipped) {
    Play play(quick_kills());
    for (const Ticks length : {216, 216, 216, 120}) {
        const Ticks kill = play.until<BossDefeated>().tick;
        while (play->phase() == Phase::boss) {
            ASSERT_FALSE(play->can_skip() || play->controls_enabled());
            play.step({.jump = true, .skip = true});
        }
        EXPECT_EQ(play.all<StageCleared>().back().tick, kill + length);
        EXPECT_TRUE(play->controls_enabled());
    }
    EXPECT_EQ(play.heard("boss_cinematic").back(), "boss_cinematic_ended defeat_short");
    EXPECT_EQ(play.count<BossCinematicSkipped>(), 0);
    EXPECT_EQ(play.count<BossCinematicEnded>(), play.count<BossCinematic>());
}

TEST(BossDefeat, IsInFullForABossThatWasMetButGotAway) {
    Rulebook rules = quick_kills();
    rules.tuning.boss_timeout_seconds = Duration(4.2);
    Play play(rules);
    // A tool needs 4.6 s to arrive at stage 1's speed, and 3.7 s at stage 4's.
    play.until<BossRetreated>();
    while (play.until<BossDefeated>().kind != "flaky_test_swarm") {
    }
    EXPECT_EQ(play->encounter()->cinematic().mode(), CinematicMode::defeat_full);
}

TEST(BossDefeat, SlowsAmbientTimeToAHitStopAndEasesBack) {
    const Tuning tuning;
    EXPECT_EQ(defeat_time_factor(tuning, 0.119), 0.05);
    EXPECT_DOUBLE_EQ(defeat_time_factor(tuning, 0.12), 0.4);
    EXPECT_DOUBLE_EQ(defeat_time_factor(tuning, 0.32), 0.4 + 0.6 * 0.15625);
    EXPECT_DOUBLE_EQ(defeat_time_factor(tuning, 0.92), 1);

    Play play(quick_kills());
    play.until<BossIntro>();
    EXPECT_EQ(play->encounter()->cinematic().time_factor(tuning), 1);
    play.until<BossDefeated>();
    EXPECT_EQ(play->encounter()->cinematic().time_factor(tuning), 0.05);
    play.wait(56);
    EXPECT_EQ(play->encounter()->cinematic().time_factor(tuning), 1);
}

TEST(BossCinematics, OfNoLengthAreNotPlayedAndHoldNobody) {
    Rulebook rules = quick_kills();
    rules.tuning.boss_intro_seconds = rules.tuning.boss_defeat_seconds = Duration(0);
    Play play(rules);
    while (play->stage().index < 5) {
        play.step();
        ASSERT_TRUE(play->controls_enabled());
    }
    EXPECT_EQ(play->tallies().bosses_defeated, 4);
    EXPECT_EQ(play.heard("boss_cinematic"), Lines{});
}

}  // namespace
}  // namespace runner
