#include <gtest/gtest.h>

#include <set>

#include "measure/allocations.hpp"
#include "sim/referee/autopilot.hpp"
#include "sim/runner/replay/playback.hpp"
#include "sim/runner/ship/ship_staging.hpp"

namespace runner {
namespace {

using support::ship_rules;

/// One whole run by `expert`, played once for all the tests that look at it.
const Play& shipped_run() {
    static const Play whole = [] {
        Play play(ship_rules(), {.seed = 3});
        referee::Autopilot pilot(play->tuning(), referee::Skill::expert, 3);
        while (play->state() != State::finished) {
            play.step(pilot.decide(referee::look_at(play.run())));
        }
        return play;
    }();
    return whole;
}

template <class Kind>
std::set<std::string_view> distinct(std::string_view Kind::* field) {
    std::set<std::string_view> names;
    for (const Kind& event : shipped_run().all<Kind>()) {
        names.insert(event.*field);
    }
    return names;
}

TEST(ShipRun, EndsWithAReleaseAfterFiveDifferentStages) {
    const Summary summary = shipped_run().all<RunFinished>().at(0).result;
    EXPECT_TRUE(summary.shipped());
    EXPECT_FALSE(summary.caught);
    EXPECT_EQ(distinct(&PlaceEntered::place).size(), 5U);
    EXPECT_EQ(distinct(&SetPieceStarted::kind).size(), 5U);
    EXPECT_EQ(distinct(&BossSpawned::kind).size(), 5U);
    EXPECT_EQ(distinct(&ForkTaken::perk).size(), 4U);
    EXPECT_EQ(distinct(&ForkTaken::debt).size(), 4U);
    EXPECT_EQ(shipped_run().all<BossSpawned>().back().kind, "deadline");
    EXPECT_EQ(unpushed(shipped_run()), 0);
}

TEST(ShipRun, SetPiecesLastFifteenToTwentyFiveSeconds) {
    const auto ends = shipped_run().all<SetPieceEnded>();
    for (std::size_t index = 0; index < 5; ++index) {
        const double seconds =
            core::to_seconds(ends.at(index).tick - shipped_run().all<SetPieceStarted>().at(index).tick);
        EXPECT_GE(seconds, 15);
        EXPECT_LE(seconds, 25);
    }
}

TEST(ShipRun, GatesComeEveryFifteenToTwentySecondsAndOneEndsTheSetPiece) {
    Rulebook rules = ship_rules();
    rules.tuning.max_hp = 99;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        Play play(rules, {.seed = seed, .stage_index = 2});
        std::vector<Ticks> gates;
        for (int met = 0; !play->reached_boss(); play.step()) {
            for (const Gate& gate : play->track().gates) {
                if (gate.passed && gate.id > std::exchange(met, std::max(met, gate.id))) {
                    gates.push_back(play->tick());
                }
            }
        }
        ASSERT_GE(gates.size(), 5U) << seed;
        EXPECT_LE(play->tick() - gates.back(), 8 * core::ticks_per_second) << seed;
        EXPECT_LE(gates[2] - play.all<SetPieceEnded>().at(0).tick, 2.5 * core::ticks_per_second);
        for (const std::size_t index : {1U, 3U}) {
            EXPECT_NEAR(core::to_seconds(gates[index] - gates[index - 1]), 17.5, 2.5) << seed;
        }
    }
}

TEST(ShipRun, TheLaneAtAForkPicksItsDoor) {
    Rulebook rules = ship_rules();
    rules.tuning.boss_timeout_seconds = Duration(0.1);
    for (const Input input : {press_left, Input{}, press_right}) {
        Play play(rules, {.seed = 5, .at_boss = true});
        const Ticks opened = play.until<ForkOpened>().tick;
        play.step(input);
        const Door door = play->ship()->fork->doors[play->player().lane()];
        const auto taken = play.until<ForkTaken>();
        EXPECT_GE(taken.tick - opened, 4 * core::ticks_per_second);
        EXPECT_EQ(taken.perk, rules.catalog.perks[door.perk].id);
        EXPECT_EQ(taken.debt, rules.catalog.debts[door.debt].id);
        EXPECT_EQ(play.all<PlaceEntered>().back().place, rules.catalog.set_pieces[door.set_piece].place);
    }
}

TEST(ShipRun, DoorsPairPerksWithDebtsOfTheirRankAndOfferNothingTwice) {
    const Catalog& catalog = ship_rules().catalog;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Route route(ship_rules(), seed, 1, {max_severity});
        for (int fork = 0; fork < 4; ++fork) {
            std::set<int> perks;
            const Doors doors = route.doors(catalog, seed);
            for (const Door& door : doors) {
                ASSERT_EQ(catalog.perks.at(door.perk).rank, catalog.debts.at(door.debt).rank);
                ASSERT_EQ(catalog.debts[door.debt].severity, 0);
                ASSERT_TRUE(perks.insert(door.perk).second);
                ASSERT_TRUE(std::ranges::none_of(route.stops(), [&](const Stop& stop) {
                    return stop.door.perk == door.perk || stop.door.debt == door.debt ||
                           stop.door.set_piece == door.set_piece;
                }));
            }
            route.take(ship_rules(), seed, doors[seed % lane_count], 0);
        }
    }
}

TEST(ShipRun, ARouteCanGoOnAfterItsPerksHaveRunOut) {
    Route route(ship_rules(), 1, 1, {});
    for (int stage = 2; stage <= 60; ++stage) {
        route.take(ship_rules(), 1, route.doors(ship_rules().catalog, 1)[0], 0);
        ASSERT_EQ(route.here().stage_index, stage);
        ASSERT_EQ(ship_rules().catalog.bosses.at(route.here().boss).finale, stage % 5 == 0);
    }
}

TEST(ShipRun, RunningOnAfterTheReleaseKeepsScoreAndRouteAndVerifies) {
    Replay replay = opening(Mode::ship, {.seed = 2, .stage_index = 5, .at_boss = true});
    const auto play_on = [&](Ticks most) {
        Events events;
        runner::Run run = run_at_end(ship_rules(), replay, events);
        referee::Autopilot pilot(run.tuning(), referee::Skill::expert, 2);
        while (run.state() != State::finished && run.tick() < most) {
            events.clear();
            step_on_tape(run, pilot.decide(referee::look_at(run)), events, replay);
        }
        seal(replay, run);
        return run.summary();
    };
    const Summary released = play_on(20'000);
    ASSERT_TRUE(released.shipped());
    replay = past_release(ship_rules(), replay);
    const Summary later = play_on(1200);
    EXPECT_EQ(later.stage_reached, 6);
    EXPECT_GT(later.score, released.score);
    EXPECT_FALSE(later.checkpoint_retry);
    EXPECT_EQ(verify(ship_rules(), replay).fault, "");
}

TEST(ShipRun, AStepAllocatesNothingAndACopyGoesOnAsItsOriginal) {
    Rulebook rules = ship_rules();
    rules.tuning.recovery_seconds = Duration(0.1);
    rules.tuning.max_hp = 99;
    // Every perk and debt at once, so that none is left untried.
    for (const ModifierDef& perk : rules.catalog.perks) {
        rules.catalog.debts.push_back(perk);
    }
    for (ModifierDef& debt : rules.catalog.debts) {
        debt.severity = 1;
    }
    Events events;
    runner::Run run(rules, {.seed = 9}, events);
    core::Random fingers(9);
    const std::int64_t before = measure::allocations();
    while (run.state() != State::finished) {
        runner::Run copy = run;
        for (int tick = 0; tick < 600; ++tick) {
            const Input input = fingers.chance(0.1) ? pressing(static_cast<Button>(fingers.below(4))) : Input{};
            for (runner::Run* each : {&run, &copy}) {
                events.clear();
                each->step(input, events);
            }
        }
        ASSERT_EQ(copy.hash(), run.hash());
    }
    EXPECT_EQ(measure::allocations(), before);
    EXPECT_TRUE(run.released());
}

}  // namespace
}  // namespace runner
