#include <gmock/gmock.h>

#include "sim/referee/proof/boss_proof.hpp"
#include "sim/referee/proof/chunk_proof.hpp"
#include "sim/referee/proof/run_proof.hpp"
#include "support/shipped_rules.hpp"

namespace referee {
namespace {

using testing::HasSubstr;

runner::ChunkRow row_of(double at, std::initializer_list<std::pair<const char*, int>> hazards) {
    runner::ChunkRow row{core::Duration(at)};
    for (const auto& [id, lane] : hazards) {
        row.hazards.push_back({support::hazard_index(support::shipped_rules().catalog, id), lane});
    }
    return row;
}

/// A breather and one chunk, called "suspect".
runner::Rulebook rules_with_chunk(std::vector<runner::ChunkRow> rows) {
    runner::Rulebook rules = support::shipped_rules();
    rules.catalog.chunks = {{.id = "rest"}, {.id = "suspect", .rows = std::move(rows)}};
    return rules;
}

/// One boss that repeats one attack.
runner::Rulebook rules_with_attack(const char* id) {
    runner::Rulebook rules = support::shipped_rules();
    rules.catalog.bosses.resize(1);
    for (runner::BossPhaseDef& phase : rules.catalog.bosses[0].phases) {
        phase.beats = {support::attack_index(rules.catalog, id)};
    }
    return rules;
}

runner::AttackDef& sole_attack(runner::Rulebook& rules) {
    return rules.catalog.attacks[rules.catalog.bosses[0].phases[0].beats[0]];
}

std::string chunk_problem(const runner::Rulebook& rules) {
    const Findings findings = prove_chunks(rules);
    return findings.fair() ? "" : findings.examples.at(0).problem;
}

std::string boss_problem(const runner::Rulebook& rules) {
    const Findings findings = prove_bosses(rules);
    return findings.fair() ? "" : findings.examples.at(0).problem;
}

TEST(ChunkProof, TriesEveryPairMirroringLaneAndSpeed) {
    const Findings findings = prove_chunks(rules_with_chunk({row_of(0, {{"bug_swarm", 0}})}));
    EXPECT_TRUE(findings.fair());
    const int alone = 2 * 2;
    const int in_pairs = 2 * 2 * 4;
    EXPECT_EQ(findings.cases, (alone + in_pairs) * 3 * 6);
}

TEST(ChunkProof, TriesOnlyItsSubjectsAndThePairsThatHaveOne) {
    runner::Rulebook rules = rules_with_chunk({row_of(0, {{"bug_swarm", 0}})});
    for (const char* id : {"a", "b", "c"}) {
        rules.catalog.chunks.push_back({.id = id});
    }
    const auto cases_for = [&](std::set<std::string> ids) { return prove_chunks(rules, {.subjects = {ids}}).cases; };
    const int alone = 2 * 3 * 6;
    const int a_pair = 4 * 3 * 6;
    EXPECT_EQ(cases_for({}), 0);
    EXPECT_EQ(cases_for({"suspect"}), alone + (5 * 5 - 4 * 4) * a_pair);
    EXPECT_EQ(cases_for({"suspect", "b"}), 2 * alone + (5 * 5 - 3 * 3) * a_pair);
}

TEST(ChunkProof, TellsOfAChunkThatIsUnfairAloneBeforeItTriesAnyPair) {
    std::vector<std::string> heard;
    const auto found = [&](const Findings& findings) {
        if (!findings.fair()) {
            heard.push_back(findings.examples.at(0).subject);
        }
    };
    const auto progress = [&](int done, int total) {
        heard.push_back(std::to_string(done) + "/" + std::to_string(total));
    };
    prove_chunks(rules_with_chunk({row_of(0, {{"comment_flood", 0}, {"comment_flood", 1}})}),
                 {.progress = progress, .found = found});
    EXPECT_THAT(heard, testing::ElementsAre("suspect", "1/2", "2/2"));
}

TEST(ChunkProof, RejectsAWallAndBlamesOnlyThatChunk) {
    const Findings findings = prove_chunks(rules_with_chunk({row_of(0, {{"comment_flood", 0}, {"comment_flood", 1}})}));
    ASSERT_EQ(findings.examples.size(), 1U);
    EXPECT_EQ(findings.examples[0].subject, "suspect");
}

TEST(ChunkProof, RejectsASlalomThatOnlyPerfectTimingGetsThrough) {
    const runner::Rulebook rules =
        rules_with_chunk({row_of(0, {{"comment_flood", 0}}), row_of(0.4, {{"comment_flood", 1}})});
    const runner::Rulebook slowest = at_steady_speed(rules, 12);
    const Trial trial{2, course_of(slowest.tuning, lay_pair(slowest, {{&rules.catalog.chunks[1]}}), 0)};
    EXPECT_TRUE(way_through(rules.tuning, perfect_reflexes, trial));
    EXPECT_THAT(chunk_problem(rules), HasSubstr("no way through suspect"));
}

TEST(ChunkProof, RejectsChunksThatAreFairAloneButNotTogether) {
    runner::Rulebook rules = rules_with_chunk({row_of(0, {{"pr_backlog_high", 0}})});
    EXPECT_EQ(chunk_problem(rules), "");
    rules.catalog.chunks[1].rows.push_back(row_of(1, {{"comment_flood", 0}}));
    rules.catalog.chunks.push_back({.id = "other", .rows = {row_of(0, {{"comment_flood", 1}})}});
    rules.tuning.spacing_seconds_end = 0.45;
    EXPECT_THAT(chunk_problem(rules), HasSubstr(" then "));

    // Whichever of the two comes first, the one that is being checked is to blame.
    for (const std::string id : {"suspect", "other"}) {
        const Findings findings = prove_chunks(rules, {.subjects = {std::set{id}}});
        ASSERT_EQ(findings.examples.size(), 1U);
        EXPECT_EQ(findings.examples[0].subject, id);
    }
}

TEST(ChunkProof, RejectsAChunkThatCannotFollowItsOwnMirrorImage) {
    runner::Rulebook rules = rules_with_chunk({row_of(0, {{"comment_flood", 0}})});
    rules.tuning.spacing_seconds_end = 0.45;
    EXPECT_THAT(chunk_problem(rules), HasSubstr("suspect (mirrored) then suspect,"));
}

TEST(ChunkProof, MeasuresReactionAsTheTimeInSightLessWhatTheAnswerTakes) {
    // At 38 m/s a hazard shows for 141 ticks. A roll takes effect at once, but may land 6 ticks late.
    runner::Rulebook rules = rules_with_chunk({row_of(0, {{"laser_grid/high", 0}})});
    rules.catalog.chunks[1].rows[0].at = core::Duration(3);
    EXPECT_NEAR(prove_chunks(rules, {Margins::measure}).reaction.ticks, 141 - 7, 2);
}

TEST(BossProof, PassesAPlainPattern) {
    EXPECT_EQ(boss_problem(rules_with_attack("low")), "");
}

TEST(BossProof, RejectsAShotThatGivesTooLittleWarning) {
    runner::Rulebook rules = rules_with_attack("orb");
    sole_attack(rules).speed_scale = 1.3;
    EXPECT_THAT(boss_problem(rules), HasSubstr("ticks of warning"));
}

TEST(BossProof, RejectsAGapThatShiftsAtTheLastMoment) {
    runner::Rulebook rules = rules_with_attack("legacy_wall");
    sole_attack(rules).shift_from = 0.7;
    sole_attack(rules).shift_until = 0.8;
    EXPECT_THAT(boss_problem(rules), HasSubstr("after the surprise"));
}

TEST(BossProof, RejectsHeadsThatWallOffEveryLane) {
    runner::Rulebook rules = rules_with_attack("three_heads");
    sole_attack(rules).projectile = support::hazard_index(rules.catalog, "projectile/slab");
    sole_attack(rules).stagger = core::Duration(0.05);
    EXPECT_THAT(boss_problem(rules), HasSubstr("no way through"));
}

TEST(BossProof, RejectsBeatsThatFollowTooClosely) {
    runner::Rulebook rules = rules_with_attack("legacy_wall");
    rules.tuning.boss_contact_spacing = core::Duration(0.1);
    rules.tuning.boss_attack_interval_min = 0.2;
    rules.catalog.bosses[0].phases[0].attack_interval = 0.2;
    EXPECT_THAT(boss_problem(rules), HasSubstr(" then "));
}

TEST(BossProof, RejectsAToolThatCannotBeReached) {
    runner::Rulebook rules = rules_with_attack("orb");
    rules.catalog.tools[0].height = 4.5;
    EXPECT_THAT(boss_problem(rules), HasSubstr("that collects " + rules.catalog.tools[0].kind));
}

TEST(RunProof, TheHumanAutopilotIsNeverHitInTwelveStages) {
    const RunFindings runs = prove_runs(support::shipped_rules(), 1, 60, 12);
    EXPECT_TRUE(runs.findings.fair()) << runs.findings.examples.at(0).problem;
    EXPECT_EQ(runs.bosses_defeated + runs.bosses_escaped, 60 * 12);
    EXPECT_GT(runs.bosses_defeated, 60 * 9);
    EXPECT_GT(runs.endings_in_the_air, 0);
}

TEST(RunProof, ReportsTheSeedOfAHit) {
    const RunFindings runs =
        prove_runs(rules_with_chunk({row_of(0, {{"comment_flood", 0}, {"comment_flood", 1}})}), 7, 1, 1);
    ASSERT_FALSE(runs.findings.fair());
    EXPECT_THAT(runs.findings.examples[0].problem, HasSubstr("seed 7 was hit by comment_flood"));
}

}  // namespace
}  // namespace referee
