#include <bit>
#include <set>

#include "sim/runner/boss/escalation.hpp"
#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

constexpr int swarm = 0;
constexpr int hydra = 1;
constexpr int monolith = 2;

/// Every way that a boss in its first phase can deal the beat at a player in lane `aim`.
std::vector<Volley> options(int boss, std::string_view id, int aim = 1, int cycle = 0) {
    const Rulebook& rules = shipped_rules();
    const AttackDef& beat = rules.catalog.attacks[support::attack_index(rules.catalog, id)];
    const Tempo tempo = boss_tempo(rules.tuning, rules.catalog.bosses[boss], 1, cycle);
    std::vector<Volley> volleys(option_count(rules, beat));
    for (int option = 0; option < std::ssize(volleys); ++option) {
        volleys[option] = plan_volley(rules, tempo, beat, option, aim);
    }
    return volleys;
}

std::set<LaneMask> impacts(int boss, std::string_view id, int aim) {
    std::set<LaneMask> masks;
    for (const Volley& volley : options(boss, id, aim)) {
        masks.insert(volley.front().impact_mask);
    }
    return masks;
}

TEST(PlainShots, AimAtThePlayersLane) {
    for (int aim = 0; aim < 3; ++aim) {
        EXPECT_EQ(impacts(swarm, "orb", aim), std::set{1 << aim});
        EXPECT_EQ(impacts(swarm, "low", aim), std::set{0b111});
        EXPECT_EQ(impacts(swarm, "high", aim), std::set{0b111});
    }
    EXPECT_EQ(impacts(swarm, "wide", 0), std::set{0b011});
    EXPECT_EQ(impacts(swarm, "wide", 1), (std::set{0b011, 0b110}));
    EXPECT_EQ(impacts(swarm, "wide", 2), std::set{0b110});
}

TEST(PlainShots, FlyFromTheBossAtASteadySpeed) {
    const Attack orb = options(swarm, "orb").front().front();
    EXPECT_EQ(orb.telegraph, 54);
    EXPECT_EQ(orb.shots.front().position_at(0.5).z, -1);
    // It is level with Hoppy from 13 m to 15 m of flight, at 26 m/s.
    EXPECT_EQ(orb.enter, 54 + 30);
    EXPECT_EQ(orb.exit, 54 + 34);
    EXPECT_TRUE(orb.jumpable(Tuning{}));
    EXPECT_TRUE(options(swarm, "high").front().front().rollable(Tuning{}));
}

TEST(Flaky, ShowsTwoLanesFor27TicksAndFiresDownEitherAtLeast36Later) {
    for (const int cycle : {0, 6}) {
        for (const Volley& volley : options(swarm, "flaky", 0, cycle)) {
            const Attack& attack = volley.front();
            EXPECT_EQ(std::popcount(static_cast<unsigned>(attack.telegraph_mask)), 2);
            EXPECT_EQ(attack.mask & attack.telegraph_mask, attack.impact_mask);
            EXPECT_EQ(attack.commit_at, 27);
            EXPECT_EQ(attack.telegraph, 27 + 36);
        }
    }
    EXPECT_EQ(impacts(swarm, "flaky", 0), (std::set{0b001, 0b010, 0b100}));
}

TEST(Scatter, LeavesTheMiddleAtTenMetresAndIsInTheOuterLanesNineTicksLater) {
    const Attack attack = options(swarm, "scatter").front().front();
    EXPECT_EQ(attack.telegraph_mask, 0b010);
    EXPECT_EQ(attack.impact_mask, 0b101);
    ASSERT_EQ(attack.shots.size(), 2);
    const double split = 4.0 / 13;
    for (const Shot& shot : attack.shots) {
        EXPECT_EQ(shot.speed, 13);
        EXPECT_NEAR(shot.position_at(split).x, 0, 1e-9);
        EXPECT_NEAR(shot.position_at(split + 0.075).x, shot.twin ? 1 : -1, 1e-9);
        EXPECT_NEAR(shot.position_at(split + 0.15).x, shot.twin ? 2 : -2, 1e-9);
    }
}

TEST(Branching, AnnouncesThreeHeadsAtOnceInAnyOrderOfLanes15TicksApart) {
    std::set<std::vector<LaneMask>> orders;
    for (const Volley& volley : options(hydra, "three_heads")) {
        ASSERT_EQ(volley.size(), 3);
        for (int head = 0; head < 3; ++head) {
            EXPECT_EQ(volley[head].telegraph, 51 + 15 * head);
            EXPECT_EQ(volley[head].shape().variant, "orb");
        }
        EXPECT_EQ(volley[0].mask | volley[1].mask | volley[2].mask, 0b111);
        orders.insert({volley[0].mask, volley[1].mask, volley[2].mask});
    }
    EXPECT_EQ(orders.size(), 6);
}

TEST(ForcePush, IsTheFourthHeadWithALongerWarning) {
    const std::vector<Volley> volleys = options(hydra, "four_heads");
    ASSERT_FALSE(volleys.empty());
    for (const Volley& volley : volleys) {
        ASSERT_EQ(volley.size(), 4);
        EXPECT_EQ(volley[3].signature, Signature::force_push);
        EXPECT_EQ(volley[3].telegraph, 82 + 3 * 15);  // 0.85 s * 1.6
        EXPECT_TRUE(volley[3].impact_mask == 0b011 || volley[3].impact_mask == 0b110);
    }
}

TEST(ForcePush, FliesAt36Point4AndIsCappedAt44FromTheFourthRound) {
    const auto speed = [](int cycle) { return options(hydra, "four_heads", 1, cycle)[0][3].shots.front().speed; };
    EXPECT_DOUBLE_EQ(speed(0), 36.4);
    EXPECT_LT(speed(2), 44);
    EXPECT_EQ(speed(3), 44);
    EXPECT_EQ(speed(9), 44);
}

TEST(Sweep, CrossesFromOneOuterLaneToTheOtherAndSettlesSixMetresOut) {
    EXPECT_EQ(impacts(hydra, "sweep", 1), (std::set{0b001, 0b100}));
    for (const Volley& volley : options(hydra, "sweep")) {
        const Attack& attack = volley.front();
        const Shot& shot = attack.shots.front();
        EXPECT_EQ(attack.telegraph_mask, 0b111);
        EXPECT_EQ(attack.mask | attack.impact_mask, 0b101);
        EXPECT_DOUBLE_EQ(shot.speed, 15.4);
        EXPECT_NEAR(shot.position_at(4 / 15.4).x, 0, 1e-9);
        EXPECT_NEAR(shot.position_at(8 / 15.4).x, -shot.position_at(0).x, 1e-9);
    }
}

TEST(LegacyWall, MovesItsOneGapToTheNextLaneBetween15And27TicksAfterFiring) {
    const Tuning tuning;
    std::set<std::pair<LaneMask, LaneMask>> moves;
    for (const Volley& volley : options(monolith, "legacy_wall")) {
        const Attack& wall = volley.front();
        const auto slabs = [&](double t) {
            return wall.shots[0].lane_mask_at(t, tuning) | wall.shots[1].lane_mask_at(t, tuning);
        };
        EXPECT_EQ(wall.shots.front().speed, 12);
        EXPECT_EQ(slabs(0.25), wall.telegraph_mask);
        EXPECT_EQ(slabs(0.35), 0b111);
        EXPECT_EQ(slabs(0.45), wall.impact_mask);
        EXPECT_FALSE(wall.jumpable(tuning) || wall.rollable(tuning));
        moves.emplace(~wall.mask & 0b111, ~wall.impact_mask & 0b111);
    }
    EXPECT_EQ(moves, (std::set<std::pair<LaneMask, LaneMask>>{{1, 2}, {2, 1}, {2, 4}, {4, 2}}));
}

TEST(Quake, CoversTheFloorAndCanOnlyBeJumped) {
    const Attack quake = options(monolith, "quake").front().front();
    EXPECT_EQ(quake.impact_mask, 0b111);
    EXPECT_TRUE(quake.jumpable(Tuning{}));
    EXPECT_FALSE(quake.rollable(Tuning{}));
}

TEST(Debris, FallsFourMetresIn15TicksOntoOneLaneOrTwo) {
    EXPECT_EQ(impacts(monolith, "debris", 2), std::set{0b100});
    EXPECT_EQ(impacts(monolith, "double_debris", 2), (std::set{0b101, 0b110}));
    const Shot shot = options(monolith, "debris").front().front().shots.front();
    EXPECT_DOUBLE_EQ(shot.speed, 16.5);
    EXPECT_EQ(shot.box_at(0).min.y, 4);
    EXPECT_EQ(shot.box_at(0.125).min.y, 3);
    EXPECT_EQ(shot.box_at(0.25).min.y, 0);
    EXPECT_EQ(shot.box_at(1).max.y, 0.8);
}

}  // namespace
}  // namespace runner
