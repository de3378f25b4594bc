#include <gmock/gmock.h>

#include <map>
#include <set>

#include "support/shipped_rules.hpp"

namespace content {
namespace {

using runner::DodgeHint;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::Ge;
using testing::Pair;
using testing::UnorderedElementsAre;

const runner::Catalog& shipped() {
    return support::shipped_rules().catalog;
}

struct Hitbox {
    std::string_view id;
    int lanes;
    double width;
    double depth;
    double bottom;
    double top;
    DodgeHint hint;
};

constexpr std::array designed_hitboxes{
    Hitbox{"pr_backlog_low", 3, 5.6, 1.2, 0, 1.0, DodgeHint::jump},
    Hitbox{"pr_backlog_high", 3, 5.6, 1.2, 1.1, 2.9, DodgeHint::roll},
    Hitbox{"bug_swarm", 1, 1.6, 1.2, 0, 0.9, DodgeHint::jump_or_lane},
    Hitbox{"merge_conflict", 2, 3.6, 1.2, 0, 1.0, DodgeHint::jump_or_lane},
    Hitbox{"deprecated_pit/full", 3, 5.6, 3.0, -0.2, 0.2, DodgeHint::jump},
    Hitbox{"deprecated_pit/two_lane", 2, 3.6, 3.0, -0.2, 0.2, DodgeHint::jump_or_lane},
    Hitbox{"laser_grid/ground", 3, 5.6, 1.2, 0.1, 0.5, DodgeHint::jump},
    Hitbox{"laser_grid/mid", 3, 5.6, 1.2, 1.0, 1.3, DodgeHint::roll_or_jump},
    Hitbox{"laser_grid/high", 3, 5.6, 1.2, 1.1, 1.5, DodgeHint::roll},
    Hitbox{"laser_grid/timed", 3, 5.6, 1.2, 0.1, 1.5, DodgeHint::timed},
    Hitbox{"comment_flood", 2, 3.6, 1.2, 0, 4.0, DodgeHint::lane},
    Hitbox{"build_shockwave", 3, 5.6, 1.2, 0, 0.5, DodgeHint::jump},
    Hitbox{"projectile/orb", 1, 1.6, 1.2, 0, 0.9, DodgeHint::jump_or_lane},
    Hitbox{"projectile/low", 3, 5.6, 1.2, 0, 0.9, DodgeHint::jump},
    Hitbox{"projectile/high", 3, 5.6, 1.2, 1.1, 1.5, DodgeHint::roll},
    Hitbox{"projectile/wide", 2, 3.6, 1.2, 0, 1.0, DodgeHint::lane},
    Hitbox{"projectile/scatter", 1, 1.6, 1.2, 0, 0.7, DodgeHint::jump_or_lane},
    Hitbox{"projectile/sweep", 1, 1.6, 1.2, 0, 0.6, DodgeHint::jump_or_lane},
    Hitbox{"projectile/force_push", 2, 3.6, 1.2, 0, 1.0, DodgeHint::lane},
    Hitbox{"projectile/slab", 1, 1.8, 1.2, 0, 2.4, DodgeHint::lane},
    Hitbox{"projectile/quake", 3, 5.6, 1.2, 0, 0.5, DodgeHint::jump},
    Hitbox{"projectile/debris", 1, 1.6, 1.2, 0, 0.8, DodgeHint::jump_or_lane},
};

std::vector<std::string> accepted_by(const runner::BossPhaseDef& phase) {
    std::vector<std::string> kinds;
    kinds.reserve(phase.accepted_tools.size());
    for (const int tool : phase.accepted_tools) {
        kinds.push_back(shipped().tools.at(tool).kind);
    }
    return kinds;
}

TEST(ShippedContent, GivesEveryHazardItsDesignedHitbox) {
    for (const Hitbox& box : designed_hitboxes) {
        const runner::HazardDef& hazard = shipped().hazards.at(support::hazard_index(shipped(), box.id));
        EXPECT_THAT(std::tie(hazard.lane_span, hazard.width, hazard.depth, hazard.bottom, hazard.top, hazard.hint),
                    FieldsAre(box.lanes, box.width, box.depth, box.bottom, box.top, box.hint))
            << box.id;
    }
}

TEST(ShippedContent, CyclesTheTimedLaserThroughGroundOffHighOff) {
    std::vector<std::tuple<std::string, int, bool, double>> states;
    for (const auto& state : shipped().hazards.at(support::hazard_index(shipped(), "laser_grid/timed")).cycle) {
        states.emplace_back(state.name, state.length.ticks, state.on, state.top);
    }
    EXPECT_THAT(states, ElementsAre(FieldsAre("ground", 72, true, 0.5), FieldsAre("off", 18, false, 0),
                                    FieldsAre("high", 72, true, 1.5), FieldsAre("off", 18, false, 0)));
}

TEST(ShippedContent, WeighsTheSixPowerUps) {
    std::map<std::string_view, double> weights;
    for (const runner::PowerUpDef& power_up : shipped().power_ups) {
        weights[runner::name_of(power_up.kind)] = power_up.weight;
    }
    EXPECT_THAT(weights, ElementsAre(Pair("approve_shield", 25), Pair("auto_fix", 10), Pair("code_review", 25),
                                     Pair("lgtm", 10), Pair("nitro", 15), Pair("super_jump", 15)));
}

TEST(ShippedContent, HasADozenChunksInEveryTierAndUsesEveryTrackHazard) {
    std::array<int, runner::tier_count> in_tier{};
    std::set<int> placed;
    for (const runner::ChunkDef& chunk : shipped().chunks) {
        in_tier.at(chunk.tier - 1) += chunk.breather() ? 0 : 1;
        for (const runner::ChunkRow& row : chunk.rows) {
            for (const runner::RowHazard& hazard : row.hazards) {
                placed.insert(hazard.hazard);
            }
        }
    }
    EXPECT_THAT(in_tier, testing::Each(Ge(12)));
    EXPECT_EQ(placed.size(), 12);
}

TEST(ShippedContent, MeetsTheSwarmThenTheHydraThenTheMonolith) {
    std::vector<std::tuple<std::string, int, double, double>> bosses;
    for (const runner::BossDef& boss : shipped().bosses) {
        bosses.emplace_back(boss.kind, boss.hp, boss.projectile_speed, boss.tool_interval);
    }
    EXPECT_THAT(bosses, ElementsAre(FieldsAre("flaky_test_swarm", 100, 26, 2.6),
                                    FieldsAre("merge_conflict_hydra", 140, 28, 2.3),
                                    FieldsAre("legacy_monolith", 180, 30, 2.0)));
}

TEST(ShippedContent, LetsAPhaseAcceptEveryToolUnlessItNamesSome) {
    const auto& hydra = shipped().bosses.at(1).phases;
    const auto& monolith = shipped().bosses.at(2).phases;
    EXPECT_THAT(accepted_by(hydra[0]),
                UnorderedElementsAre("review_comment", "lint_rule", "unit_test", "auto_fix_patch"));
    EXPECT_THAT(accepted_by(hydra[1]), ElementsAre("unit_test", "lint_rule"));
    EXPECT_THAT(accepted_by(monolith[1]), ElementsAre("auto_fix_patch", "review_comment"));
    EXPECT_THAT(accepted_by(monolith[2]), ElementsAre("unit_test"));
}

TEST(ShippedContent, EndsTheHydrasFourHeadsWithAForcePush) {
    const runner::AttackDef& volley = shipped().attacks.at(shipped().bosses.at(1).phases[1].beats.front());
    EXPECT_EQ(volley.count, 3);
    EXPECT_EQ(volley.stagger.ticks, 15);
    EXPECT_EQ(shipped().attacks.at(volley.finisher).signature, runner::Signature::force_push);
}

}  // namespace
}  // namespace content
