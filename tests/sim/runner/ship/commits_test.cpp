#include <gtest/gtest.h>

#include "sim/runner/ship/ship_staging.hpp"

namespace runner {
namespace {

ChunkDef trail_then_gate(int gate_lane) {
    return {.trails = {straight_trail(middle_lane)}, .gate = GateDef{in_ticks(100), gate_lane}};
}

TEST(Commits, ArriveOnTheTicksThatTheirTrailWasWrittenFor) {
    Play play(ship_staged({.trails = {straight_trail(middle_lane, 30)}}));
    play.until<TrailCompleted>();
    const auto collected = play.all<CommitCollected>();
    ASSERT_EQ(collected.size(), 10U);
    for (int index = 0; index < 10; ++index) {
        EXPECT_EQ(collected[index].tick, first_chunk + 30 + 6 * index);
    }
}

TEST(Commits, AWholeTrailPaysDoubleAndABrokenOneDoesNot) {
    const Rulebook rules = ship_staged({.trails = {straight_trail(middle_lane)}});
    Play whole(rules);
    press_at(whole, 100);
    EXPECT_EQ(unpushed(whole), 20);

    Play broken(rules);
    press_at(broken, 49, press_left);
    press_at(broken, 100);
    EXPECT_EQ(unpushed(broken), 9);
    EXPECT_EQ(broken->score().bonus_total(), 0);
}

TEST(Commits, ATrailOverAJumpTakesTheJump) {
    const Rulebook rules = ship_staged({.trails = {{.until = in_ticks(54), .presses = {{in_ticks(6), Button::jump}}}}});
    for (const Ticks error : {-3, 0, 3}) {
        Play play(rules);
        press_at(play, 6 + error, press_jump);
        press_at(play, 100);
        EXPECT_EQ(play->tallies().whole_trails, 1) << error;
    }
    Play lazy(rules);
    press_at(lazy, 100);
    EXPECT_EQ(lazy->tallies().whole_trails, 0);
}

TEST(Gates, OneThatIsTakenScoresCommitsTimesTheMultiplier) {
    Play play(ship_repeating(trail_then_gate(0)));
    play.until<GatePassed>();
    play.until<GatePassed>();
    play.until<TrailCompleted>();
    play.step(press_left);
    const auto pushed = play.until<Pushed>();
    EXPECT_EQ(pushed.commits, 60);
    EXPECT_EQ(pushed.multiplier, 3);
    EXPECT_EQ(play->score().bonus_total(), 60 * 3 * 10);
    EXPECT_EQ(play->ship()->branch.multiplier(), 1);
    EXPECT_EQ(unpushed(play), 0);
}

TEST(Gates, PassingThemUpRaisesTheMultiplierToFive) {
    Play play(ship_repeating(trail_then_gate(0)));
    for (const int expected : {2, 3, 4, 5, 5}) {
        EXPECT_EQ(play.until<GatePassed>().multiplier, expected);
    }
}

ChunkDef trail_gate_then_bug() {
    ChunkDef chunk = trail_then_gate(0);
    chunk.rows = {ship_row(150, "bug_swarm")};
    return chunk;
}

TEST(Spills, AHitLosesCommitsAndMultiplierAndAFewCanBeCaughtAgain) {
    Play play(ship_staged(trail_gate_then_bug()));
    const auto spilled = play.until<CommitsSpilled>();
    EXPECT_EQ(spilled.commits, 20);
    EXPECT_EQ(spilled.multiplier, 2);
    EXPECT_EQ(play->ship()->branch.multiplier(), 1);
    // A fifth of twenty is thrown ahead, and two of those four land in Hoppy's lane while the hit still protects it.
    play.wait(play->tuning().hit_iframes.ticks);
    EXPECT_EQ(unpushed(play), 2);
    EXPECT_EQ(play->tallies().commits_lost, 18);
}

TEST(Spills, AShieldKeepsEverything) {
    Play play(ship_staged(trail_gate_then_bug(), {.effects = {{Trigger::whole_trail, 1, Outcome::shield}}}));
    play.until<DamageBlocked>();
    EXPECT_EQ(unpushed(play), 20);
    EXPECT_EQ(play->ship()->branch.multiplier(), 2);
}

TEST(NearMisses, OnlyALateDodgeIsOneAndAStreakPaysMore) {
    const Rulebook rules = ship_staged({.rows = {ship_row(60, "nitpick_wall", 1), ship_row(120, "nitpick_wall", 0)}});
    Play early(rules);
    press_at(early, 30, press_left);
    press_at(early, 90, press_right);
    press_at(early, 200);
    EXPECT_EQ(early.count<NearMiss>(), 0);

    Play late(rules);
    press_at(late, 52, press_left);
    press_at(late, 112, press_right);
    press_at(late, 200);
    EXPECT_EQ(late->tallies().hits_taken, 0);
    EXPECT_EQ(unpushed(late), 2 + 4);
}

TEST(NearMisses, WigglingBesideALongWallPaysOnceAtMost) {
    ChunkRow wall = ship_row(60, "nitpick_wall", 0);
    wall.hazards.front().length = in_ticks(180);
    Play play(ship_staged({.rows = {wall}}));
    press_at(play, 30, press_left);
    press_at(play, 52, press_right);
    for (Ticks tick = 70; tick < 230; tick += 8) {
        // Two ticks toward the wall stops short of it.
        press_at(play, tick, press_left);
        press_at(play, tick + 2, press_right);
    }
    press_at(play, 300);
    EXPECT_EQ(play->tallies().hits_taken, 0);
    EXPECT_EQ(play.count<NearMiss>(), 1);
}

TEST(Perks, StashKeepsItsShareOfASpill) {
    Play play(ship_staged(trail_gate_then_bug(), with_trait(Trait::kept_on_hit, 0.5)));
    EXPECT_EQ(play.until<CommitsSpilled>().commits, 10);
    EXPECT_EQ(unpushed(play), 10);
}

TEST(Perks, ReachTakesTheNextLaneButNotTheOneBeyond) {
    Play play(ship_staged({.trails = {straight_trail(1), straight_trail(2)}}, with_trait(Trait::commit_reach, 1.6)));
    play.step(press_left);
    press_at(play, 100);
    EXPECT_EQ(play->tallies().commits_collected, 10);
}

TEST(Perks, TheCompanionCollectsInTheLaneThatHoppyLeft) {
    Play play(ship_staged({.trails = {straight_trail(0), straight_trail(1)}}, with_trait(Trait::companion, 1)));
    play.step(press_right);
    press_at(play, 100);
    EXPECT_EQ(play->tallies().commits_collected, 10);
    EXPECT_EQ(play->ship()->companion_lane, 1);
}

TEST(Perks, SquashTurnsASmallHazardIntoCommitsButNotAWall) {
    Play play(ship_staged({.rows = {ship_row(60, "bug_swarm"), ship_row(200, "nitpick_wall")}},
                          with_trait(Trait::squash, 7)));
    press_at(play, 45, press_roll);
    press_at(play, 185, press_roll);
    EXPECT_EQ(unpushed(play), 7);
    EXPECT_EQ(play.until<DamageTaken>().kind, "nitpick_wall");
}

TEST(Perks, AnEffectFollowsEverySoManyOfItsTrigger) {
    Play play(ship_staged({.trails = {straight_trail(1)}}, {.effects = {{Trigger::commit, 4, Outcome::commits, 100}}}));
    press_at(play, 100);
    EXPECT_EQ(unpushed(play), 20 + 2 * 100);
}

TEST(Perks, EffectsOfOneTriggerComeInOrder) {
    Play play(ship_staged(trail_then_gate(0), {.effects = {{Trigger::gate_passed, 1, Outcome::interest, 0.5},
                                                           {Trigger::gate_passed, 1, Outcome::bank, 0.5}}}));
    const auto pushed = play.until<Pushed>();
    EXPECT_EQ(pushed.commits, 15);
    EXPECT_EQ(pushed.multiplier, 2);
    EXPECT_EQ(play->ship()->branch.multiplier(), 2);
}

TEST(Perks, InterestIsLimitedSoThatItCannotCompound) {
    Play play(ship_staged(trail_then_gate(0), {.effects = {{Trigger::gate_passed, 1, Outcome::interest, 50}}}));
    play.until<GatePassed>();
    EXPECT_EQ(unpushed(play), 20 + 100);
}

TEST(Debts, ALateHazardShowsForTheLeastSight) {
    Play play(ship_staged({.rows = {ship_row(200, "bug_swarm")}}, with_trait(Trait::late_hazards, 1)));
    press_at(play, 200 - 73);
    EXPECT_FALSE(play->track().hazards.front().shown());
    play.step();
    EXPECT_TRUE(play->track().hazards.front().shown());
}

TEST(Debts, APursuitCanBeLonger) {
    Play play(ship_staged({.rows = {ship_row(60, "bug_swarm")}}, with_trait(Trait::pursuit_seconds, 6)));
    const Ticks hit = play.until<DamageTaken>().tick;
    EXPECT_EQ(play.until<PursuitRecovered>().tick, hit + play->tuning().recovery_seconds.ticks + 360);
}

}  // namespace
}  // namespace runner
