#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

TEST(Stages, GrowBy250MetresFrom900To2000) {
    const std::array lengths{900, 1150, 1400, 1650, 1900, 2000, 2000};
    for (int stage = 1; stage <= 7; ++stage) {
        EXPECT_EQ(Play(shipped_rules(), {.stage_index = stage})->stage().target, lengths[stage - 1]);
    }
}

TEST(Stages, GoRoundRunBossAndClearMeetingTheBossesInTurn) {
    Play play(with_magnet(with_frail_bosses(immortal(shipped_rules()))));
    for (int stage = 2; stage <= 4; ++stage) {
        play.until<StageStarted>();
    }
    EXPECT_EQ(play.heard("stage_"), (Lines{"stage_started 1 Flaky Test Swarm 12", "stage_cleared 1 400",
                                           "stage_started 2 Merge Conflict Hydra 13", "stage_cleared 2 550",
                                           "stage_started 3 Legacy Monolith 14", "stage_cleared 3 700",
                                           "stage_started 4 Flaky Test Swarm 15"}));
    const auto phases = play.all<PhaseChanged>();
    ASSERT_EQ(phases.size(), 10);
    for (std::size_t index = 0; index < phases.size(); ++index) {
        EXPECT_EQ(phases[index].phase, (std::array{Phase::run, Phase::boss, Phase::stage_clear}[index % 3]));
    }
    EXPECT_EQ(play->summary().stage_reached, 4);
    EXPECT_EQ(play->tallies().stages_cleared, 3);
}

TEST(Stages, ClearIsAnnouncedAsItBeginsAndLasts180Ticks) {
    Play play(with_magnet(with_frail_bosses(immortal(boss_rush()))));
    const Ticks cleared = play.until<StageCleared>().tick;
    EXPECT_EQ(play.news(), (Lines{"boss_cinematic_ended defeat_full", "phase_changed stage_clear",
                                  "bonus_awarded 400 stage_clear", "stage_cleared 1 400"}));
    EXPECT_EQ(play.until<StageStarted>().tick, cleared + 180);
}

TEST(Stages, StopTheRunClockButNotElapsedTimeBetweenRuns) {
    Play play(immortal(boss_rush()));
    const Ticks run_length = play.until<BossIntro>().tick;
    play.until<StageStarted>();
    EXPECT_EQ(play->pace().run_clock(), run_length);
    EXPECT_EQ(play->elapsed(), play->tick());
    play.step();
    EXPECT_EQ(play->pace().run_clock(), run_length + 1);
}

TEST(Stages, ALateStartHasTheRunClockOfAPlayerWhoRanThere) {
    Rulebook rules = immortal(shipped_rules());
    rules.catalog.chunks = open_road().catalog.chunks;
    Play play(rules);
    play.until<StageStarted>();
    play.until<StageStarted>();
    EXPECT_EQ(Play(rules, {.stage_index = 3})->pace().run_clock(), play->pace().run_clock());
}

TEST(Drain, PlacesNothingInAStagesLast120Metres) {
    Play play(immortal(shipped_rules()), {.seed = 1});
    while (play->stage().distance < 780) {
        play.step();
    }
    const int placed = play.count<ChunkSpawned>();
    EXPECT_GT(play.all<ChunkSpawned>().back().tick, play->tick() - 300);
    play.until<StageCleared>();
    EXPECT_EQ(play.count<ChunkSpawned>(), placed);
}

/// A stage of 10 m at 15 m/s, whose one hazard's near face arrives on tick `arrival`.
Rulebook overrun(Ticks arrival) {
    Rulebook rules = staged({.rows = {row(arrival - 24, "bug_swarm")}, .speed = 15});
    rules.tuning.stage_base_distance = 10;
    rules.tuning.stage_drain_distance = 0;
    return rules;
}

TEST(Drain, HandsOverOnTheTickThatTheLastHazardIsEightMetresBehind) {
    Play play(overrun(100));
    // Its middle has 0.6 + 8 m to go, at 0.25 m a tick.
    EXPECT_EQ(play.until<BossIntro>().tick, 100 + 35);
    EXPECT_EQ(play->tallies().hazards_dodged, 1);
}

TEST(Drain, TimesOutAfter360TicksAndSweepsTheRestForNothing) {
    Play play(overrun(1000));
    EXPECT_EQ(play.until<BossIntro>().tick, 40 + 360);
    EXPECT_TRUE(play->track().hazards.empty());
    EXPECT_EQ(play.heard("hazard"), Lines{});
    EXPECT_EQ(play->score().bonus_total(), 0);
    EXPECT_EQ(play->tallies().hazards_dodged + play->tallies().hazards_blasted, 0);
}

/// Call on the tick that a stage starts. Hoppy takes every power-up that lies in the way.
void expect_clear_entrance(Play& play) {
    const int stage = play->stage().index;
    const int chunks = play->tallies().chunks_spawned;
    for (Ticks tick = 1; tick <= 210; ++tick) {
        play.step();
        const double room = tick < 210 ? 0.4 : play->pace().speed();
        for (const Hazard& hazard : play->track().hazards) {
            ASSERT_GE(-hazard.near_z(), room) << "stage " << stage << ", tick " << tick;
        }
        ASSERT_FALSE(play->effect(PowerUp::nitro).active && play->pace().nitro_left() > 480 - tick) << stage;
    }
    EXPECT_GT(play->tallies().chunks_spawned, chunks) << "the road was left empty";
}

TEST(Entrance, IsClearFor210TicksAndASecondMoreAtEveryStage) {
    Rulebook rules = with_magnet(with_frail_bosses(immortal(shipped_rules())));
    rules.tuning.power_up_chance_start = rules.tuning.power_up_chance_end = 1;
    rules.tuning.power_up_cooldown = Duration(0);
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Play play(rules, {.seed = seed, .intro = IntroMode::brief});
        for (int stage = 1; stage <= 10; ++stage) {
            play.until<StageStarted>();
            expect_clear_entrance(play);
        }
    }
}

TEST(Entrance, IsClearAtTopSpeedWhereItReachesBeyondTheHorizon) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Play play(with_magnet(shipped_rules()), {.seed = seed, .stage_index = 8});
        expect_clear_entrance(play);
    }
}

TEST(Entrance, IsClearEvenWhenShortRestsLetTheFirstHazardComeAsEarlyAsItMay) {
    Rulebook rules = shipped_rules();
    rules.tuning.breather_chance = 0;
    rules.tuning.max_active_chunks = 16;
    for (int length = 10; length <= 24; ++length) {
        rules.tuning.breather_length = length;
        Play play(rules, {.seed = 1, .stage_index = 2});
        expect_clear_entrance(play);
    }
}

TEST(Entrance, AllowsForNitroLeftOverFromTheLastStage) {
    Rulebook rules = with_magnet(with_frail_bosses(immortal(shipped_rules())));
    rules.catalog.power_ups = {{.kind = PowerUp::nitro, .weight = 1}};
    rules.tuning.nitro_duration = Duration(600);
    Play play(rules, {.seed = 1, .stage_index = 7});
    play.until<StageStarted>();
    ASSERT_EQ(play->pace().speed(), 38);
    play.wait(210);
    ASSERT_FALSE(play->track().hazards.empty());
    EXPECT_LE(play->track().hazards.front().near_z(), -38);
}

}  // namespace
}  // namespace runner
