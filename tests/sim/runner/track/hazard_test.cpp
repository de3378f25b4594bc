#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

/// Of the ticks on which `answer` could be pressed, how many get Hoppy past the hazard untouched.
int clearing_ticks(std::string_view hazard, Input answer, double speed = 12, int first_lane = 0) {
    constexpr Ticks arrival = 60;
    const Rulebook rules = staged({.rows = {row(arrival, hazard, first_lane)}, .speed = speed});
    Events events;
    Run waiting(rules, {}, events);
    int clearing = 0;
    while (waiting.tallies().hits_taken + waiting.tallies().hazards_dodged == 0) {
        Run trial = waiting;
        for (Input input = answer; trial.tallies().hits_taken + trial.tallies().hazards_dodged == 0; input = {}) {
            events.clear();
            trial.step(input, events);
        }
        clearing += trial.tallies().hazards_dodged;
        waiting.step({}, events);
    }
    return clearing;
}

TEST(Hazards, HaveTheirStatedHitboxes) {
    struct Size {
        std::string_view id;
        double width, depth, bottom, top;
    };
    const std::vector<Size> sizes{
        {"pr_backlog_low", 5.6, 1.2, 0, 1.0},
        {"pr_backlog_high", 5.6, 1.2, 1.1, 2.9},
        {"bug_swarm", 1.6, 1.2, 0, 0.9},
        {"merge_conflict", 3.6, 1.2, 0, 1.0},
        {"deprecated_pit/full", 5.6, 3, -0.2, 0.2},
        {"deprecated_pit/two_lane", 3.6, 3, -0.2, 0.2},
        {"laser_grid/ground", 5.6, 1.2, 0.1, 0.5},
        {"laser_grid/mid", 5.6, 1.2, 1.0, 1.3},
        {"laser_grid/high", 5.6, 1.2, 1.1, 1.5},
        {"comment_flood", 3.6, 1.2, 0, 4.0},
        {"build_shockwave", 5.6, 1.2, 0, 0.5},
        {"projectile/orb", 1.6, 1.2, 0, 0.9},
        {"projectile/low", 5.6, 1.2, 0, 0.9},
        {"projectile/high", 5.6, 1.2, 1.1, 1.5},
        {"projectile/wide", 3.6, 1.2, 0, 1.0},
        {"projectile/scatter", 1.6, 1.2, 0, 0.7},
        {"projectile/sweep", 1.6, 1.2, 0, 0.6},
        {"projectile/force_push", 3.6, 1.2, 0, 1.0},
        {"projectile/slab", 1.8, 1.2, 0, 2.4},
        {"projectile/quake", 5.6, 1.2, 0, 0.5},
        {"projectile/debris", 1.6, 1.2, 0, 0.8},
    };
    for (const Size& size : sizes) {
        SCOPED_TRACE(size.id);
        const Play play(staged({.rows = {row(0, size.id)}}));
        const Box box = *play->track().hazards.front().hitbox(0);
        EXPECT_NEAR(box.max.x - box.min.x, size.width, 1e-9);
        EXPECT_NEAR(box.max.z - box.min.z, size.depth, 1e-9);
        EXPECT_EQ(box.min.y, size.bottom);
        EXPECT_EQ(box.max.y, size.top);
    }
}

TEST(Hazards, YieldOnlyToTheAnswersThatTheirShapesAllow) {
    struct Answers {
        std::string_view id;
        bool jump, roll, lane;
        int first_lane = 0;
    };
    const std::vector<Answers> table{
        {"pr_backlog_low", true, false, false},
        {"pr_backlog_high", false, true, false},
        {"bug_swarm", true, false, true, 1},
        {"merge_conflict", true, false, true},
        {"deprecated_pit/full", true, false, false},
        {"deprecated_pit/two_lane", true, false, true},
        {"laser_grid/ground", true, false, false},
        {"laser_grid/mid", true, true, false},
        {"comment_flood", false, false, true},
        {"build_shockwave", true, false, false},
        // Its hint says roll, but its top is under a jump's apex, and geometry decides.
        {"laser_grid/high", true, true, false},
    };
    for (const Answers& answers : table) {
        SCOPED_TRACE(answers.id);
        const auto clears = [&](Input input) { return clearing_ticks(answers.id, input, 12, answers.first_lane) > 0; };
        EXPECT_FALSE(clears({}));
        EXPECT_EQ(clears(press_jump), answers.jump);
        EXPECT_EQ(clears(press_roll), answers.roll);
        EXPECT_EQ(clears(press_right), answers.lane);
    }
}

TEST(Hazards, LeaveAWideWindowForAJump) {
    EXPECT_GE(clearing_ticks("pr_backlog_low", press_jump, 12), 20);
    EXPECT_GE(clearing_ticks("pr_backlog_low", press_jump, 24), 24);
    EXPECT_GE(clearing_ticks("pr_backlog_low", press_jump, 38), 25);
}

TEST(Hazards, LeaveAWideWindowForARoll) {
    EXPECT_GE(clearing_ticks("pr_backlog_high", press_roll, 12), 33);
    EXPECT_GE(clearing_ticks("pr_backlog_high", press_roll, 24), 38);
    EXPECT_GE(clearing_ticks("pr_backlog_high", press_roll, 38), 39);
}

TEST(Hazards, AreRemovedTwelveMetresBehindHoppy) {
    Play play(staged({.rows = {row(0, "bug_swarm")}}));
    play.approach(1);
    play.wait(1 + 6 + 59);
    EXPECT_EQ(play->track().hazards.size(), 1);
    play.wait(2);
    EXPECT_TRUE(play->track().hazards.empty());
    EXPECT_EQ(play->tallies().hazards_dodged, 1);
}

const HazardDef& timed_laser() {
    const Catalog& catalog = shipped_rules().catalog;
    return catalog.hazards[support::hazard_index(catalog, "laser_grid/timed")];
}

TEST(TimedLaser, IsLowThenOffThenHighThenOffEvery180Ticks) {
    const Hazard laser{.shape = &timed_laser()};
    for (Ticks elapsed = 0; elapsed < 540; ++elapsed) {
        const std::optional<Box> box = laser.hitbox(elapsed);
        ASSERT_EQ(box.has_value(), elapsed % 90 < 72) << elapsed;
        if (box) {
            const bool low = elapsed % 180 < 90;
            EXPECT_EQ(box->min.y, low ? 0.1 : 1.1);
            EXPECT_EQ(box->max.y, low ? 0.5 : 1.5);
        }
    }
}

TEST(TimedLaser, WarnsForTheLast24TicksOfAState) {
    EXPECT_EQ(beam_phase(timed_laser(), 47).telegraph(), 0);
    EXPECT_NEAR(beam_phase(timed_laser(), 60).telegraph(), 0.5, 1e-9);
    EXPECT_EQ(beam_phase(timed_laser(), 80).next->name, "high");
}

TEST(TimedLaser, IsMetLateInAStateAtEverySpeed) {
    Rulebook rules = immortal(open_road());
    rules.catalog.chunks.push_back({.id = "scan", .rows = {row(0, "laser_grid/timed")}});
    rules.tuning.stage_base_distance = rules.tuning.stage_distance_max = 5000;
    for (const int stage : {1, 7}) {
        Play play(rules, {.seed = 1, .intro = IntroMode::full, .stage_index = stage});
        for (int met = 0; met < 40; ++met) {
            play.until<DamageTaken>();
            EXPECT_GE(play->elapsed() % 90, 48);
            EXPECT_LE(play->elapsed() % 90, 66);
        }
    }
}

TEST(TimedLaser, YieldsToAJumpWhenLowAndToARollWhenHigh) {
    // These rows are met at about ticks 142 and 232, in the high state and the low.
    for (const auto& [at, answer] : {std::pair{60, press_roll}, std::pair{150, press_jump}}) {
        Play play(staged({.rows = {row(at, "laser_grid/timed")}}));
        play.approach(18);
        EXPECT_EQ(beam_phase(timed_laser(), play->elapsed()).state->name, answer.roll ? "high" : "ground");
        play.step(answer);
        play.wait(60);
        EXPECT_EQ(play->tallies().hazards_dodged, 1);
    }
}

}  // namespace
}  // namespace runner
