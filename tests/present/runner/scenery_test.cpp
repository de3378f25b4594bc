// Each shipped place is measured by casting rays at the solid triangles that its view draws. Metres.
#include <gtest/gtest.h>

#include "engine/ui/theme.hpp"
#include "present/runner/camera/camera_rig.hpp"
#include "present/runner/sightlines.hpp"
#include "present/runner/world/corridor_view.hpp"
#include "support/shipped_rules.hpp"

namespace present {
namespace {

std::vector<std::string> shipped_place_ids() {
    std::vector<std::string> ids;
    std::ranges::transform(support::shipped_rules().catalog.places, std::back_inserter(ids), &runner::PlaceDef::id);
    return ids;
}

bool is_scenery(const gfx::MeshDraw& draw) {
    return !draw.material.sky;
}

class Scenery : public testing::TestWithParam<std::string> {
protected:
    static constexpr double stage_length = 900;
    static constexpr float aspect = 16.0f / 9;

    /// Calls `check` with the list at even steps through a stage that is far into a long run. Time passes too.
    template <class Check>
    void tour(const gfx::Camera& camera, double step, Check check) {
        constexpr double long_run = 1e6;
        CorridorView view(2, place);
        view.cut_to({&place, long_run, place.order ? stage_length : 0});
        for (int stop = 0; stop * step < (place.order ? stage_length : 150); ++stop) {
            SCOPED_TRACE(stop * step);
            view.update(long_run + stop * step, 0.73f);
            gfx::DrawList list(glyphs);
            list.camera = camera;
            view.draw(list);
            check(list);
        }
    }

    static gfx::Camera running_camera(float shape) {
        runner::Events ignored;
        const Playhead playhead(runner::Run(support::shipped_rules(), {}, ignored));
        core::EventBus bus;
        return CameraRig(playhead, bus).camera(shape);
    }

    /// From anywhere, and with the track straight.
    static Sightlines rays_from(gfx::DrawList list, gfx::vec3 eye) {
        list.camera.position = eye;
        list.bend = {};
        return {list, aspect, is_scenery};
    }

    const runner::PlaceDef& place =
        **std::ranges::find(support::shipped_rules().catalog.places, GetParam(), &runner::PlaceDef::id);
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_P(Scenery, HasALevelFloorUnderEveryLaneOutToNinetyMetres) {
    tour(running_camera(aspect), 41.3, [](const gfx::DrawList& list) {
        for (const float z : {-0.3f, -45.3f, -87.0f}) {
            const Sightlines rays = rays_from(list, {0.1, 3, z});
            for (const float x : {-2.8f, 0.13f, 2.8f}) {
                EXPECT_FALSE(rays.blocked({x, 0.022, z - 2.9f})) << x << ", " << z;
                EXPECT_TRUE(rays.blocked({x, -0.03, z - 2.9f})) << x << ", " << z;
            }
        }
    });
}

TEST_P(Scenery, LeavesRoomOverTheTrackForHoppyAndTheCamera) {
    tour(running_camera(aspect), 37.7, [](const gfx::DrawList& list) {
        for (const gfx::vec2 line :
             {gfx::vec2(0.1, 6.7), {-3.6, 0.3}, {3.6, 0.3}, {-3.6, 3}, {3.6, 3}, {-2, 6.2}, {2, 6.2}}) {
            EXPECT_FALSE(rays_from(list, {line, 6}).blocked({line, -40})) << line.x << ", " << line.y;
        }
    });
}

TEST_P(Scenery, NeverHidesALaneHoweverTheTrackBends) {
    for (const float shape : {aspect, 390.0f / 844}) {
        for (const float side : {-1.0f, 1.0f}) {
            // As far over as it goes when Hoppy is in an outer lane.
            gfx::Camera camera = running_camera(shape);
            camera.position.x = side;
            camera.target.x = side;
            tour(camera, 23.9, [&](const gfx::DrawList& list) {
                const Sightlines view(list, shape, is_scenery);
                for (const float z : {-20.0f, -40.0f, -60.0f, -75.0f, -90.0f}) {
                    for (const gfx::vec2 spot : {gfx::vec2(-2, 0.3), {2, 0.3}, {-2, 3}, {2, 3}}) {
                        EXPECT_TRUE(view.sees({spot, z})) << spot.x << ", " << spot.y << ", " << z;
                    }
                }
            });
        }
    }
}

TEST_P(Scenery, HasADoorwayThatIsOpenOverTheLanesAndCoversTheEdgeOfItsPortal) {
    gfx::DrawList list(glyphs);
    draw_doorway(list, place, {.z = -30}, 0);
    const auto covered = [&](gfx::vec2 spot) { return rays_from(list, {spot, 0}).blocked({spot, -60}); };
    for (const gfx::vec2 spot :
         {gfx::vec2(-3.6, 0.3), {3.6, 0.3}, {-3.6, 3}, {3.6, 3}, {-2, 6.2}, {2, 6.2}, {0.1, 6.7}}) {
        EXPECT_FALSE(covered(spot)) << spot.x << ", " << spot.y;
    }
    for (const float side : {-1.0f, 1.0f}) {
        for (const gfx::vec2 spot :
             {gfx::vec2(4.53, 0.2), {5.3, 0.2}, {4.53, 3.7}, {5.3, 3.7}, {4.53, 7.53}, {2.1, 7.53}, {0.1, 7.53}}) {
            EXPECT_TRUE(covered({side * spot.x, spot.y})) << side * spot.x << ", " << spot.y;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, Scenery, testing::ValuesIn(shipped_place_ids()),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace present
