#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

TEST(CleanRunning, Earns100PointsAndCovers121MetresIn600Ticks) {
    Play play(open_road());
    play.wait(600);
    EXPECT_EQ(play->score().points(), 100);
    EXPECT_EQ(play->score().exact(), 100);
    EXPECT_NEAR(play->tallies().distance, 121.14, 0.02);
    EXPECT_EQ(play->summary().duration(), 10);
    EXPECT_FALSE(play->summary().caught);
}

TEST(ScoreAnnouncements, ComeOnlyWhenThePointsOrTheMultiplierChange) {
    Play clean(open_road());
    clean.wait(17);
    EXPECT_EQ(clean.timeline("score"),
              (Lines{"0: score_changed 0 1", "6: score_changed 1 1", "12: score_changed 2 1"}));

    Rulebook rules = staged({.gifts = {PowerUp::nitro}});
    rules.tuning.base_score_rate = rules.tuning.pickup_bonus = 0;
    Play idle(rules);
    idle.wait(600);
    EXPECT_EQ(idle.heard("score"), (Lines{"score_changed 0 1", "score_changed 0 2", "score_changed 0 1"}));
}

TEST(Pause, IsAnnouncedOnlyWhenItChangesAndDropsPresses) {
    Play play(open_road());
    play.set_paused(false);
    play.set_paused(true);
    play.set_paused(true);
    EXPECT_FALSE(play->controls_enabled());
    play.step(press_jump);
    play.set_paused(false);
    play.step();
    EXPECT_EQ(play.heard("paused"), (Lines{"paused_changed true", "paused_changed false"}));
    EXPECT_EQ(play->tick(), 1);
    EXPECT_FALSE(play->player().airborne());
}

TEST(Pause, IsRefusedAfterTheCatch) {
    Play play(staged({.rows = {bug(0), bug(60)}}));
    play.until<Caught>();
    play.set_paused(true);
    EXPECT_FALSE(play->paused());
    EXPECT_EQ(play.count<PausedChanged>(), 0);
}

TEST(Step, ReportsSpeedThenMovesThenPickupsThenHazardsThenScore) {
    const Rulebook rules = staged({.rows = {bug(10)}, .gifts = {PowerUp::super_jump}, .gift_at = 10, .speed = 60});
    Events events;
    runner::Run run(rules, {}, events);
    // At 1 m a tick, the row and the pickup start 16 m ahead.
    while (run.tick() < 16) {
        events.clear();
        run.step(run.tick() == 15 ? press_left : Input{}, events);
    }
    EXPECT_EQ(lines_of(events),
              (Lines{"speed_changed 60 0", "player_action lane_left", "power_up_collected super_jump 0",
                     "bonus_awarded 25 pickup", "damage_taken bug_swarm 1", "health_changed 1 2", "player_action hurt",
                     "pursuit_started 18", "pursuit_alert warn 18", "pursuit_progress 18 18", "score_changed 27 1"}));
}

}  // namespace
}  // namespace runner
