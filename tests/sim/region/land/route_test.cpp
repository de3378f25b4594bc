#include <gtest/gtest.h>

#include "sim/region/ground_plan.hpp"
#include "sim/region/land/sample_land.hpp"

namespace region {
namespace {

float route_length(vec2 from, const std::vector<vec2>& corners) {
    float length = 0;
    for (const vec2 corner : corners) {
        length += glm::distance(std::exchange(from, corner), corner);
    }
    return length;
}

/// Asks Bullet and the water, and not the clearance that routes are made from.
void expect_sound_route(const Land& land, vec2 from, const std::vector<vec2>& corners) {
    for (const vec2 corner : corners) {
        for (float gone = 0; gone < glm::distance(from, corner); gone += 0.4f) {
            const vec2 place = from + way_between(from, corner) * gone;
            ASSERT_EQ(land.water_depth_at(place), 0) << place.x << ", " << place.y;
            ASSERT_FALSE(sample::in_a_solid(land, place)) << place.x << ", " << place.y;
        }
        from = corner;
    }
}

TEST(Route, OverOpenGroundIsOneStraightLine) {
    EXPECT_EQ(sample::paddock_land().route({-10, 12}, {3.3f, 30.7f}), std::vector{vec2(3.3f, 30.7f)});
}

TEST(Route, RoundAPondIsWithinATenthOfTheShortest) {
    const std::vector<vec2> corners = sample::paddock_land().route({5, 0}, {45, 0});
    expect_sound_route(sample::paddock_land(), {5, 0}, corners);
    // Two tangents from 20 m to a circle of 10 m, and a sixth of its rim.
    const float shortest = 2 * std::sqrt(300.0f) + 62.83f / 6;
    EXPECT_LT(route_length({5, 0}, corners), 1.1f * shortest);
}

TEST(Route, KeepsToAPathThatBendsALittleOutOfItsWay) {
    RegionDef record = sample::paddock();
    record.paths = {{.points = {{-30, 25}, {0, 33}, {30, 25}}}};
    const Land land(record);
    const std::vector<vec2> corners = land.route({-30, 25}, {30, 25});
    EXPECT_GT(std::ranges::max(corners, {}, [](vec2 corner) { return corner.y; }).y, 31);
}

TEST(Route, IntoWaterOrAHouseOrOffTheMapEndsOnTheNearestOpenGround) {
    const Land& land = sample::paddock_land();
    // The shore is at most 5 m off, and open ground begins within 2.5 m of it.
    EXPECT_LT(glm::distance(land.route({0, 0}, {20, 0}).back(), vec2(20, 0)), 7.5);
    EXPECT_LT(glm::distance(land.route({0, 0}, {-20, 1}).back(), vec2(-20, 2.75f)), 1);
    EXPECT_TRUE(land.open_at(land.route({0, 0}, {1e30f, -1e30f}).back()));
}

TEST(Route, FromAgainstAWallStartsOnThatSideOfIt) {
    const std::vector<vec2> corners = sample::paddock_land().route({0, -20.7f}, {0, 0});
    EXPECT_LT(corners.front().y, -20.7f);
    expect_sound_route(sample::paddock_land(), corners.front(), corners);
}

TEST(Route, AWalledInYardIsNotOpen) {
    RegionDef record = sample::paddock();
    constexpr float quarter = std::numbers::pi_v<float> / 2;
    record.props = {{PropKind::wall, {0, 18}},
                    {PropKind::wall, {0, 22}},
                    {PropKind::wall, {-2, 20}, quarter},
                    {PropKind::wall, {2, 20}, quarter}};
    const Land land(record);
    EXPECT_FALSE(land.open_at({0, 20}));
    EXPECT_GT(glm::distance(land.nearest_open({0, 20}), vec2(0, 20)), 2.4);
}

TEST(Route, BetweenAnyTwoPlacesOfTheMeadowAvoidsSolidsAndWater) {
    const Land& land = sample::meadow_land();
    core::Random random(2);
    for (int trial = 0; trial < 30; ++trial) {
        const vec2 from = land.nearest_open(sample::any_place(random, 140));
        const vec2 to = land.nearest_open(sample::any_place(random, 140));
        const std::vector<vec2> corners = land.route(from, to);
        EXPECT_EQ(corners.back(), to);
        expect_sound_route(land, from, corners);
    }
}

TEST(ShippedLands, EverySpotIsOpenAtItsMiddleUnlessItHasAWay) {
    for (const Land& land : sample::shipped_lands()) {
        for (const Spot& spot : land.record().spots) {
            EXPECT_TRUE(spot.way || land.open_at(spot.at)) << spot.id;
        }
    }
}

TEST(ShippedLands, EveryErrandDenAndCacheIsWithinTwoMetresOfGroundJoinedToTheStart) {
    const auto expect_reachable = [&](const Id& owner, const Site& site) {
        for (const Land& land : sample::shipped_lands()) {
            if (const Spot* spot = land.find_spot(site.spot); spot != nullptr && !spot->way) {
                EXPECT_LT(glm::distance(land.locate(site).value(), spot->at + site.offset), 2)
                    << owner << " at " << site.spot;
                EXPECT_TRUE(land.open_at(land.locate(site).value())) << owner << " at " << site.spot;
            }
        }
    };
    for (const auto& [id, villager] : support::shipped_content().villagers) {
        for (const Errand& errand : villager.routine) {
            expect_reachable(id, errand.site);
        }
    }
    for (const auto& [id, creature] : support::shipped_content().creatures) {
        for (const Den& den : creature.dens) {
            expect_reachable(id, den.site);
        }
    }
    for (const auto& [id, item] : support::shipped_content().items) {
        for (const Cache& cache : item.caches) {
            expect_reachable(id, cache.site);
        }
    }
}

}  // namespace
}  // namespace region
