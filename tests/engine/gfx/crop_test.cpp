#include "engine/gfx/model/crop.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace gfx {
namespace {

/// Negative for what is wound the other way.
float area_facing_z(const Mesh& mesh) {
    const auto corner = [&](std::size_t index) { return mesh->vertices[mesh->indices[index]].position; };
    float twice = 0;
    for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
        twice += glm::cross(corner(first + 1) - corner(first), corner(first + 2) - corner(first)).z;
    }
    return twice / 2;
}

/// A metre square, halfway from the eye to the wall.
Opening pane_at(float x) {
    return {{{x, 0, 1}, {x + 1, 0, 1}, {x + 1, 1, 1}, {x, 1, 1}}};
}

/// The wall is ten metres square, and faces +Z.
Mesh wall_through(const std::vector<Opening>& panes, const Transform& place = {}, vec3 eye = {0, 0, 2}) {
    return cropped(MeshBuilder().add_panel({10, 10}, {Color(1)}).build(), place, eye, panes);
}

TEST(Crop, KeepsWhatIsInLineWithEachOpeningWhicheverWayItIsWound) {
    Opening backwards = pane_at(-2);
    std::ranges::reverse(backwards);
    EXPECT_NEAR(area_facing_z(wall_through({pane_at(0)})), 4, 1e-4);
    EXPECT_NEAR(area_facing_z(wall_through({pane_at(0), backwards})), 8, 1e-4);
    // From 4 to 6 m, of which the wall has the first.
    EXPECT_NEAR(area_facing_z(wall_through({pane_at(2)})), 2, 1e-4);
}

TEST(Crop, KeepsNothingWithNoOpeningOrOneBehindTheEye) {
    EXPECT_TRUE(wall_through({})->indices.empty());
    EXPECT_TRUE(wall_through({pane_at(0)}, {}, {0, 0, 0.5})->indices.empty());
}

TEST(Crop, TakesOpeningsInTheWorldAndGivesPiecesInTheMeshsSpace) {
    // Three times as far as the pane, so 9 square metres, which are 2.25 of a mesh at double size.
    EXPECT_NEAR(area_facing_z(wall_through({pane_at(0)}, at({1, 0, -1}).scaled(2))), 2.25, 1e-4);
}

TEST(Crop, LeavesTheTextureWhereItWas) {
    const Mesh pieces = wall_through({pane_at(-0.3f)});
    ASSERT_FALSE(pieces->vertices.empty());
    for (const Vertex& vertex : pieces->vertices) {
        EXPECT_NEAR(vertex.uv.x, 0.5 + vertex.position.x / 10, 1e-5);
        EXPECT_NEAR(vertex.uv.y, 0.5 - vertex.position.y / 10, 1e-5);
    }
}

}  // namespace
}  // namespace gfx
