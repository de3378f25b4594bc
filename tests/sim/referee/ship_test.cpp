#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/referee/balance/fork_study.hpp"
#include "sim/referee/balance/run_figures.hpp"
#include "sim/referee/proof/boss_proof.hpp"
#include "sim/referee/proof/chunk_proof.hpp"
#include "sim/referee/proof/hint_proof.hpp"
#include "sim/referee/proof/run_proof.hpp"
#include "sim/referee/proof/ship_scene.hpp"
#include "sim/runner/ship/ship_staging.hpp"

namespace referee {
namespace {

using runner::Button;
using runner::in_ticks;
using runner::ship_row;
using support::ship_rules;
using testing::HasSubstr;

/// What the proof says of Ship It with only these chunks, or nothing if they are fair.
std::string fault_in(std::vector<runner::ChunkDef> chunks) {
    runner::Rulebook rules = ship_rules();
    rules.catalog.chunks = std::move(chunks);
    const Findings findings = prove_chunks(rules);
    return findings.fair() ? "" : findings.examples.front().problem;
}

runner::ChunkDef bug_under_trail(std::vector<runner::TimedPress> presses) {
    return {.id = "bug",
            .rows = {ship_row(60, "bug_swarm")},
            .length = 90,
            .trails = {{.until = in_ticks(90), .presses = std::move(presses)}}};
}

TEST(ShipProof, ATrailThatLeadsIntoAHazardIsBait) {
    EXPECT_EQ(fault_in({bug_under_trail({{in_ticks(41), Button::jump}})}), "");
    EXPECT_THAT(fault_in({bug_under_trail({{in_ticks(10), Button::jump}, {in_ticks(70), Button::jump}})}),
                HasSubstr("no way to take the whole of trail 1 in bug"));
}

TEST(ShipProof, ATrailThatOnlyPerfectTimingCanTakeIsBait) {
    EXPECT_THAT(fault_in({bug_under_trail({{in_ticks(53), Button::left}})}), HasSubstr("whole of trail 1"));
    EXPECT_EQ(fault_in({bug_under_trail({{in_ticks(50), Button::left}})}), "");
}

TEST(ShipProof, AWallOfRacksNeedsARamp) {
    runner::ChunkDef wall{.id = "wall", .length = 120, .decks = {runner::deck_of(0, 60, 120, 2.4, 2.4)}};
    wall.decks[0].lane_span = 3;
    wall.decks[0].face = {.lane_span = 3, .width = 5.8, .depth = 0.6, .top = 1.9};
    EXPECT_THAT(fault_in({wall}), HasSubstr("no way through wall"));
    wall.decks.push_back(runner::deck_of(0, 20, 60, 0, 2.4));
    EXPECT_EQ(fault_in({wall}), "");
}

TEST(ShipProof, TwoChunksThatAreFairAloneCanBeUnfairTogether) {
    runner::Rulebook rules = ship_rules();
    rules.tuning.chunk_gap = runner::Duration(0.6);
    rules.catalog.chunks = {{.id = "ends_rolling",
                             .length = 60,
                             .trails = {{.until = in_ticks(60), .presses = {{in_ticks(58), Button::roll}}}}},
                            {.id = "starts_low", .rows = {ship_row(0, "laser_grid/high", 0)}, .length = 30}};
    rules.catalog.chunks[1].rows[0].hazards[0].length = in_ticks(20);
    const Findings findings = prove_chunks(rules);
    ASSERT_FALSE(findings.fair());
    EXPECT_THAT(findings.examples.front().problem, HasSubstr("starts_low after ends_rolling"));
}

TEST(ShipProof, EveryMistimingIsFollowedAndNotOnlyTheEnds) {
    // Both jumps early, or both late, reach the same height. One early and one late does not.
    const runner::Tuning tuning;
    const runner::Handling handling{.air_jumps = 1};
    const Terrain terrain({{.handling = &handling}});
    const runner::Player body = runner::Player::resting(tuning, handling, 1);
    Plan plan;
    plan.push_back({Press::jump, 1});
    plan.push_back({Press::air_jump, 13});
    const auto clears = [&](double top) {
        Course course;
        course.add({{36, 37}, {{-1, 0, 0}, {1, top, 0}}});
        return mistimed_failure(tuning, {body, body, 0, &terrain}, plan, course) == nullptr;
    };
    // The second jump leaves from 1.4 m after 12 ticks, but from 0.84 m after 6, and adds about 1.7 m.
    EXPECT_TRUE(clears(2.4));
    EXPECT_FALSE(clears(2.8));
}

TEST(ShippedShipIt, HasAllThatItsDesignCounts) {
    const runner::Catalog& catalog = ship_rules().catalog;
    EXPECT_GE(catalog.chunks.size(), 120U);
    EXPECT_GE(catalog.perks.size(), 18U);
    EXPECT_GE(std::ranges::count(catalog.debts, 0, &runner::ModifierDef::severity), 12);
    EXPECT_GE(catalog.bosses.size(), 6U);
    ASSERT_GE(catalog.set_pieces.size(), 6U);
    for (int piece = 0; piece < std::ssize(catalog.set_pieces); ++piece) {
        EXPECT_GE(std::ranges::count(catalog.chunks, piece, &runner::ChunkDef::set_piece), 5);
        EXPECT_GE(std::ranges::count(catalog.chunks, catalog.set_pieces[piece].place, &runner::ChunkDef::place), 4);
    }
}

TEST(ShippedShipIt, HintsChunksAndBossesAreFair) {
    EXPECT_TRUE(prove_hints(ship_rules()).false_hints.empty());
    for (const Findings& findings : {prove_chunks(ship_rules()), prove_bosses(ship_rules())}) {
        EXPECT_GT(findings.cases, 100'000);
        EXPECT_TRUE(findings.fair()) << findings.examples.front().problem;
    }
}

TEST(ShippedShipIt, HumanIsNeverHitAtAnySeverity) {
    for (int severity = 1; severity <= runner::max_severity; ++severity) {
        const RunFindings runs = prove_runs(ship_rules(), std::uint64_t{10} * severity, 3, 5, {}, {}, severity);
        EXPECT_TRUE(runs.findings.fair()) << runs.findings.examples.front().problem;
        EXPECT_EQ(runs.bosses_defeated + runs.bosses_escaped, 15);
    }
}

TEST(ShippedShipIt, HumanRunsIntoNoDeckByRollingOrForItsBeingHiddenOrOutOfReach) {
    for (const std::uint64_t seed : {73, 655, 747}) {
        EXPECT_TRUE(prove_runs(ship_rules(), seed, 1, 5, {}, {}, 4).findings.fair()) << seed;
    }
}

TEST(ShipBots, ExpertOutscoresAndOutfightsHuman) {
    const RunFigures human = measure_run(ship_rules(), {.seed = 1}, Skill::human);
    const RunFigures expert = measure_run(ship_rules(), {.seed = 1}, Skill::expert);
    EXPECT_GE(expert.summary.score, 3 * human.summary.score);
    EXPECT_LE(3 * expert.fighting, 2 * human.fighting);
    EXPECT_LT(10 * expert.idle, expert.in_control);
}

TEST(ForkStudy, CountsTheBestDoorOfEachForkAndTheOneThatLeadsByMost) {
    std::vector<PerkRecord> records(4);
    add_to_records({{{{{0, 0}, 10}, {{0, 1}, 30}, {{0, 2}, 20}}}, {{{{0, 0}, 90}, {{0, 3}, 30}, {{0, 2}, 30}}}},
                   records);
    EXPECT_EQ(std::tie(records[0].forks_offered, records[0].forks_won, records[0].runs_offered, records[0].runs_won),
              std::tuple(2, 1, 1, 1));
    EXPECT_EQ(std::tie(records[1].forks_won, records[1].runs_won), std::tuple(1, 0));
}

}  // namespace
}  // namespace referee
