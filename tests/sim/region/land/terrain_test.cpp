#include <gtest/gtest.h>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/land/sample_land.hpp"

namespace region {
namespace {

TEST(Terrain, HeightIsThatOfARayCastOntoIt) {
    const Land& land = sample::meadow_land();
    core::Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        const vec2 place = sample::any_place(random, land.record().size / 2);
        const vec3 ground = land.on_ground(place);
        // From just above, so that it starts under any roof.
        const auto hit = land.world().cast_ray(ground + vec3(0, 0.05f, 0), ground - vec3(0, 1, 0));
        ASSERT_TRUE(hit) << place.x << ", " << place.y;
        EXPECT_NEAR(hit->point.y, ground.y, 1e-3) << place.x << ", " << place.y;
    }
}

TEST(Terrain, AHillIsLevelOverItsPlateauAndHalfAsHighHalfWayDown) {
    RegionDef record = sample::paddock();
    record.hills = {{.at = {0, 25}, .radius = 15, .height = 4, .plateau = 1.0f / 3}};
    const Land land(record);
    EXPECT_NEAR(land.height_at({0, 25}), 4, 1e-3);
    EXPECT_NEAR(land.height_at({5, 25}), 4, 1e-3);
    EXPECT_NEAR(land.height_at({-10, 25}), 2, 1e-3);
}

TEST(Terrain, IsLevelUnderEveryShippedHouse) {
    const Land& land = sample::meadow_land();
    int houses = 0;
    for (const Prop& prop : land.props()) {
        if (prop.kind != PropKind::house) {
            continue;
        }
        ++houses;
        const PlacedSolid walls(prop, solids_of(prop).front());
        for (const vec2 corner : {vec2(1, 1), vec2(1, -1), vec2(-1, 1), vec2(-1, -1)}) {
            EXPECT_NEAR(land.height_at(walls.place_of(corner * walls.half)), land.height_at(prop.at), 0.1)
                << prop.at.x << ", " << prop.at.y;
        }
    }
    EXPECT_GT(houses, 0);
}

TEST(Terrain, APondIsAsDeepAsItsRecordSaysAndEndsInTheOuterFifthOfItsEllipse) {
    const Land& land = sample::paddock_land();
    EXPECT_NEAR(land.water_depth_at({25, 0}), 2, 1e-3);
    for (float yaw = 0; yaw < 6.3f; yaw += 0.1f) {
        EXPECT_GT(land.water_depth_at(vec2(25, 0) + heading(yaw) * 7.5f), 0);
        EXPECT_EQ(land.water_depth_at(vec2(25, 0) + heading(yaw) * 10.5f), 0);
    }
}

TEST(Terrain, APathCoversItsWidthThroughItsPoints) {
    RegionDef record = sample::paddock();
    record.paths = {{.points = {{-30, 20}, {0, 30}, {30, 20}}, .width = 3}};
    const Land land(record);
    EXPECT_EQ(land.path_at({0, 30}), 1);
    EXPECT_NEAR(land.path_at({0, 31.5f}), 0.5, 0.05);
    EXPECT_EQ(land.path_at({0, 32.5f}), 0);
}

TEST(Scatter, KeepsOffPathsWaterSpotsAndItself) {
    RegionDef record = sample::paddock();
    record.paths = {{.points = {{-40, 20}, {40, 20}}}};
    record.scatters = {{.kind = PropKind::oak, .radius = 40, .count = 150}};
    const Land land(record);
    const std::span oaks = land.props().subspan(record.props.size());
    ASSERT_EQ(oaks.size(), 150u);
    for (const Prop& oak : oaks) {
        EXPECT_EQ(land.path_at(oak.at), 0);
        EXPECT_EQ(land.water_depth_at(oak.at), 0);
        EXPECT_GT(glm::length(oak.at), 4);
        EXPECT_EQ(std::ranges::count_if(oaks, [&](const Prop& other) { return glm::distance(oak.at, other.at) < 2; }),
                  1);
    }
    EXPECT_EQ(Land(record).props().back().at, oaks.back().at);
}

/// Sprints one way for `seconds`, jumping all the while if asked.
vec3 sprint_over(physics::Character& character, vec2 way, double seconds, bool jumping) {
    for (core::Ticks tick = 0; tick < core::to_ticks(seconds); ++tick) {
        character.step({.velocity = way * fight::sprint_speed, .jump = jumping});
    }
    return character.state().position;
}

TEST(Collision, AJettyIsWalkedOnToItsEnd) {
    RegionDef record = sample::paddock();
    record.props = {{.kind = PropKind::jetty, .at = {25, 10}}};
    const Land land(record);
    physics::Character hoppy(land.world(), fight::hero_physique, land.on_ground({25, 13}));
    for (int tick = 0; tick < 600 && hoppy.state().position.z > 4.5f; ++tick) {
        hoppy.step({.velocity = {0, -2}});
    }
    EXPECT_LE(hoppy.state().position.z, 4.5);
    EXPECT_NEAR(hoppy.state().position.y, land.height_at({25, 10}) + 0.25, 1e-3);
}

TEST(Collision, SprintingAndJumpingGetNobodyHalfWayUpTheCliffs) {
    RegionDef record = sample::paddock();
    record.size = 80;
    record.ponds.clear();
    const Land land(record);
    for (float yaw = 0; yaw < 6.3f; yaw += 0.4f) {
        physics::Character hoppy(land.world(), fight::hero_physique, land.on_ground(heading(yaw) * 28.0f));
        for (int burst = 0; burst < 12; ++burst) {
            // The lowest face is 9 m, on an apron of 1.5 m.
            EXPECT_LT(sprint_over(hoppy, heading(yaw), 0.25, true).y, 6) << yaw;
        }
    }
}

}  // namespace
}  // namespace region
