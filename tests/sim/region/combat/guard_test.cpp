#include <gtest/gtest.h>

#include "sim/region/combat/arena.hpp"
#include "sim/region/region.hpp"

namespace region::sample {
namespace {

/// Hoppy with two plums and a wound of 6, and perhaps a beast close by.
struct Picnic {
    explicit Picnic(bool beast) : content(content_with(beast)) {}

    static WorldContent content_with(bool beast) {
        WorldContent made;
        made.items["plum"] = {.id = "plum", .kind = ItemKind::food, .heals = 4};
        if (beast) {
            made.creatures["beast"] = creature(Tactic::melee, {0, 4});
        }
        return made;
    }

    void play(core::Ticks ticks, const Controls& controls = {}) {
        for (; ticks > 0; --ticks) {
            region.step(controls, events);
        }
    }

    WorldContent content;
    Progress progress{.items = {{"plum", 2}}, .visits = {{"paddock", {.wounds = 6}}}};
    Events events;
    Story story{content, progress};
    Region region{paddock_land(), story, events};
};

}  // namespace

// A block of 2 costs 30 × (1 + 2) = 90 of 300.
TEST(Guard, IsUsedUpByThreeBlocksAndBrokenByTheFourth) {
    Arena arena;
    arena.play(20, {.block = true});
    for (const float left : {0.7f, 0.4f, 0.1f}) {
        arena.hit_hero(2);
        arena.play(120, {.block = true});
        EXPECT_FLOAT_EQ(arena.hero.guard(), left);
    }
    EXPECT_EQ(arena.hero.health(), 12);
    arena.hit_hero(2);
    EXPECT_EQ(arena.blows().back().defence, Defence::broken);
    EXPECT_EQ(arena.hero.health(), 11);
    arena.play(fight::guard_broken - 1, {.block = true, .dodge = true});
    arena.hit_hero(2);
    EXPECT_EQ(arena.hero.health(), 9);
}

TEST(Guard, IsNotUsedByAParryAndIsByABlowThatDoesNoDamage) {
    Arena arena;
    arena.play(2, {.block = true});
    arena.hit_hero(5);
    EXPECT_EQ(arena.hero.guard(), 1);
    arena.play(20, {.block = true});
    arena.hit_hero(0);
    EXPECT_FLOAT_EQ(arena.hero.guard(), 0.9f);
}

TEST(Guard, ReturnsOnceTheLidHasBeenDownForASecond) {
    Arena arena;
    arena.play(20, {.block = true});
    arena.hit_hero(2);
    arena.play(fight::guard_rest - 1);
    EXPECT_FLOAT_EQ(arena.hero.guard(), 0.7f);
    arena.play(2 + 90 / fight::guard_return);
    EXPECT_EQ(arena.hero.guard(), 1);
}

TEST(Guard, CanBeJumpedOutOf) {
    Arena arena;
    arena.play(20, {.block = true});
    arena.play(1, {.block = true, .jump = true});
    arena.play(10, {.block = true});
    EXPECT_FALSE(arena.hero.body().grounded);
}

TEST(Meal, HealsOnlyAtItsEnd) {
    Picnic picnic(false);
    picnic.play(1, {.eat = true});
    picnic.play(fight::meal, {.attack = true, .eat = true});
    EXPECT_EQ(picnic.region.hero().act(), Hero::Act::eating);
    EXPECT_EQ(picnic.region.hero().health(), 6);
    picnic.play(1);
    EXPECT_EQ(picnic.region.hero().health(), 10);
    EXPECT_EQ(picnic.progress.items.at("plum"), 1);
}

TEST(Meal, IsEndedByAHitWithTheFoodKeptEvenFromTheSatchel) {
    Picnic picnic(true);
    for (int tick = 0; tick < 300 && picnic.region.monster_system().warnings().empty(); ++tick) {
        picnic.play(1);
    }
    picnic.region.use(picnic.content.items.at("plum"), picnic.events);
    picnic.play(fight::meal + 10);
    EXPECT_EQ(events_of<MealBegun>(picnic.events).size(), 1U);
    EXPECT_EQ(picnic.region.hero().health(), 5);
    EXPECT_EQ(picnic.progress.items.at("plum"), 2);
}

TEST(Meal, FromTheSatchelTakesNoTimeOutsideAFight) {
    Picnic picnic(false);
    picnic.region.use(picnic.content.items.at("plum"), picnic.events);
    EXPECT_EQ(picnic.region.hero().health(), 10);
}

}  // namespace region::sample
