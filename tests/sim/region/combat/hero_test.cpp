#include <gtest/gtest.h>

#include "sim/region/combat/arena.hpp"
#include "sim/region/combat/lock_on.hpp"

namespace region::sample {

TEST(Hero, RunsAtSixMetresASecondAndSprintsAtNine) {
    Arena arena;
    arena.play(30, {.move = {0, 1}});
    EXPECT_NEAR(arena.hero.body().velocity.z, 6, 0.01);
    arena.play(30, {.move = {0, 1}, .sprint = true});
    EXPECT_NEAR(arena.hero.body().velocity.z, 9, 0.01);
}

TEST(Hero, AnnouncesAJumpOnceHoweverOftenItIsPressedInTheAir) {
    Arena arena;
    arena.play(20, {.jump = true});
    EXPECT_GT(arena.hero.body().position.y, 1);
    arena.play(60);
    EXPECT_EQ(events_of<HeroJumped>(arena.events).size(), 1U);
}

TEST(Hero, ChainsThreeSwingsFromEarlyPressesAndEndsOnAHeavierOne) {
    Arena arena;
    for (const core::Ticks wait : {4, 14, 60}) {
        arena.play(1, {.attack = true});
        arena.play(wait);
    }
    ASSERT_EQ(arena.swings().size(), 3U);
    EXPECT_EQ(arena.swings()[1].combo, 1);
    EXPECT_EQ(arena.swings()[2].combo, 2);
    EXPECT_EQ(arena.swings()[2].blow.damage, 2 * arena.swings()[0].blow.damage);
}

TEST(Hero, BeginsTheComboAgainAfterAPause) {
    Arena arena;
    for (int press = 0; press < 2; ++press) {
        arena.play(1, {.attack = true});
        arena.play(40);
    }
    ASSERT_EQ(arena.swings().size(), 2U);
    EXPECT_EQ(arena.swings()[1].combo, 0);
}

TEST(Hero, IsSafeEarlyInARollAndNotAtItsEnd) {
    Arena arena;
    arena.play(1, {.dodge = true});
    arena.play(fight::roll_safety - 1);
    arena.hit_hero();
    arena.play(1);
    arena.hit_hero();
    ASSERT_EQ(arena.blows().size(), 2U);
    EXPECT_EQ(arena.blows()[0].defence, Defence::dodged);
    EXPECT_EQ(arena.blows()[1].defence, Defence::none);
    EXPECT_EQ(arena.hero.health(), 10);
}

TEST(Hero, ParriesAsTheLidGoesUpThenBlocksAndOnlyInFront) {
    Arena arena;
    arena.play(fight::parry, {.block = true});
    arena.hit_hero();
    arena.play(1, {.block = true});
    arena.hit_hero();
    EXPECT_EQ(arena.hero.health(), 12);
    arena.hit_hero(2, {0, 1});
    ASSERT_EQ(arena.blows().size(), 3U);
    EXPECT_EQ(arena.blows()[0].defence, Defence::parried);
    EXPECT_EQ(arena.blows()[1].defence, Defence::blocked);
    EXPECT_EQ(arena.blows()[2].defence, Defence::none);
}

TEST(Hero, DoesNotParryByDrummingOnBlock) {
    Arena arena;
    for (int press = 0; press < 6; ++press) {
        arena.play(15);
        arena.play(1, {.block = true});
    }
    arena.hit_hero(3);
    EXPECT_EQ(arena.blows().at(0).defence, Defence::blocked);
    EXPECT_EQ(arena.hero.health(), 11);
}

TEST(Hero, IsKnockedAwayFromABlowAndSparedAnotherForAMoment) {
    Arena arena;
    arena.hit_hero();
    arena.play(fight::mercy - 1);
    arena.hit_hero();
    EXPECT_EQ(arena.hero.health(), 10);
    EXPECT_GT(arena.place().y, 0.3);
    arena.play(1);
    arena.hit_hero();
    EXPECT_EQ(arena.hero.health(), 8);
}

TEST(Hero, CannotRunOrRollThroughABystander) {
    Arena arena;
    arena.bystanders = {paddock_land().on_ground({0.05, 3})};
    for (int tick = 0; tick < 90; ++tick) {
        arena.play(1, {.move = {0, 1}, .sprint = true, .dodge = tick == 15});
        ASSERT_GT(ground_distance(arena.hero.body().position, arena.bystanders[0]), 0.7);
    }
}

TEST(Hero, GainsFromGearAndHealsNoFurtherThanWhole) {
    Arena arena;
    arena.content.items["charm"] = {.id = "charm", .kind = ItemKind::gear, .extra_health = 4, .extra_damage = 1};
    arena.progress.items = {{"charm", 1}, {"long_gone", 1}};
    arena.play(10, {.attack = true});
    EXPECT_EQ(arena.swings().at(0).blow.damage, 3);
    arena.hit_hero(5);
    arena.hero.heal(3, arena.events);
    EXPECT_EQ(arena.hero.health(), 14);
    arena.hero.heal(30, arena.events);
    EXPECT_EQ(arena.hero.health(), 16);
}

TEST(Hero, AsksToBeWokenOnceADefeatHasRunItsTime) {
    Arena arena({}, {.at = {0, 20}});
    arena.hit_hero(99);
    arena.play(fight::fallen - 1, {.attack = true});
    EXPECT_EQ(arena.hero.act(), Hero::Act::fallen);
    EXPECT_EQ(arena.hero.health(), 0);
    ASSERT_TRUE(arena.hero.step({}, {}, arena.events).wakes);
    arena.hero.wake_at(vec3(0), 0, arena.events);
    EXPECT_EQ(arena.hero.health(), 12);
    EXPECT_LT(glm::length(arena.place()), 0.1);
}

TEST(Hero, ResumesWounded) {
    const Arena wounded({}, {.at = {0, 20}, .wounds = 11});
    EXPECT_EQ(wounded.hero.health(), 1);
    EXPECT_NEAR(wounded.place().y, 20, 0.1);
}

TEST(LockOn, TakesTheNearestUnlessTheStickOrAnAttackSaysOtherwise) {
    const Positions positions{.foes = {{.id = 1, .position = {2, 0, 0}, .hostile = true},
                                       {.id = 2, .position = {-2.5, 0, 0}, .hostile = true},
                                       {.id = 3, .position = {0, 0, 9}, .hostile = true, .attacking = true}}};
    EXPECT_EQ(choose_target(positions, {}, {})->id, 1);
    EXPECT_EQ(choose_target(positions, {}, 2)->id, 2);
    EXPECT_EQ(choose_target(positions, {.move = {-1, 0}}, 1)->id, 2);
    EXPECT_EQ(choose_target(positions, {.block = true}, 1)->id, 3);
}

TEST(LockOn, TurnsASwingOntoAMonsterBehind) {
    Arena arena({creature(Tactic::melee, {0, 2})});
    arena.play(1, {.attack = true});
    arena.play(10);
    EXPECT_EQ(arena.monster().health, 38);
}

}  // namespace region::sample
