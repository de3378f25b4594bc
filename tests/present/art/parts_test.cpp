#include <gtest/gtest.h>

#include <glm/matrix.hpp>

#include "present/art/parts/built_model.hpp"
#include "present/art/parts/painted_picture.hpp"
#include "present/art/parts/part_mesh.hpp"

namespace art {
namespace {

using parts::Shape;

BuiltModel model_of(const std::vector<parts::Part>& each, bool mirrored = false) {
    const parts::Kit kit{.pictures = {{.size = {4, 4}}}, .models = {{each}}};
    const std::array pictures{painted(kit.pictures[0])};
    return build_model(kit, pictures, 0, mirrored);
}

vec3 front_of_first_triangle(const gfx::MeshData& mesh, const Transform& place = {}) {
    const auto corner = [&](int index) { return place * mesh.vertices[mesh.indices[index]].position; };
    return glm::normalize(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
}

testing::AssertionResult same_point(vec3 found, vec3 expected) {
    return glm::distance(found, expected) < 1e-4f
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << found.x << ", " << found.y << ", " << found.z;
}

TEST(Parts, ABandRunsAheadAndFacesLeftOfItsPoints) {
    const gfx::MeshData floor = part_mesh({.shape = Shape::band, .points = {{-4, 0, 0}, {4, 0, 0}}, .length = 8});
    EXPECT_TRUE(same_point(front_of_first_triangle(floor), {0, 1, 0}));
    EXPECT_TRUE(same_point(bounds_of(floor).low, {-4, 0, -8}));
    const gfx::MeshData wall = part_mesh({.shape = Shape::band, .points = {{4, 0, 0}, {4, 3, 0}}});
    EXPECT_TRUE(same_point(front_of_first_triangle(wall), {-1, 0, 0}));
}

TEST(Parts, APointListedTwiceIsAHardEdgeThatCostsNoTriangle) {
    const Color red = gfx::rgb(0xff0000);
    const Color blue = gfx::rgb(0x0000ff);
    const gfx::MeshData mesh = part_mesh({.shape = Shape::band,
                                          .points = {{-1, 0, 0}, {0, 0, 0}, {0, 0, 0}, {1, 0, 0}},
                                          .colors = {red, red, blue, blue},
                                          .along = parts::Along::points});
    ASSERT_EQ(mesh.indices.size(), 4U * 3);
    for (std::size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        EXPECT_TRUE(same_point(mesh.vertices[mesh.indices[corner]].color, corner < 6 ? red : blue));
    }
}

TEST(Parts, APointListedTwiceInALineAddsNothing) {
    EXPECT_EQ(part_mesh({.shape = Shape::line, .points = {{0, 0, 0}, {0, 0, 0}, {1, 0, 0}}}).vertices.size(), 4U);
}

TEST(Parts, AnOutlineFacesForwardWhicheverWayItIsListed) {
    for (const float way : {-1.0f, 1.0f}) {
        const gfx::MeshData mesh = part_mesh({.shape = Shape::plate, .points = {{0, 0, 0}, {way, 0, 0}, {0, 1, 0}}});
        EXPECT_TRUE(same_point(front_of_first_triangle(mesh), {0, 0, 1}));
    }
}

TEST(Parts, RepeatsStepAndThenTurnAboutTheModelAndShareOneMesh) {
    const BuiltModel model = model_of(
        {{.at = {2, 0, 0}, .repeats = {{.count = 3, .step = {1, 0, 0}}, {.count = 2, .turn = {0, 0, gfx::pi / 2}}}}});
    ASSERT_EQ(model.pieces.size(), 1U);
    EXPECT_EQ(model.pieces[0].mesh->indices.size(), 6U * 12 * 3);
    EXPECT_TRUE(same_point(model.bounds.high, {4.5, 4.5, 0.5}));
}

TEST(Parts, AMirroredMovingPartMovesTheOtherWayAndIsNotInsideOut) {
    const parts::Part slider{
        .shape = Shape::panel, .at = {2, 0, 0}, .motion = parts::Motion{parts::MotionKind::slide, {4, 0, 0}, 2}};
    for (const float side : {-1.0f, 1.0f}) {
        const ModelPiece piece = model_of({slider}, side < 0).pieces.at(0);
        const Transform place = piece.place_at({}, 0.5);
        EXPECT_TRUE(same_point(place.origin(), {3 * side, 0, 0}));
        EXPECT_GT(glm::determinant(place.matrix), 0);
        EXPECT_TRUE(same_point(front_of_first_triangle(*piece.mesh, place), {0, 0, 1}));
    }
}

TEST(Parts, LetteringReadsFromLeftToRightInAMirroredModelToo) {
    for (const bool mirrored : {false, true}) {
        const BuiltModel model = model_of({{.shape = Shape::panel, .picture = 0}}, mirrored);
        for (const gfx::Vertex& vertex : model.pieces.at(0).mesh->vertices) {
            EXPECT_NEAR(vertex.uv.x, vertex.position.x + 0.5, 1e-5);
        }
    }
}

TEST(Marks, AreRepeatedInAGridOverTheGround) {
    const gfx::Texture texture = painted(
        {.size = {16, 16}, .marks = {{.size = {4, 4}, .colors = {Color(1)}, .repeats = {{2, {8, 0}}, {2, {0, 8}}}}}});
    for (int y = 2; y < 16; y += 4) {
        for (int x = 2; x < 16; x += 4) {
            EXPECT_EQ(texture->texels[16 * y + x].r, x % 8 == 2 && y % 8 == 2 ? 255 : 0) << x << ", " << y;
        }
    }
}

}  // namespace
}  // namespace art
