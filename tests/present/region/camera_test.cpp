#include <gmock/gmock.h>

#include <glm/matrix.hpp>

#include "engine/core/random.hpp"
#include "present/region/camera/obstacles.hpp"
#include "present/region/camera/region_camera.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/land/land.hpp"
#include "support/shipped_rules.hpp"

namespace present {
namespace {

constexpr float camera_frame = 1.0f / 60;

/// Whether every corner of the near plane, at 32:9, is above the ground and on the same side of every wall as the eye,
/// and the eye is outside the solids of every building.
bool post_is_clear(const gfx::Camera& camera, const region::Land& land, const physics::World& walls) {
    const glm::mat4 to_world = glm::inverse(
        gfx::Camera{{0, 0, 0}, camera.target - camera.position, camera.fov, camera.nearest}.view_projection(32.0f / 9));
    for (const gfx::vec2 side : {gfx::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        const gfx::vec4 scaled = to_world * gfx::vec4(side, -1, 1);
        const gfx::vec3 corner = camera.position + gfx::vec3(scaled) / scaled.w;
        if (corner.y <= land.height_at(region::plan_of(corner)) || walls.cast_ray(camera.position, corner)) {
            return false;
        }
    }
    return std::ranges::none_of(land.props(), [&](const region::Prop& prop) {
        const gfx::vec2 out = (region::plan_of(camera.position) - prop.at) / prop.scale;
        if (std::abs(out.x) + std::abs(out.y) > 10 || !stops_camera(prop)) {
            return false;
        }
        const gfx::vec2 ahead = region::heading(prop.yaw);
        const gfx::vec2 local{glm::dot(out, {-ahead.y, ahead.x}), -glm::dot(out, ahead)};
        return std::ranges::any_of(region::solids_of(prop), [&](const region::Solid& solid) {
            const gfx::vec2 off = glm::abs(local - solid.at);
            const bool within =
                solid.round ? glm::length(off) < 0.9f * solid.half.x : off.x < solid.half.x && off.y < solid.half.y;
            const float height = (camera.position.y - land.height_at(prop.at)) / prop.scale;
            return within && height < solid.height && (solid.bottom == 0 || height > solid.bottom);
        });
    });
}

TEST(RegionCameraInTheMeadow, KeepsHoppyLargeAndAboveTheThumbsWhenUpright) {
    const region::Land land(support::shipped_content().regions.at("meadow"));
    const physics::CharacterState hero{.position = land.on_ground(land.find_spot(land.record().start)->at)};
    constexpr float aspect = 9.0f / 16;
    RegionCamera camera(land.world(), hero);
    camera.fit(aspect);
    for (int frame = 0; frame < 120; ++frame) {
        camera.follow({.hero = hero}, camera_frame);
    }
    const auto share_down = [&](float height) {
        const gfx::vec4 clip =
            camera.view().view_projection(aspect) * gfx::vec4(hero.position + gfx::vec3(0, height, 0), 1);
        return 0.5f - clip.y / clip.w / 2;
    };
    EXPECT_GT(share_down(0) - share_down(1.2f), 0.09f);
    EXPECT_LT(share_down(0), 0.66f);
}

TEST(RegionCameraInTheMeadow, NeverEntersAWallOrTheGround) {
    const region::Land land(support::shipped_content().regions.at("meadow"));
    const physics::World obstacles(camera_obstacles(land, PlacedProps(land)));
    std::vector<region::Prop> buildings;
    std::ranges::copy_if(land.props(), std::back_inserter(buildings), stops_camera);
    core::Random random(1);
    const auto any = [&] { return static_cast<float>(2 * random.unit() - 1); };
    int squeezed = 0;
    for (int trial = 0; trial < 150; ++trial) {
        // Hoppy runs and jumps at a building, while the player flails.
        const region::Prop& prop = buildings[trial % buildings.size()];
        const gfx::vec2 start = land.nearest_open(prop.at + 4.0f * gfx::vec2(any(), any()));
        physics::Character hoppy(land.world(), {.height = 1.2f}, land.on_ground(start), gfx::pi * any());
        RegionCamera camera(obstacles, hoppy.state());
        const input::Held held{.look = {any(), any()}};
        const gfx::vec3 other = land.on_ground(start + 2.0f * gfx::vec2(any(), any()));
        camera.zoom(6 * any());
        for (int frame = 0; frame < 120; ++frame) {
            const gfx::vec2 way = region::way_between(region::plan_of(hoppy.state().position), prop.at);
            hoppy.step({.velocity = 6.0f * way, .jump = frame % 50 == 49});
            camera.steer(frame % 20 == 0 ? input::Held{.mouse_right = 900 * any(), .mouse_forward = 300 * any()} : held,
                         camera_frame);
            camera.shake(1);
            CameraTargets targets{.hero = hoppy.state()};
            if (frame > 60 && trial % 3 == 1) {
                targets.speaker = other;
            } else if (frame > 60 && trial % 3 == 2) {
                targets.foe = Subject{other};
            }
            camera.follow(targets, camera_frame);
            ASSERT_TRUE(post_is_clear(camera.view(), land, obstacles))
                << "trial " << trial << ", frame " << frame << ", at " << prop.at.x << ", " << prop.at.y;
            squeezed += glm::distance(camera.view().position, hoppy.state().position) < 2.5f ? 1 : 0;
        }
    }
    EXPECT_GT(squeezed, 100) << "the trials must bring it up against things";
}

TEST(RegionCameraBesideAHouse, StaysOutOfTheGableThatOverhangsItsSolid) {
    const region::RegionDef record{.size = 80,
                                   .roughness = 0,
                                   .start = "yard",
                                   .props = {{.kind = region::PropKind::house}},
                                   .spots = {{.id = "yard", .at = {0, -12}}}};
    const region::Land land(record);
    const physics::World drawn(camera_obstacles(land, PlacedProps(land)));
    // Hoppy's back is to the door, and the player has tilted the camera up to the gable over it.
    const physics::CharacterState hero{.position = land.on_ground({0.2f, -5})};
    const auto looks_through_it = [&](const physics::World& heeded) {
        RegionCamera camera(heeded, {.position = land.on_ground({0, -20})});
        camera.steer({.mouse_forward = -200}, camera_frame);
        for (int frame = 0; frame < 120; ++frame) {
            camera.follow({.hero = hero}, camera_frame);
        }
        return drawn.cast_ray(hero.position + gfx::vec3(0, 1.7f, 0), camera.view().position).has_value();
    };
    ASSERT_TRUE(looks_through_it(land.world()));
    EXPECT_FALSE(looks_through_it(drawn));
}

class RegionCameraOnALawn : public testing::Test {
protected:
    /// Level ground, with a wall along z = 20.
    static physics::Geometry lawn() {
        physics::Geometry geometry;
        geometry.add_box({-99, -1, -99}, {99, 0, 99});
        geometry.add_box({-99, 0, 20}, {99, 30, 21});
        return geometry;
    }

    void follow_for(const CameraTargets& targets, int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            camera.follow(targets, camera_frame);
        }
    }

    /// From -1 to 1 across and up a 4:3 picture.
    gfx::vec2 on_screen(gfx::vec3 place) const {
        const gfx::vec4 clip = camera.view().view_projection(4.0f / 3) * gfx::vec4(place, 1);
        return clip.w > 0 ? gfx::vec2(clip) / clip.w : gfx::vec2(9);
    }

    physics::World world{lawn()};
    RegionCamera camera{world, {}};
};

TEST_F(RegionCameraOnALawn, PullsInAtOnceAndEasesOut) {
    follow_for({.hero = {.position = {0, 0, 17}}}, 1);
    EXPECT_LT(camera.view().position.z, 20);
    follow_for({}, 1);
    EXPECT_LT(camera.view().position.z, 3.2f);
    follow_for({}, 120);
    EXPECT_GT(camera.view().position.z, 5.5f);
}

TEST_F(RegionCameraOnALawn, DoesNotClimbForRoomUnderALowRoof) {
    physics::Geometry roof = lawn();
    roof.add_box({-9, 2.4f, -9}, {9, 2.5f, 9});
    const physics::World porch(roof);
    RegionCamera covered(porch, {});
    for (int frame = 0; frame < 120; ++frame) {
        covered.follow({}, camera_frame);
    }
    // From 1.7 m up, at 0.27 rad, a ball of 0.23 m meets the roof 1.7 m back. Any steeper way is shorter.
    EXPECT_LT(covered.view().position.y, 2.4f - 0.2f);
    EXPECT_NEAR(covered.view().position.z, 1.7f, 0.1f);
}

TEST_F(RegionCameraOnALawn, EasesBehindHoppyOnlyOnceLeftAlone) {
    const CameraTargets running_west{.hero = {.velocity = {-6, 0, 0}, .yaw = gfx::pi / 2}};
    follow_for(running_west, 60);
    EXPECT_EQ(camera.yaw(), 0);
    follow_for(running_west, 600);
    EXPECT_NEAR(camera.yaw(), gfx::pi / 2, 0.05f);
}

TEST_F(RegionCameraOnALawn, BringsAFoeIntoViewFromBehind) {
    const gfx::vec3 foe{3, 0, 9};
    follow_for({.foe = Subject{foe, 1.4f}}, 180);
    for (const gfx::vec3 place : {foe, gfx::vec3(0)}) {
        EXPECT_LT(std::abs(on_screen(place).x), 0.9f);
        EXPECT_LT(std::abs(on_screen(place).y), 0.9f);
    }
}

TEST_F(RegionCameraOnALawn, PutsTwoSpeakersOnEitherSideAboveTheDialogueBox) {
    follow_for({.speaker = gfx::vec3(0, 0, -2)}, 120);
    const gfx::vec2 hoppy = on_screen({0, 1, 0});
    const gfx::vec2 villager = on_screen({0, 1.7f, -2});
    EXPECT_LT(hoppy.x * villager.x, -0.04f);
    EXPECT_GT(std::min(hoppy.y, villager.y), 0);
    EXPECT_LT(std::max(hoppy.y, villager.y), 0.8f);
}

}  // namespace
}  // namespace present
