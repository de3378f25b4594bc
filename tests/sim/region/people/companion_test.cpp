#include "sim/region/people/companion.hpp"

#include <gtest/gtest.h>

#include "sim/region/events_of.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/land/sample_land.hpp"

namespace region {
namespace {

/// The companion in the paddock, with a Hoppy who goes wherever the test says.
struct Walkies {
    explicit Walkies(vec2 start = vec2(0))
        : positions{.hero = {.position = land->on_ground(start)}}, dog(*land, start) {}

    /// Every tick it must be dry, out of solids and no faster than a gallop.
    void pass(double seconds, vec2 hero_velocity = vec2(0)) {
        positions.hero.velocity = {hero_velocity.x, 0, hero_velocity.y};
        positions.hero.yaw = hero_velocity == vec2(0) ? positions.hero.yaw : yaw_of(hero_velocity);
        for (core::Ticks tick = 0; tick < core::to_ticks(seconds); ++tick) {
            const vec2 before = place();
            positions.hero.position += positions.hero.velocity / 60.0f;
            dog.step(positions, false, events);
            nearest = std::min(nearest, apart());
            ASSERT_EQ(land->water_depth_at(place()), 0);
            ASSERT_FALSE(sample::in_a_solid(*land, place()));
            ASSERT_LT(glm::distance(before, place()) * 60, 13);
        }
    }

    void ask() { dog.step(positions, true, events); }
    std::size_t remarks() const { return events_of<Remarked>(events).size(); }
    std::vector<CompanionBit> bites() const { return events_of<CompanionBit>(events); }
    vec2 place() const { return plan_of(dog.body().position); }
    float apart() const { return ground_distance(dog.body().position, positions.hero.position); }

    const Land* land = &sample::paddock_land();
    Events events;
    Positions positions;
    Companion dog;
    float nearest = 100;
};

TEST(Companion, KeepsUpBesideASprintAndRestsWhenHoppyDoes) {
    Walkies walk({-40, 25});
    walk.pass(6, {9, 0});
    EXPECT_EQ(walk.dog.mood(), Companion::Mood::following);
    EXPECT_LT(walk.apart(), 2.5);
    EXPECT_NEAR(walk.dog.body().velocity.x, 9, 0.2);
    walk.pass(3);
    EXPECT_EQ(walk.dog.mood(), Companion::Mood::resting);
    EXPECT_EQ(walk.dog.body().velocity, vec3(0));
    EXPECT_LT(walk.apart(), 3.5);
}

TEST(Companion, RunsRoundWaterWallsAndHousesToCatchUp) {
    Walkies walk;
    for (const vec2 place : {vec2(42, 0), vec2(0, -18), vec2(0, -23), vec2(-20, -5), vec2(-20, 5)}) {
        walk.positions.hero.position = walk.land->on_ground(place);
        walk.pass(7);
        EXPECT_LT(walk.apart(), 3);
        EXPECT_TRUE(walk.land->open_between(walk.place(), place));
    }
}

TEST(Companion, WaitsOnTheShoreWhileHoppyWades) {
    Walkies walk;
    walk.pass(3, {5.8f, 0});
    walk.pass(4);
    EXPECT_EQ(walk.dog.mood(), Companion::Mood::resting);
    EXPECT_LT(walk.apart(), 7);
}

TEST(Companion, StepsAsideWhenHoppyWalksAtIt) {
    Walkies walk;
    walk.pass(1);
    walk.pass(2, glm::normalize(walk.place()) * 3.0f);
    EXPECT_GT(walk.nearest, 0.6);
}

TEST(Companion, MovesFromBetweenHoppyAndWhomeverHoppyFaces) {
    Walkies walk;
    walk.pass(1);
    const vec2 way = glm::normalize(walk.place());
    walk.positions.bystanders = {walk.land->on_ground(way * 2.8f)};
    walk.positions.hero.yaw = yaw_of(way);
    walk.pass(2);
    EXPECT_GT(std::abs(glm::dot(walk.place(), vec2(-way.y, way.x))), 0.9);
}

TEST(Companion, AskedWithNoGoalSaysSoAndStays) {
    Walkies walk;
    walk.ask();
    walk.pass(2);
    EXPECT_EQ(walk.remarks(), 1u);
    EXPECT_EQ(walk.dog.mood(), Companion::Mood::resting);
}

TEST(Companion, LeadsAheadWaitsAndCallsAndIsCalledBack) {
    Walkies walk;
    walk.positions.goal = vec2(0, 40);
    walk.ask();
    walk.pass(8);
    EXPECT_EQ(walk.dog.mood(), Companion::Mood::waiting);
    EXPECT_NEAR(walk.place().y, 10, 2);
    EXPECT_NEAR(turn_between(walk.dog.body().yaw, yaw_of(-walk.place())), 0, 0.05);
    EXPECT_EQ(walk.remarks(), 2u);
    walk.ask();
    walk.pass(4);
    EXPECT_LT(walk.apart(), 3);
}

TEST(Companion, BringsAHoppyWhoOnlyFollowsItRoundThePondToTheGoal) {
    Walkies walk;
    walk.positions.goal = vec2(42, 0);
    walk.ask();
    for (int stride = 0; stride < 150 && walk.remarks() < 2; ++stride) {
        walk.pass(0.1, way_between(plan_of(walk.positions.hero.position), walk.place()) * 6.0f);
    }
    EXPECT_EQ(walk.remarks(), 2u);
    EXPECT_LT(glm::distance(plan_of(walk.positions.hero.position), vec2(42, 0)), 7);
}

TEST(Companion, LeadsFromEachSpotOfTheMeadowToTheNext) {
    const Land& land = sample::meadow_land();
    Events events;
    Positions positions{.hero = {.position = land.on_ground(land.find_spot(land.record().start)->at)}};
    Companion dog(land, plan_of(positions.hero.position));
    Walker hoppy(land, {.acceleration = 38, .turn_rate = 16}, plan_of(positions.hero.position), 0);
    for (const Spot& spot : land.record().spots) {
        positions.goal = land.nearest_open(spot.at);
        dog.step(positions, true, events);
        const auto guided = [&] {
            return dog.mood() == Companion::Mood::leading || dog.mood() == Companion::Mood::waiting;
        };
        for (core::Ticks tick = 0; tick < core::to_ticks(90) && guided(); ++tick) {
            hoppy.walk_to(plan_of(dog.body().position), 6, {});
            positions.hero = hoppy.body();
            dog.step(positions, false, events);
        }
        ASSERT_FALSE(guided()) << spot.id;
        EXPECT_LT(glm::distance(hoppy.place(), land.nearest_open(spot.at)), 8) << spot.id;
    }
}

TEST(Companion, GivesUpLeadingAHoppyWhoGoesTheOtherWay) {
    Walkies walk;
    walk.positions.goal = vec2(0, -40);
    walk.ask();
    walk.pass(5, {0, 6});
    walk.pass(4);
    EXPECT_LT(walk.apart(), 3);
}

TEST(Companion, BitesAFoeOnceFromTheSideAndThenOnlyAfterHoppysHits) {
    Walkies walk;
    walk.positions.foes = {{.id = 1, .position = {0, 0, -4}, .radius = 0.5f}};
    walk.pass(3);
    EXPECT_TRUE(walk.bites().empty());
    walk.positions.foes[0].hostile = true;
    walk.pass(10);
    ASSERT_EQ(walk.bites().size(), 1u);
    EXPECT_EQ(walk.bites()[0].blow.damage, 1);
    EXPECT_GT(std::abs(walk.bites()[0].blow.origin.x), 0.9);
    EXPECT_LT(ground_distance(walk.bites()[0].blow.origin, {0, 0, -4}), walk.bites()[0].blow.reach + 0.5f);
    walk.dog.earn_bite();
    walk.pass(10);
    EXPECT_EQ(walk.bites().size(), 2u);
}

TEST(Companion, IsPutBesideWhereHoppyWakes) {
    Walkies walk({30, 30});
    walk.dog.put_beside({0, 0}, 0);
    EXPECT_LT(glm::length(walk.place()), 3);
}

}  // namespace
}  // namespace region
