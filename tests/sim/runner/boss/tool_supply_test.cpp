#include <set>

#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

/// The names of the tools that hurt a stage's boss in one phase, over a fight long enough to bring them all.
std::set<std::string> tools_that_hurt(int stage, int phase) {
    Rulebook rules = with_magnet(immortal(boss_rush()));
    rules.tuning.boss_hp_scale = 10;
    rules.tuning.boss_timeout_seconds = Duration(3600);
    Play play(rules, {.seed = 1, .stage_index = stage});
    while (play.until<BossPhaseChanged>().phase < phase) {
    }
    std::set<std::string> hurt;
    while (play->encounter()->phase() == phase && play->encounter()->hp() > 0) {
        if (const auto tool = play.until<ToolCollected>(); tool.damage > 0) {
            hurt.emplace(tool.kind);
        }
    }
    return hurt;
}

TEST(Tools, AreResistedOnlyByTheHydraInItsSecondPhaseAndTheMonolithInItsLastTwo) {
    using Kinds = std::set<std::string>;
    EXPECT_EQ(tools_that_hurt(2, 2), (Kinds{"lint_rule", "unit_test"}));
    EXPECT_EQ(tools_that_hurt(3, 2), (Kinds{"auto_fix_patch", "review_comment"}));
    EXPECT_EQ(tools_that_hurt(3, 3), Kinds{"unit_test"});
    for (const auto& [stage, phase] : {std::pair{1, 1}, {1, 2}, {1, 3}, {2, 1}, {2, 3}, {3, 1}}) {
        EXPECT_EQ(tools_that_hurt(stage, phase).size(), 4) << "stage " << stage << ", phase " << phase;
    }
}

/// Over a thousand tools, collected from a Swarm that never leaves its first phase.
Play long_fight(Rulebook rules) {
    rules.tuning.boss_hp_scale = 1000;
    rules.tuning.boss_timeout_seconds = Duration(3600);
    Play play(with_magnet(immortal(rules)), {.seed = 1});
    play.wait(200000);
    return play;
}

TEST(Tools, ComeByWeightAndDealTheirOwnDamage) {
    const Play play = long_fight(boss_rush());
    const auto tools = play.all<ToolCollected>();
    for (const auto& [damage, share] : {std::pair{10, 0.35}, {12, 0.25}, {15, 0.25}, {20, 0.15}}) {
        const auto count = std::ranges::count(tools, damage, &ToolCollected::damage);
        EXPECT_NEAR(static_cast<double>(count) / static_cast<double>(tools.size()), share, 0.035) << damage;
    }
}

TEST(Tools, LeanTowardThoseThatWorkAndPayEvenWhenResisted) {
    Rulebook rules = boss_rush();
    rules.catalog.bosses[0].phases[0].accepted_tools = {support::tool_index(rules.catalog, "unit_test")};
    const Play play = long_fight(rules);
    const auto tools = play.all<ToolCollected>();
    const auto resisted = std::ranges::count(tools, 0, &ToolCollected::damage);
    // Three draws in ten are from all the tools, and three quarters of those by weight do not work.
    EXPECT_NEAR(static_cast<double>(resisted) / static_cast<double>(tools.size()), 0.3 * 0.75, 0.035);
    EXPECT_EQ(play->score().bonus_total(), 20 * tools.size());
    EXPECT_EQ(play->tallies().tools_used, tools.size());
    EXPECT_EQ(play->tallies().boss_damage_dealt, 15 * (tools.size() - resisted));
    EXPECT_EQ(play.count<BossHealthChanged>(), 1 + tools.size() - resisted);
}

TEST(Tools, Appear55MetresAheadAndTravelWithTheCorridor) {
    Play play(boss_rush());
    play.until<BossCinematicEnded>();
    EXPECT_EQ(play->track().pickups.front().centre.z, -55);
    const double start = play->tallies().distance;
    play.wait(60);
    EXPECT_NEAR(play->track().pickups.front().centre.z, -55 + play->tallies().distance - start, 1e-9);
}

/// Watches a fight for the promises made about tools.
class ToolWatch {
public:
    void check(const Run& run) {
        bool in_flight = false;
        for (const Pickup& tool : run.track().pickups) {
            in_flight = in_flight || tool.centre.z < 0;
            if (tool.id > newest_.id) {
                EXPECT_NE(tool.lane, newest_.lane);
                newest_ = tool;
            }
            if (tool.centre.z >= 0 && tool.centre.z < run.pace().step_distance()) {
                ++arrived;
                check_lane(run, tool.lane);
            }
        }
        drought_ = in_flight ? 0 : drought_ + 1;
        EXPECT_LE(drought_, 240);
    }

    int arrived = 0;

private:
    static void check_lane(const Run& run, int lane) {
        for (const Hazard& hazard : run.track().hazards) {
            const bool in_lane = has_lane(hazard.shot->impact_lane_mask(run.tuning()), lane);
            EXPECT_FALSE(in_lane && hazard.near_z() > -3 && hazard.far_z() < 3) << "tick " << run.tick();
        }
    }

    Pickup newest_{.lane = -1};
    Ticks drought_ = 0;
};

/// Plays out the fight under watch, and returns how many tools arrived.
int watch_fight(Play& play) {
    ToolWatch watch;
    while (play->encounter()->act() == Encounter::Act::fight) {
        watch.check(play.run());
        play.step();
    }
    return watch.arrived;
}

TEST(Tools, ChangeLaneEachTimeArriveClearOfShotsAndNeverStopComing) {
    for (int stage = 1; stage <= 21; ++stage) {
        for (int phase = 0; phase < 3; ++phase) {
            SCOPED_TRACE(testing::Message() << "stage " << stage << ", phase " << phase + 1);
            Rulebook rules = unarmed(immortal(shipped_rules()));
            for (BossDef& boss : rules.catalog.bosses) {
                boss.phases[0] = boss.phases[phase];
            }
            const Ticks clock = clean_run_clock(rules.tuning, stage + 1);
            Play play(rules, {.checkpoint = Checkpoint{.seed = 3, .stage_index = stage, .run_clock = clock}});
            play.until<BossCinematicEnded>();
            EXPECT_GE(watch_fight(play), 18);
        }
    }
}

TEST(Tools, KeepComingEveryFourSecondsFromABossThatWouldWaitLonger) {
    Rulebook rules = unarmed(immortal(boss_rush()));
    rules.catalog.bosses[0].tool_interval = 30;
    Play play(rules);
    play.until<BossCinematicEnded>();
    EXPECT_GE(watch_fight(play), 12);
}

TEST(Tools, CannotBeatTheTimeoutInLateStagesEvenIfEveryOneIsCollected) {
    const auto falls = [](int stage) {
        const Ticks clock = clean_run_clock(Tuning{}, stage + 1);
        Play play(with_magnet(immortal(shipped_rules())),
                  {.checkpoint = Checkpoint{.seed = 1, .stage_index = stage, .run_clock = clock}});
        play.until<StageCleared>();
        return play->tallies().bosses_defeated == 1;
    };
    for (int stage = 1; stage <= 10; ++stage) {
        EXPECT_TRUE(falls(stage)) << stage;
    }
    // Their 443, 465 and 448 points of health are more than 55 s of tools can take.
    for (const int stage : {12, 14, 16}) {
        EXPECT_FALSE(falls(stage)) << stage;
    }
}

}  // namespace
}  // namespace runner
