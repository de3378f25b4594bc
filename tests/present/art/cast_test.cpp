#include <gtest/gtest.h>

#include <algorithm>

#include "present/art/cast/costume_builder.hpp"
#include "present/art/cast/deadline.hpp"
#include "present/art/cast/hoppy.hpp"
#include "present/art/cast/kern.hpp"
#include "present/art/rigs/rigs.hpp"

namespace art {
namespace {

struct Member {
    std::string_view name;
    const anim::Skeleton* skeleton;
    Costume costume;
};

std::vector<Member> whole_cast() {
    return {{"Hoppy", &hoppy_rig().skeleton, hoppy_costume()},
            {"Kern", &kern_rig().skeleton, kern_costume()},
            {"the Deadline", &hound_rig().skeleton, hound_costume()}};
}

TEST(Cast, EachHasAtMostThreeThousandTriangles) {
    for (const Member& member : whole_cast()) {
        EXPECT_LE((member.costume.skin->indices.size() + member.costume.eyes->indices.size()) / 3, 3000) << member.name;
    }
}

TEST(Cast, EveryVertexHasANormalAndFollowsBonesOfItsOwnRig) {
    for (const auto& [name, skeleton, costume] : whole_cast()) {
        ASSERT_FALSE(costume.skin->vertices.empty()) << name;
        ASSERT_EQ(costume.skin->skin.size(), costume.skin->vertices.size()) << name;
        for (const gfx::Vertex& vertex : costume.skin->vertices) {
            ASSERT_NEAR(glm::length(vertex.normal), 1, 1e-4) << name;
        }
        for (const auto& [bones, weights] : costume.skin->skin) {
            ASSERT_NEAR(weights.x + weights.y + weights.z, 1, 1e-5) << name;
            ASSERT_LT(std::max({bones.x, bones.y, bones.z}), skeleton->size()) << name;
        }
    }
}

TEST(Cast, EverySoleLiesAtTheHeightOfItsHeelAndToe) {
    for (const auto& [name, skeleton, costume] : whole_cast()) {
        int markers = 0;
        for (const anim::Bone& marker : skeleton->bones()) {
            if (marker.rest.y != 0) {
                continue;
            }
            ++markers;
            float lowest = 1;
            for (std::size_t index = 0; index < costume.skin->vertices.size(); ++index) {
                if (costume.skin->skin[index].bones.x == marker.parent) {
                    lowest = std::min(lowest, costume.skin->vertices[index].position.y);
                }
            }
            EXPECT_NEAR(lowest, 0, 1e-5) << name << ' ' << marker.name;
        }
        EXPECT_GE(markers, 4) << name;  // A heel and a toe on each of at least two feet.
    }
}

TEST(Cast, HoppyStandsOnePointEightMetresToTheEarTips) {
    const Mesh skin = hoppy_costume().skin;
    const auto height = [](const gfx::Vertex& vertex) { return vertex.position.y; };
    EXPECT_NEAR(height(std::ranges::max(skin->vertices, {}, height)), 1.8, 0.005);
}

TEST(Cast, HoppysScarfTakesAnyColour) {
    const Color teal = gfx::rgb(0x00a0a0);
    const Color gold = gfx::rgb(0xffd000);
    const Mesh skin = hoppy_costume({teal, gold}).skin;
    EXPECT_GT(std::ranges::count(skin->vertices, gold, &gfx::Vertex::color), 0);
    EXPECT_GT(std::ranges::count(skin->vertices, teal, &gfx::Vertex::color), 0);
    EXPECT_EQ(std::ranges::count(skin->vertices, scarf_orange, &gfx::Vertex::color), 0);
}

TEST(Cast, ACostumeBuilderRefusesABoneThatIsNotThere) {
    EXPECT_THROW(CostumeBuilder(kern_rig().skeleton).on("Tail"), std::invalid_argument);
}

}  // namespace
}  // namespace art
