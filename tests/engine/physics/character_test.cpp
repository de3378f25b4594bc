#include "engine/physics/character.hpp"

#include <gtest/gtest.h>

#include <glm/geometric.hpp>
#include <numbers>

#include "engine/core/random.hpp"

namespace physics {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;

Geometry open_ground() {
    Geometry geometry;
    geometry.add_box({-40, -1, -40}, {40, 0, 40});
    return geometry;
}

/// A box across the way, from 2 m ahead to 10 m ahead.
Geometry ground_with_block(float bottom, float top) {
    Geometry geometry = open_ground();
    geometry.add_box({-20, bottom, -10}, {20, top, -2});
    return geometry;
}

/// Ten steps of 0.16 m by 0.42 m, starting 2 m ahead, and a landing.
Geometry ground_with_stairs() {
    Geometry geometry = open_ground();
    for (int step = 0; step < 10; ++step) {
        const auto below = static_cast<float>(step);
        geometry.add_box({-2, 0.16f * below, -20}, {2, 0.16f * (below + 1), -2 - 0.42f * below});
    }
    return geometry;
}

Intent ahead(float speed) {
    return {.velocity = {0, -speed}};
}

struct Walker {
    explicit Walker(const Geometry& geometry, vec3 start = {}) : world(geometry), character(world, {}, start) {}

    const CharacterState& hold(const Intent& intent, core::Ticks ticks) {
        for (core::Ticks tick = 0; tick < ticks; ++tick) {
            character.step(intent);
            airborne_ticks += character.state().grounded ? 0 : 1;
            highest = std::max(highest, character.state().position.y);
        }
        return character.state();
    }

    World world;
    Character character;
    core::Ticks airborne_ticks = 0;
    float highest = 0;
};

TEST(Character, SpeedsUpAt20AndBrakesAt28) {
    Walker walker(open_ground());
    EXPECT_NEAR(walker.hold(ahead(9), 15).velocity.z, -5, 1e-3);
    EXPECT_NEAR(walker.hold(ahead(9), 15).velocity.z, -9, 1e-3);
    EXPECT_NEAR(walker.hold({}, 15).velocity.z, -2, 1e-3);
    EXPECT_EQ(walker.hold({}, 6).velocity.z, 0);
}

TEST(Character, TurnsTheShortWayAtAFiniteRate) {
    Walker walker(open_ground());
    EXPECT_NEAR(walker.hold({.velocity = {2, 0}}, 3).yaw, -0.5, 1e-4);
    EXPECT_NEAR(walker.hold({.velocity = {2, 0}}, 60).yaw, -half_turn / 2, 1e-3);
}

TEST(Character, KeepsItsFacingWhileStrafing) {
    Walker walker(open_ground());
    const CharacterState state = walker.hold({.velocity = {2, 0}, .strafe = true}, 30);
    EXPECT_EQ(state.yaw, 0);
    EXPECT_NEAR(state.velocity.x, 2, 1e-3);
}

TEST(Character, StandsExactlyOnARampWithoutCreeping) {
    Geometry geometry = open_ground();
    geometry.add_ramp({{-2, -12}, {2, -2}}, 3, 0);
    Walker walker(geometry);
    walker.hold(ahead(3), 120);
    const vec3 stopped = walker.hold({}, 30).position;
    EXPECT_NEAR(stopped.y, 0.3 * (-stopped.z - 2), 1e-4);
    EXPECT_NEAR(glm::distance(walker.hold({}, 60).position, stopped), 0, 1e-5);
}

TEST(Character, CannotClimbASixtyDegreeSlope) {
    Geometry geometry = open_ground();
    geometry.add_ramp({{-2, -6}, {2, -2}}, 6.93f, 0);
    Walker walker(geometry);
    for (int attempt = 0; attempt < 30; ++attempt) {
        walker.hold(ahead(5), 10);
    }
    EXPECT_LT(walker.highest, 0.5);
}

TEST(Character, TakesStairsBothWaysWithoutLeavingTheGroundOrSlowing) {
    for (const float speed : {1.0f, 5.0f, 9.0f}) {
        Walker walker(ground_with_stairs());
        const core::Ticks ticks = core::to_ticks(10 / speed);
        const CharacterState top = walker.hold(ahead(speed), ticks);
        EXPECT_NEAR(top.position.y, 1.6, 1e-4);
        EXPECT_NEAR(top.velocity.z, -speed, 1e-3);
        EXPECT_NEAR(walker.hold(ahead(-speed), ticks + 60).position.y, 0, 1e-4);
        EXPECT_EQ(walker.airborne_ticks, 0);
    }
}

TEST(Character, SpreadsEachStairOverManyTicks) {
    Walker walker(ground_with_stairs());
    for (int tick = 0; tick < 360; ++tick) {
        EXPECT_LT(walker.hold(ahead(1.33f), 1).velocity.y / 60, 0.16 / 5);
    }
}

TEST(Character, IsStoppedByAnEdgeTallerThanAStep) {
    Walker walker(ground_with_block(0, 0.45f));
    const CharacterState state = walker.hold(ahead(5), 120);
    EXPECT_GT(state.position.z, -2);
    EXPECT_NEAR(walker.highest, 0, 1e-5);
    EXPECT_NEAR(state.velocity.z, 0, 1e-2);
}

TEST(Character, SlidesAlongAWall) {
    Walker walker(ground_with_block(0, 3));
    const CharacterState state = walker.hold({.velocity = {3, -3}}, 120);
    EXPECT_NEAR(state.position.z, -1.7, 0.01);
    EXPECT_NEAR(state.velocity.x, 3, 0.05);
    EXPECT_NEAR(state.velocity.z, 0, 0.05);
}

TEST(Character, JumpsAsHighAndAsLongAsArithmeticSays) {
    Walker walker(open_ground());
    walker.hold({.jump = true}, 1);
    EXPECT_TRUE(walker.hold({}, 60).grounded);
    EXPECT_NEAR(walker.highest, 6.0 * 6.0 / (2 * 20), 1e-3);
    EXPECT_NEAR(walker.airborne_ticks, 2 * 6.0 / 20 * 60, 1);
}

TEST(Character, KeepsAJumpPressedJustBeforeLandingButNotOneAtTheTop) {
    for (const auto& [wait, jumps] : {std::pair(18, 1), std::pair(32, 2)}) {
        Walker walker(open_ground());
        walker.hold({.jump = true}, 1);
        walker.hold({}, wait);
        walker.hold({.jump = true}, 1);
        walker.hold({}, 90);
        EXPECT_NEAR(walker.airborne_ticks, 36 * jumps, 2);
    }
}

TEST(Character, FallsOffALedgeAndLands) {
    Walker walker(ground_with_block(0, 2), {0, 2, -3});
    const CharacterState state = walker.hold(ahead(-2), 120);
    EXPECT_GT(walker.airborne_ticks, 20);
    EXPECT_TRUE(state.grounded);
    EXPECT_NEAR(state.position.y, 0, 1e-5);
}

TEST(Character, StandsAtTheVeryEdgeOfALedgeButNotBeyondIt) {
    const Geometry ledge = ground_with_block(0, 2);
    EXPECT_NEAR(Walker(ledge, {0, 2, -2.05f}).hold({}, 90).position.y, 2, 1e-5);
    EXPECT_NEAR(Walker(ledge, {0, 2, -1.9f}).hold({}, 90).position.y, 0, 1e-5);
}

TEST(Character, JumpsOntoALedge) {
    Walker walker(ground_with_block(0, 0.8f));
    walker.hold(ahead(2), 90);
    walker.hold({.velocity = {0, -2}, .jump = true}, 1);
    EXPECT_NEAR(walker.hold(ahead(2), 90).position.y, 0.8, 1e-5);
}

TEST(Character, CrouchesUnderABeamAndCannotStandUpThere) {
    Walker walker(ground_with_block(1.3f, 2));
    EXPECT_GT(walker.hold(ahead(2), 120).position.z, -2);
    EXPECT_LT(walker.hold({.velocity = {0, -2}, .crouch = true}, 90).position.z, -3);
    EXPECT_GT(walker.hold({}, 60).crouch, 0.8);
}

TEST(Character, IsPushedOutOfAWallThatItStartsIn) {
    Walker walker(ground_with_block(0, 3), {0, 0, -1.9f});
    EXPECT_NEAR(walker.hold({}, 1).position.z, -1.7, 0.01);
}

TEST(Character, ReportsWhatItMovedAndStaysInsideAWalledYardWhateverIsPressed) {
    Geometry geometry = ground_with_stairs();
    geometry.add_box({-5, 0, -9}, {-4, 9, 5});
    geometry.add_box({4, 0, -9}, {5, 9, 5});
    geometry.add_box({-5, 0, -9}, {5, 9, -8});
    geometry.add_box({-5, 0, 4}, {5, 9, 5});
    Walker walker(geometry);
    core::Random random(1, 1);
    Intent intent;
    for (int tick = 0; tick < 6000; ++tick) {
        if (tick % 30 == 0) {
            intent = {.velocity = vec2{18 * random.unit() - 9, 18 * random.unit() - 9}, .crouch = random.chance(0.2)};
        }
        intent.jump = random.chance(0.02);
        const vec3 before = walker.character.state().position;
        const CharacterState state = walker.hold(intent, 1);
        ASSERT_NEAR(glm::distance(before + state.velocity / 60.0f, state.position), 0, 1e-5);
        ASSERT_LT(std::abs(state.position.x), 3.71);
        ASSERT_LT(std::abs(state.position.z + 2), 5.71);
        ASSERT_GT(state.position.y, -1e-4);
    }
}

TEST(Character, PutDeepInsideABlockComesOutByTheNearestSide) {
    Walker walker(ground_with_block(-1, 8), {0, 0, -4});
    const CharacterState& state = walker.hold({}, 10);
    EXPECT_NEAR(state.position.z, -2 + 0.3, 0.02);
    EXPECT_NEAR(state.position.y, 0, 1e-3);
}

TEST(Character, PutAnywhereInAThinPostOrInWallsThatOverlapComesClearOfThem) {
    Geometry geometry = open_ground();
    geometry.add_box({-0.2f, -1, -0.2f}, {0.2f, 3, 0.2f});
    geometry.add_box({4, -1, -0.4f}, {9, 3, 0.4f});
    geometry.add_box({8, -1, -0.5f}, {13, 3, 0.3f});
    const World world(geometry);
    core::Random random(1);
    const auto near = [&](float middle) { return middle + static_cast<float>(random.unit()) - 0.5f; };
    for (int trial = 0; trial < 200; ++trial) {
        Character character(world, {}, {near(trial % 2 == 0 ? 0 : 8.5f), 0, near(0)});
        character.step({});
        const vec3 at = character.state().position;
        const bool in_post = std::hypot(at.x, at.z) < 0.49f;
        const bool in_walls = at.x > 4 && at.x < 13 && std::abs(at.z) < 0.59f;
        ASSERT_FALSE(in_post || in_walls) << trial;
    }
}

TEST(Character, PutUnderTheGroundComesUpOntoIt) {
    Geometry geometry;
    geometry.add_heightfield({{-9, -9}, {9, 9}}, 3, [](vec2) { return 5.0f; });
    EXPECT_NEAR(Walker(geometry, {1, 0, 2}).hold({}, 30).position.y, 5, 1e-3);
}

TEST(Character, IsStoppedByABarrierThatRaysAndBareCapsulesPass) {
    Geometry geometry = open_ground();
    geometry.add_barrier({-9, -2}, {9, -2}, -1, 9);
    Walker walker(geometry);
    EXPECT_NEAR(walker.hold(ahead(9), 60).position.z, -2 + 0.3, 0.02);
    EXPECT_FALSE(walker.world.cast_ray({0, 1, 0}, {0, 1, -5}));
    EXPECT_FALSE(walker.world.sweep({{0, 1, 0}, 1, 0.3f}, {0, 0, -5}));
}

TEST(Character, IsNotCarriedUpACliffByARunningJump) {
    Geometry geometry = open_ground();
    geometry.add_ramp({{-9, -13}, {9, -8}}, 7.5f, 0);
    Walker walker(geometry);
    while (walker.hold(ahead(9), 1).position.z > -7.7f) {
    }
    walker.hold({.velocity = {0, -9}, .jump = true}, 1);
    walker.hold(ahead(9), 120);
    // A jump alone is 0.9 m, and the whole run turned upward would add 9² / (2 × 20).
    EXPECT_LT(walker.highest, 0.9 + 2.025);
}

}  // namespace
}  // namespace physics
