// The corridor is measured by casting rays at the solid triangles that its view draws. Metres.
#include <gtest/gtest.h>

#include <limits>

#include "engine/ui/theme.hpp"
#include "present/runner/world/corridor_view.hpp"

namespace present {
namespace {

class CorridorExtent : public testing::TestWithParam<double> {
protected:
    /// Scrolled by the test's parameter, and seen from above Hoppy.
    gfx::DrawList picture_toward(float z) {
        CorridorView view(2, art::Theme::test_lab);
        view.update(GetParam(), 0);
        gfx::DrawList list(glyphs);
        list.camera = {.position = {0, 3, 0}, .target = {0, 3, z}};
        view.draw(list);
        return list;
    }

    static float distance_to_triangle(gfx::vec3 from, gfx::vec3 way, gfx::vec3 a, gfx::vec3 b, gfx::vec3 c) {
        const gfx::vec3 normal = glm::cross(b - a, c - a);
        const float facing = glm::dot(normal, way);
        if (facing >= 0) {
            return nothing;
        }
        const float distance = glm::dot(normal, a - from) / facing;
        const gfx::vec3 point = from + way * distance;
        const auto within = [&](gfx::vec3 start, gfx::vec3 end) {
            return glm::dot(glm::cross(end - start, point - start), normal) >= 0;
        };
        return distance >= 0 && within(a, b) && within(b, c) && within(c, a) ? distance : nothing;
    }

    static float distance_to_solid(const gfx::DrawList& list, gfx::vec3 from, gfx::vec3 way) {
        float nearest = nothing;
        for (const gfx::MeshDraw& draw : list.meshes) {
            if (!draw.material.solid() || draw.material.sky) {
                continue;
            }
            const auto corner = [&](std::size_t index) {
                return draw.place * draw.mesh->vertices[draw.mesh->indices[index]].position;
            };
            for (std::size_t first = 0; first < draw.mesh->indices.size(); first += 3) {
                const float distance =
                    distance_to_triangle(from, way, corner(first), corner(first + 1), corner(first + 2));
                nearest = std::min(nearest, distance);
            }
        }
        return nearest;
    }

    static constexpr float nothing = std::numeric_limits<float>::infinity();
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_P(CorridorExtent, HasALevelFloorUnderEveryLaneOutToNinetyMetres) {
    const gfx::DrawList list = picture_toward(-10);
    for (const float x : {-2.8f, 0.1f, 2.8f}) {
        for (const float z : {-0.3f, -45.3f, -90.0f}) {
            EXPECT_NEAR(distance_to_solid(list, {x, 1, z}, {0, -1, 0}), 1, 0.02) << x << ", " << z;
        }
    }
}

TEST_P(CorridorExtent, IsClosedBeyondTheHorizonAndTwentyFourMetresBehind) {
    const gfx::DrawList ahead = picture_toward(-10);
    const gfx::DrawList behind = picture_toward(10);
    for (const float x : {-2.1f, 0.1f, 2.1f}) {
        const float far_end = distance_to_solid(ahead, {x, 1.5, 0}, {0, 0, -1});
        EXPECT_GT(far_end, 90);
        EXPECT_LT(far_end, ahead.camera.farthest);
        EXPECT_NEAR(distance_to_solid(behind, {x, 1.5, 0}, {0, 0, 1}), 24, 1);
    }
}

INSTANTIATE_TEST_SUITE_P(Scrolled, CorridorExtent, testing::Values(0.0, 3.7, 7.99, 1e6 + 0.5));

}  // namespace
}  // namespace present
