#include <gtest/gtest.h>

#include "engine/gfx/model/mesh.hpp"

namespace gfx {
namespace {

/// Right only for a closed surface that is wound outward.
float volume_of(const Shape& shape, const Transform& place = {}) {
    const Mesh mesh = MeshBuilder().add(shape, {}, place).build();
    const auto corner = [&](std::size_t index) { return mesh->vertices[mesh->indices[index]].position; };
    float sixfold = 0;
    for (std::size_t first = 0; first < mesh->indices.size(); first += 3) {
        sixfold += glm::dot(corner(first), glm::cross(corner(first + 1), corner(first + 2)));
    }
    return sixfold / 6;
}

TEST(Shapes, SolidsAreClosedAndWoundOutward) {
    EXPECT_NEAR(volume_of(box({1, 2, 3})), 6, 1e-4);
    EXPECT_NEAR(volume_of(ellipsoid({1, 2, 3}, 90)), 8 * pi, 0.1);
    EXPECT_NEAR(volume_of(cylinder(1, 2, 90)), 2 * pi, 0.01);
    EXPECT_NEAR(volume_of(cone(1, 3, 90)), pi, 0.01);
}

TEST(Shapes, ABevelCutsTheEdgesAndCorners) {
    // A unit core, six slabs, twelve prisms and eight tetrahedra.
    EXPECT_NEAR(volume_of(box(vec3(3), 1)), 1 + 6 + 12 / 2.0 + 8 / 6.0, 1e-4);
}

TEST(Shapes, ATubeFacesOutward) {
    // A square section of area 2 and no caps: the walls hold two thirds of the volume.
    EXPECT_NEAR(volume_of(tube({{{0, 0, 0}, 1}, {{0, 0, 3}, 1}}, 4)), 4, 1e-4);
}

TEST(Shapes, AConcaveOutlineIsFilledExactly) {
    const Outline letter_l{{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 3}, {0, 3}};
    EXPECT_NEAR(volume_of(extrusion(letter_l, 2)), 10, 1e-4);
}

TEST(Shapes, FacetsSharePointsOnlyWithinAFlatSide) {
    const Shape gem = faceted(cylinder(1, 2, 4));
    EXPECT_NEAR(volume_of(gem), 4, 1e-4);
    EXPECT_EQ(faceted(tube({{{0, 0, 0}, 1}, {{0, 0, 3}, 1}}, 5)).points.size(), 5 * 4);
    for (std::size_t index = 0; index < gem.indices.size(); ++index) {
        const vec3 first_of_triangle = gem.points[gem.indices[index / 3 * 3]].normal;
        EXPECT_NEAR(glm::dot(gem.points[gem.indices[index]].normal, first_of_triangle), 1, 1e-4);
    }
}

TEST(MeshBuilder, AMirroredShapeIsNotInsideOut) {
    EXPECT_NEAR(volume_of(box({1, 2, 3}), Transform{}.scaled({-1, 1, 1})), 6, 1e-4);
}

TEST(MeshBuilder, AMirroredMeshDrawsItsPartsInTheSameOrder) {
    const Shape card = plate({{0, 0}, {1, 0}, {0, 1}});
    const Mesh cards = MeshBuilder().add(card, {}, at({0, 0, 5})).add(card, {}, at({0, 0, 2})).build();
    const Mesh mirrored = MeshBuilder().add(cards, Transform{}.scaled({-1, 1, 1})).build();
    EXPECT_EQ(mirrored->vertices[mirrored->indices.front()].position.z, 5);
    EXPECT_EQ(mirrored->vertices[mirrored->indices.back()].position.z, 2);
}

}  // namespace
}  // namespace gfx
