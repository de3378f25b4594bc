#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

RunSetup retry_of(const Play& play) {
    return {.seed = 999, .intro = IntroMode::full, .checkpoint = play->checkpoint()};
}

/// Everything that a fight deals, timed from the end of its entrance, until a Hoppy who stands still is caught.
Lines fight_to_the_catch(Play& play) {
    const Ticks start = play.until<BossCinematicEnded>().tick;
    play.until<Caught>();
    Lines dealt = play.timeline("boss_attack", start);
    for (const Pickup& tool : play->track().pickups) {
        dealt.push_back(std::to_string(tool.tool) + " in lane " + std::to_string(tool.lane));
    }
    return dealt;
}

TEST(Checkpoint, ExistsOnlyFromABossesEntranceToTheStagesClearing) {
    Play play(with_magnet(with_frail_bosses(immortal(boss_rush()))));
    EXPECT_FALSE(play->checkpoint());
    play.until<BossIntro>();
    EXPECT_TRUE(play->checkpoint());
    play.until<StageCleared>();
    EXPECT_FALSE(play->checkpoint());
}

TEST(Checkpoint, IsKeptByACatchInTheFightWhichEndsTheRunOnce) {
    Play play(boss_rush());
    const Ticks entry = play.until<BossIntro>().tick;
    const Ticks caught = play.until<Caught>().tick;
    play.wait(400);
    EXPECT_EQ(play.count<RunFinished>(), 1);
    EXPECT_EQ(play->phase(), Phase::idle);
    EXPECT_EQ(play->checkpoint()->tallies.elapsed, entry);
    EXPECT_LT(play.all<BossProjectileFired>().back().tick, caught);
    EXPECT_EQ(play.count<BossCinematicEnded>(), play.count<BossCinematic>());
}

TEST(Retry, OpensOnTheBossesShortEntranceWithNoRunIntro) {
    Play first(boss_rush(), {.seed = 5, .stage_index = 2});
    first.until<Caught>();
    Play retry(boss_rush(), retry_of(first));
    EXPECT_EQ(retry.news(),
              (Lines{"run_started 5", "state_changed running", "health_changed 2 2",
                     "stage_started 2 Merge Conflict Hydra 13", "phase_changed boss",
                     "boss_intro merge_conflict_hydra Merge Conflict Hydra 2.5",
                     "boss_cinematic merge_conflict_hydra intro_short 2.5", "boss_spawned merge_conflict_hydra 140",
                     "boss_health_changed 140 140", "boss_phase_changed 1"}));
    EXPECT_EQ(retry.count<ChunkSpawned>(), 0);
    EXPECT_TRUE(retry.until<RunFinished>().result.checkpoint_retry);
    EXPECT_FALSE(first.until<RunFinished>().result.checkpoint_retry);
}

TEST(Retry, RestoresScoreClocksAndTalliesButNoWoundsOrPowerUps) {
    Rulebook rules = staged({.rows = {bug(0), row(60, "bug_swarm")}, .gifts = {PowerUp::code_review}, .gift_at = 30});
    rules.tuning.stage_base_distance = 50;
    rules.tuning.stage_drain_distance = 49.9;
    Play first(rules);
    first.until<BossIntro>();
    ASSERT_TRUE(first->health().pursued());
    ASSERT_EQ(first->score().multiplier(), 1.5);

    const Play retry(rules, retry_of(first));
    EXPECT_EQ(retry->score().exact(), first->score().exact());
    EXPECT_EQ(retry.all<ScoreChanged>().at(0).score, first->score().points());
    EXPECT_EQ(retry->score().bonus_total(), 25);
    EXPECT_EQ(retry->score().multiplier(), 1);
    EXPECT_EQ(retry->score().best_multiplier(), 1.5);
    EXPECT_EQ(retry->pace().run_clock(), first->pace().run_clock());
    EXPECT_EQ(retry->elapsed(), first->elapsed());
    EXPECT_EQ(retry->tallies().distance, first->tallies().distance);
    EXPECT_EQ(retry->tallies().hits_taken, 1);
    EXPECT_EQ(retry->tallies().hazards_dodged, 1);
    EXPECT_EQ(retry->tallies().power_ups, 1);
    EXPECT_EQ(retry->health().hp(), 2);
    EXPECT_FALSE(retry->health().pursued());
    EXPECT_FALSE(retry->effect(PowerUp::code_review).active);
}

TEST(Retry, DealsTheSameFightAnyNumberOfTimes) {
    Rulebook rules = unarmed(boss_rush());
    rules.tuning.max_hp = 12;
    for (int stage = 1; stage <= 3; ++stage) {
        Play play(rules, {.seed = 11, .stage_index = stage});
        const Lines original = fight_to_the_catch(play);
        ASSERT_GT(original.size(), 20);
        const double score = play->checkpoint()->score.exact();
        for (int attempt = 0; attempt < 3; ++attempt) {
            play = Play(rules, retry_of(play));
            EXPECT_EQ(play->score().exact(), score);
            EXPECT_EQ(fight_to_the_catch(play), original);
        }
    }
}

TEST(Retry, RemembersWhichBossesWereBeatenAndCarriesOn) {
    const Rulebook rules = with_magnet(with_frail_bosses(immortal(boss_rush())));
    Play play(rules);
    for (int stage = 1; stage <= 4; ++stage) {
        play.until<BossIntro>();
        Play retry(rules, retry_of(play));
        retry.until<BossDefeated>();
        EXPECT_EQ(retry->encounter()->cinematic().mode(),
                  stage == 4 ? CinematicMode::defeat_short : CinematicMode::defeat_full);
        EXPECT_EQ(retry->tallies().bosses_defeated, stage);
        EXPECT_EQ(retry.until<BossIntro>().seconds, stage >= 3 ? 2.5 : 5);
    }
}

}  // namespace
}  // namespace runner
