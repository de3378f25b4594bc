#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

TEST(Hit, CostsAPointAndStartsThePursuit) {
    Play play(staged({.rows = {bug(0)}}));
    play.until<DamageTaken>();
    EXPECT_EQ(play.news(), (Lines{"damage_taken bug_swarm 1", "health_changed 1 2", "player_action hurt",
                                  "pursuit_started 18", "pursuit_alert warn 18"}));
    EXPECT_EQ(play->tallies().hits_taken, 1);
}

TEST(Hit, NeitherSlowsHoppyNorLocksTheControls) {
    Play play(staged({.rows = {bug(0)}}));
    play.until<DamageTaken>();
    play.step(press_jump);
    EXPECT_EQ(play.news(), Lines{"player_action jump"});
    EXPECT_EQ(play->pace().speed(), 12);
}

TEST(Hit, ResolvesOnceForEachHazardAndIsNoDodge) {
    Rulebook rules = staged({.rows = {row(0, "deprecated_pit/full")}});
    rules.tuning.hit_iframes = Duration(0);
    Play play(rules);
    play.wait(120);
    EXPECT_EQ(play.heard("damage"), Lines{"damage_taken deprecated_pit 1"});
    EXPECT_EQ(play->tallies().hazards_dodged, 0);
}

TEST(Hit, GivesSafetyFor48Ticks) {
    const auto second_contact = [](Ticks later) {
        Play play(staged({.rows = {bug(0), bug(later)}, .speed = 15}));
        play.wait(120);
        return play.heard("damage").at(1);
    };
    EXPECT_EQ(second_contact(48), "damage_blocked bug_swarm iframes");
    EXPECT_EQ(second_contact(49), "damage_taken bug_swarm 0");
}

TEST(Hit, FromTwoHazardsAtOnceGoesToTheLowerId) {
    ChunkRow both = row(0, "build_shockwave");
    both.hazards.push_back(bug(0).hazards.front());
    Play play(staged({.rows = {both}, .speed = 15}));
    play.wait(60);
    EXPECT_EQ(play.heard("damage"), (Lines{"damage_taken build_shockwave 1", "damage_blocked bug_swarm iframes"}));
}

TEST(Pursuit, TurnsCriticalAfter780TicksAndEndsAfter1080WithNoCatch) {
    Play play(staged({.rows = {bug(0)}}));
    const Ticks hit = play.until<DamageTaken>().tick;
    play.wait(1080);
    EXPECT_EQ(play.timeline("pursuit_alert", hit),
              (Lines{"0: pursuit_alert warn 18", "780: pursuit_alert critical 5", "1080: pursuit_alert clear 0"}));
    EXPECT_EQ(play.news(), (Lines{"health_changed 2 2", "pursuit_recovered timer", "pursuit_alert clear 0"}));
    EXPECT_EQ(play.count<PursuitProgress>(), 1080);
    EXPECT_EQ(play.timeline("pursuit_progress", hit).at(60), "60: pursuit_progress 17 18");
    EXPECT_EQ(play->state(), State::running);
    EXPECT_EQ(play->tallies().recoveries, 1);
}

TEST(Pursuit, ThreatLungesThenCreepsThenDrops) {
    Play play(staged({.rows = {bug(0)}}));
    play.until<DamageTaken>();
    play.wait(90);
    EXPECT_NEAR(play->health().threat(), 0.725, 1e-12);
    play.wait(450);
    EXPECT_NEAR(play->health().threat(), 0.85, 1e-12);
    play.until<PursuitRecovered>();
    EXPECT_EQ(play->health().threat(), 0);

    double announced = 0;
    for (const auto& change : play.all<PursuerDistanceChanged>()) {
        EXPECT_GE(std::abs(change.normalized - announced), 0.01);
        announced = change.normalized;
    }
    EXPECT_GT(play.count<PursuerDistanceChanged>(), 50);
    EXPECT_EQ(announced, 0);
}

TEST(Pursuit, AHitOnTheRecoveryTickCountsFirst) {
    const auto state_after_hit = [](Ticks later) {
        Play play(staged({.rows = {bug(0), bug(later)}, .speed = 15}));
        play.wait(1200);
        return play->state();
    };
    EXPECT_EQ(state_after_hit(1080), State::caught);
    EXPECT_EQ(state_after_hit(1081), State::running);
}

TEST(Pursuit, RunsOnThroughABossFight) {
    Rulebook rules = with_beats(unarmed(staged({.rows = {bug(0)}})), {"scatter"});
    rules.tuning.stage_base_distance = 20;
    rules.tuning.stage_drain_distance = 0;
    Play play(rules);
    const Ticks hit = play.until<DamageTaken>().tick;
    EXPECT_EQ(play.until<PursuitRecovered>().tick, hit + 1080);
    EXPECT_EQ(play->phase(), Phase::boss);
}

TEST(Catch, ComesWithTheSecondHit) {
    Play play(staged({.rows = {bug(0), bug(60)}}));
    play.until<Caught>();
    EXPECT_EQ(play.news(), (Lines{"damage_taken bug_swarm 0", "health_changed 0 2", "player_action dead",
                                  "pursuit_alert clear 0", "state_changed caught", "caught", "phase_changed idle"}));
    EXPECT_EQ(play->health().threat(), 1);
    EXPECT_FALSE(play->checkpoint());
}

TEST(Catch, FinishesTheRunOnce180TicksLater) {
    Play play(staged({.rows = {bug(0), bug(60)}}));
    const Ticks caught = play.until<Caught>().tick;
    play.wait(400);
    EXPECT_EQ(play.timeline("run_finished", caught), Lines{"180: run_finished"});
    EXPECT_EQ(play.heard("state_changed"),
              (Lines{"state_changed running", "state_changed caught", "state_changed finished"}));
    EXPECT_EQ(play->tick(), caught + 180);
}

TEST(Catch, StopsTheWorldTheControlsAndTheBooks) {
    Play play(staged({.rows = {bug(0), bug(60), bug(70)}}), {.seed = 7});
    const Ticks caught = play.until<Caught>().tick;
    play.step({.left = true, .jump = true});
    EXPECT_EQ(play->player().x(), 0);
    EXPECT_FALSE(play->player().airborne());

    const Summary result = play.until<RunFinished>().result;
    EXPECT_EQ(play->pace().speed(), 0);
    EXPECT_TRUE(result.caught);
    EXPECT_FALSE(result.checkpoint_retry);
    EXPECT_EQ(result.seed, 7);
    EXPECT_EQ(result.tallies.elapsed, caught);
    EXPECT_EQ(result.score, caught / 6);
    EXPECT_NEAR(result.tallies.distance, caught * 0.2, 1e-9);
    EXPECT_EQ(result.tallies.hits_taken, 2);
    EXPECT_EQ(result.tallies.blocked_hits + result.tallies.hazards_dodged, 0);
}

TEST(Catch, InADiveDoesNotEndInARoll) {
    Play play(staged({.rows = {bug(0), row(90, "comment_flood")}}));
    play.until<DamageTaken>();
    play.wait(10);
    play.approach(22);
    play.step(press_jump);
    play.wait(17);
    play.step(press_roll);
    play.until<Caught>();
    ASSERT_TRUE(play->player().airborne());
    play.wait(30);
    EXPECT_FALSE(play->player().airborne() || play->player().rolling());
}

}  // namespace
}  // namespace runner
