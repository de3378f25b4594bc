#include "engine/physics/world.hpp"

#include <gtest/gtest.h>

namespace physics {
namespace {

Geometry unit_cube() {
    Geometry geometry;
    geometry.add_box({0, 0, 0}, {1, 1, 1});
    return geometry;
}

TEST(World, ARayMeetsARampAtItsExactHeightAndNormal) {
    Geometry geometry;
    geometry.add_ramp({{-1, -4}, {1, 0}}, 3, 0);
    const auto hit = World(geometry).cast_ray({0, 5, -1}, {0, -1, -1});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->point.y, 0.75, 1e-5);
    EXPECT_NEAR(hit->normal.y, 0.8, 1e-5);
    EXPECT_NEAR(hit->normal.z, 0.6, 1e-5);
}

TEST(World, AHeightfieldLiesWhereItsFunctionSays) {
    Geometry geometry;
    geometry.add_heightfield({{10, 20}, {14, 24}}, 0.5f, [](vec2 place) { return place.x / 10 + place.y / 20; });
    const auto hit = World(geometry).cast_ray({11.3f, 9, 22.2f}, {11.3f, 0, 22.2f});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->point.y, 1.13 + 1.11, 1e-5);
}

TEST(World, NothingIsHitInAnEmptyWorldOrByARayThatStopsShort) {
    EXPECT_FALSE(World(Geometry()).cast_ray({0, 1, 0}, {0, -1, 0}));
    EXPECT_FALSE(World(unit_cube()).cast_ray({0.5f, 3, 0.5f}, {0.5f, 1.01f, 0.5f}));
}

TEST(World, ASweepStopsOneRadiusFromAWall) {
    const auto hit = World(unit_cube()).sweep({{-1.25f, 0, 0.5f}, 1, 0.25f}, {2, 0, 0});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->share, 0.5, 2e-3);
    EXPECT_NEAR(hit->normal.x, -1, 1e-3);
}

TEST(World, TheWayOutOfAnOverlapIsItsDepth) {
    const World world(unit_cube());
    EXPECT_NEAR(world.way_out({{-0.15f, 0, 0.5f}, 1, 0.25f}).value().x, -0.1, 1e-3);
    EXPECT_FALSE(world.way_out({{-0.26f, 0, 0.5f}, 1, 0.25f}));
}

}  // namespace
}  // namespace physics
