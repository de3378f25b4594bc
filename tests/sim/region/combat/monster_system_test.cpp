#include <gtest/gtest.h>

#include <set>

#include "sim/region/combat/arena.hpp"
#include "support/shipped_rules.hpp"

namespace region::sample {

class EveryTactic : public testing::TestWithParam<Tactic> {};
INSTANTIATE_TEST_SUITE_P(Monsters, EveryTactic,
                         testing::Values(Tactic::melee, Tactic::ranged, Tactic::swarm, Tactic::charger,
                                         Tactic::guardian));

TEST_P(EveryTactic, HurtsWhoeverStandsStillAndIsRolledThrough) {
    Arena still({creature(GetParam(), {0, 8})});
    ASSERT_TRUE(still.play_until([&] { return !still.blows().empty(); }));
    EXPECT_EQ(still.hero.health(), 11);

    Arena rolling({creature(GetParam(), {0, 8})});
    ASSERT_TRUE(rolling.play_until_blow_in(6));
    rolling.play(1, {.move = {1, 0}, .dodge = true});
    rolling.play(fight::roll);
    EXPECT_EQ(rolling.hero.health(), 12);
}

TEST_P(EveryTactic, IsStaggeredByAParry) {
    Arena arena({creature(GetParam(), {0, 8})});
    ASSERT_TRUE(arena.play_until_blow_in(6));
    arena.play(40, {.block = true});
    EXPECT_EQ(arena.blows().at(0).defence, Defence::parried);
    EXPECT_EQ(arena.monster().act, Monster::Act::staggered);
    EXPECT_EQ(arena.monster().health, GetParam() == Tactic::ranged ? 34 : 40);
}

TEST_P(EveryTactic, LandsOnlyOnGroundThatHasBeenMarkedForHalfASecond) {
    CreatureDef hasty = creature(GetParam(), {0, 6}, 3);
    hasty.windup = 0.1f;
    Arena arena({hasty});
    core::Random random(3);
    Controls controls;
    for (int tick = 0; tick < 2400; ++tick) {
        const std::vector<Warning> marked = arena.monster_system.warnings();
        const vec3 stood = arena.hero.body().position;
        const std::size_t blows = arena.blows().size();
        if (tick % 40 == 0) {
            controls.move = random.chance(0.6) ? vec2(0) : way_between(arena.place(), any_place(random, 6));
        }
        arena.play(1, controls);
        arena.hero.heal(12, arena.events);
        const auto fair = [&](const Warning& warning) {
            const bool covered = warning.covers(stood) || warning.covers(arena.hero.body().position);
            return warning.monster == arena.blows().back().monster && warning.left <= 1 && warning.length >= 30 &&
                   covered;
        };
        ASSERT_TRUE(arena.blows().size() == blows || std::ranges::any_of(marked, fair)) << "tick " << tick;
    }
    EXPECT_GE(arena.blows().size(), 3U);
}

TEST_P(EveryTactic, TakesTurnsAndMovesAsItsVelocitySays) {
    Arena arena({creature(GetParam(), {0, 6}, 4)});
    const auto attacking = [](const Monster& monster) {
        return monster.act == Monster::Act::winding_up || monster.act == Monster::Act::striking;
    };
    for (int tick = 0; tick < 900; ++tick) {
        const vec3 before = arena.monster().body.position;
        arena.play(1);
        arena.hero.heal(12, arena.events);
        const physics::CharacterState& body = arena.monster().body;
        ASSERT_LT(glm::distance(before + body.velocity / 60.0f, body.position), 1e-4);
        ASSERT_LE(std::ranges::count_if(arena.monster_system.monsters(), attacking),
                  GetParam() == Tactic::swarm ? 1 : 2);
    }
    std::set<int> attackers;
    for (const MonsterWoundUp& windup : arena.windups()) {
        attackers.insert(windup.monster);
    }
    EXPECT_EQ(attackers.size(), 4U);
}

TEST(MonsterSystem, AWindUpHoldsItsAimAndIsNotStoppedByTheSword) {
    Arena arena({creature(Tactic::melee, {0, 6})});
    ASSERT_TRUE(arena.play_until([&] { return !arena.windups().empty(); }));
    const Warning first = arena.monster_system.warnings().at(0);
    arena.play(1, {.attack = true});
    arena.play(24);
    EXPECT_EQ(arena.monster().health, 38);
    arena.play(10, {.move = {1, 0}});
    EXPECT_EQ(arena.monster_system.warnings().at(0).blow.yaw, first.blow.yaw);
    EXPECT_EQ(arena.monster().body.position, first.blow.origin);
}

TEST(MonsterSystem, AThrowerBacksAwayToItsDistance) {
    Arena arena({creature(Tactic::ranged, {0, 2})});
    EXPECT_TRUE(arena.play_until([&] { return arena.gap() > 6; }, {.block = true}));
}

TEST(MonsterSystem, AChargeIsStunnedByAWallAndPullsUpShortOfWater) {
    const auto act_after_charge = [](vec2 hero, vec2 den, vec2 aside) {
        Arena arena({creature(Tactic::charger, den)}, {.at = hero});
        arena.play_until([&] { return !arena.windups().empty(); });
        arena.play_until([&] { return arena.monster_system.warnings().empty(); }, {.move = aside});
        return arena.monster().act;
    };
    EXPECT_EQ(act_after_charge({0, -18}, {0, -10}, {1, 0}), Monster::Act::staggered);
    EXPECT_EQ(act_after_charge({14, 0}, {6, 0}, {0, 1}), Monster::Act::recovering);
}

TEST(MonsterSystem, AGuardianTakesItsAttacksByTurnsAndThrowsThreeOnceHalfBeaten) {
    Arena arena({creature(Tactic::guardian, {0, 6})});
    const auto next_attack = [&] {
        const std::size_t before = arena.windups().size();
        arena.play_until([&] { return arena.windups().size() > before; });
        return arena.monster().attack.kind;
    };
    for (const AttackKind expected : {AttackKind::swipe, AttackKind::missile, AttackKind::charge}) {
        EXPECT_EQ(next_attack(), expected);
    }
    arena.bite(arena.monster(), 19);
    EXPECT_FALSE(arena.monster().enraged);
    arena.bite(arena.monster(), 1);
    EXPECT_EQ(next_attack(), AttackKind::swipe);
    EXPECT_EQ(next_attack(), AttackKind::missile);
    EXPECT_EQ(arena.monster_system.warnings().size(), 3U);
}

TEST(MonsterSystem, AMonsterSeesNothingThroughAWallButComesRoundItOnceHurt) {
    Arena arena({creature(Tactic::melee, {0, -24})}, {.at = {0, -16}});
    arena.play(120);
    EXPECT_EQ(arena.monster().act, Monster::Act::idle);
    arena.bite(arena.monster(), 1);
    EXPECT_TRUE(arena.play_until([&] { return !arena.blows().empty(); }));
}

TEST(Cover, IsAWallAndNeitherAFenceNorALampPost) {
    const auto covered_by = [](float width, float height) {
        physics::Geometry geometry;
        geometry.add_box({-width / 2, 0, -0.1f}, {width / 2, height, 0.1f});
        return walled_off(physics::World(geometry), {0, 0, -1}, {0, 0, 1});
    };
    EXPECT_TRUE(covered_by(5, 2.4f));
    EXPECT_FALSE(covered_by(4, 1));
    EXPECT_FALSE(covered_by(0.28f, 3));
}

TEST(Cover, StopsTheSword) {
    Arena arena({creature(Tactic::melee, {0, -21})}, {.at = {0, -19.2f}});
    arena.play(1, {.attack = true});
    arena.play(10);
    ASSERT_TRUE(lands_on(arena.swings().at(0).blow, arena.monster().body.position, arena.monster().record->radius));
    EXPECT_EQ(arena.monster().health, 40);
}

TEST(Cover, StopsAMonstersBlowFromThatSideAlone) {
    Arena arena({}, {.at = {0, -19.2f}});
    arena.hit_hero(2, {0, -1.8f});
    EXPECT_EQ(arena.hero.health(), 12);
    arena.hit_hero(2, {0, 1.8f});
    EXPECT_EQ(arena.hero.health(), 10);
}

TEST(Cover, IsWalkedRoundByAMonsterThatCanSeeOverIt) {
    CreatureDef giant = creature(Tactic::melee, {0, -21});
    giant.height = 6;
    Arena arena({giant}, {.at = {0, -18.6f}});
    ASSERT_TRUE(arena.play_until([&] { return !arena.blows().empty(); }));
    EXPECT_EQ(arena.windups().size(), 1U);
}

TEST(MonsterSystem, AMonsterGoesRoundAPondDryShod) {
    CreatureDef keen = creature(Tactic::melee, {38, 0});
    keen.aggro = 30;
    keen.leash = 40;
    Arena arena({keen}, {.at = {12, 0}});
    float deepest = 0;
    EXPECT_TRUE(arena.play_until([&] {
        deepest = std::max(deepest, paddock_land().water_depth_at(plan_of(arena.monster().body.position)));
        return !arena.blows().empty();
    }));
    EXPECT_EQ(deepest, 0);
}

TEST(MonsterSystem, AMonsterGivesUpAtItsLeashAndHealsAtHome) {
    Arena arena({creature(Tactic::melee, {0, -6})});
    arena.bite(arena.monster(), 10);
    ASSERT_TRUE(arena.play_until([&] { return arena.place().y > 16; }, {.move = {0, 1}}));
    EXPECT_EQ(arena.monster().act, Monster::Act::returning);
    EXPECT_EQ(arena.monster().health, 30);
    ASSERT_TRUE(arena.play_until([&] { return arena.monster().act == Monster::Act::idle; }));
    EXPECT_EQ(arena.monster().health, 40);
    EXPECT_NEAR(arena.monster().body.position.z, -6, 1.1);
}

TEST(MonsterSystem, AMonsterThatWaitsOutAConversationIsShownAtRestAndThenCarriesOn) {
    Arena arena({creature(Tactic::melee, {0, 9})});
    ASSERT_TRUE(arena.play_until([&] { return glm::length(arena.monster().body.velocity) > 3; }));
    arena.monster_system.wait();
    EXPECT_EQ(arena.monster().body.velocity, vec3(0));
    arena.play(1);
    EXPECT_GT(glm::length(arena.monster().body.velocity), 2.5);
}

TEST(MonsterSystem, AFarMonsterSleeps) {
    Arena arena({creature(Tactic::melee, {0, -30})}, {.at = {0, 30}});
    const vec3 before = arena.monster().body.position;
    arena.play(900);
    EXPECT_EQ(arena.monster().body.position, before);
}

/// Clears the den, and says how many are back after standing at `place` for that long.
std::size_t back_after(Arena& arena, vec2 place, core::Ticks ticks) {
    if (!arena.monster_system.foes().empty()) {
        arena.bite(arena.monster(), 40);
    }
    for (; ticks > 0; --ticks) {
        arena.monster_system.step({.hero = {.position = {place.x, 0, place.y}}}, arena.hero, arena.events);
    }
    return arena.monster_system.foes().size();
}

// A body 1.4 m high is seen from 32 + 16 × 1.4 = 54.4 m.
TEST(Dens, RefillOnlyOnceHoppyHasBeenOutOfSight) {
    Arena arena({creature(Tactic::melee, {0, -30})});
    EXPECT_EQ(back_after(arena, {0, 24}, 2 * fight::respawn), 0U);
    EXPECT_EQ(back_after(arena, {0, 26}, fight::respawn / 2), 0U);
    EXPECT_EQ(back_after(arena, {0, 26}, fight::respawn / 2), 1U);
}

TEST(Dens, RefillSoonerForAQuestThatNeedsThemButNeverInView) {
    for (const Step& step : {Step{.id = "hunt", .kind = StepKind::defeat, .target = "beast", .count = 5},
                             Step{.id = "hunt", .kind = StepKind::collect, .target = "pelt"},
                             Step{.id = "hunt", .kind = StepKind::deliver, .target = "ann", .item = "pelt"}}) {
        CreatureDef furry = creature(Tactic::melee, {0, -30});
        furry.drops = {{"pelt", 1}};
        Arena arena({furry});
        arena.content.quests["cull"] = {.id = "cull", .steps = {step}};
        arena.progress.quests["cull"] = {.step = "hunt"};
        EXPECT_EQ(back_after(arena, {0, -24}, 2 * fight::respawn), 0U);
        EXPECT_EQ(back_after(arena, {0, 24}, fight::respawn), 0U);
        EXPECT_EQ(back_after(arena, arena.monster_system.dens().front().retreat(), 10), 1U);
    }
}

TEST(Dens, InALandTooSmallToLoseSightOfThemRefillFromItsEdge) {
    CreatureDef giant = creature(Tactic::melee, {0, 0});
    giant.height = 8;
    Arena arena({giant});
    const vec2 retreat = arena.monster_system.dens().front().retreat();
    EXPECT_TRUE(paddock_land().open_at(retreat));
    EXPECT_EQ(back_after(arena, {0, 30}, 2 * fight::respawn), 0U);
    EXPECT_EQ(back_after(arena, retreat, fight::respawn), 1U);
}

TEST(Dens, OfTheMeadowEachHaveAPlaceToWaitOutOfSight) {
    for (const DenState& den : dens_of(support::shipped_content(), meadow_land())) {
        for (const vec2 home : den.homes()) {
            EXPECT_GT(glm::distance(home, den.retreat()), fight::sight_range(den.creature().height) + 3.9f);
        }
    }
}

TEST(Dens, HoldMonstersOnlyWhileTheirConditionsDo) {
    CreatureDef shy = creature(Tactic::melee, {0, 30}, 2);
    shy.dens[0].when = {{.flag = "dusk"}};
    Arena arena({shy});
    EXPECT_TRUE(arena.monster_system.monsters().empty());
    arena.progress.flags = {"dusk"};
    arena.play(10);
    EXPECT_EQ(arena.monster_system.monsters().size(), 2U);
    arena.progress.flags.clear();
    arena.play(10);
    EXPECT_TRUE(arena.monster_system.monsters().empty());
}

}  // namespace region::sample
