#include <gtest/gtest.h>

#include <algorithm>

#include "present/art/cast/kern.hpp"
#include "present/art/folk/monsters/species.hpp"
#include "present/art/folk/terrier.hpp"
#include "present/art/folk/villager.hpp"

namespace art {
namespace {

std::size_t triangles_in(const Costume& costume) {
    return (costume.skin->indices.size() + (costume.eyes ? costume.eyes->indices.size() : 0)) / 3;
}

float top_of(const Costume& costume) {
    const auto height = [](const gfx::Vertex& vertex) { return vertex.position.y; };
    return height(std::ranges::max(costume.skin->vertices, {}, height));
}

bool well_formed(const Costume& costume) {
    return std::ranges::all_of(costume.skin->vertices, [](const gfx::Vertex& vertex) {
        return std::abs(glm::length(vertex.normal) - 1) < 1e-3f && vertex.position.y > -1e-4f;
    });
}

/// Every pairing of hair and hat, with the other choices taken by turns.
std::vector<region::Looks> wardrobe() {
    std::vector<region::Looks> all;
    all.reserve(60);
    for (int turn = 0; turn < 60; ++turn) {
        all.push_back({.height = turn % 3 == 0 ? 0.8f : 2.4f,
                       .girth = turn % 7 < 3 ? 0.5f : 2,
                       .hair = static_cast<region::Hair>(turn % 5),
                       .hat = static_cast<region::Hat>(turn % 6),
                       .garment = static_cast<region::Garment>(turn % 4),
                       .load = static_cast<region::Load>(turn % 7),
                       .beard = turn >= 30,
                       .glasses = turn >= 30});
    }
    return all;
}

TEST(Folk, AVillagerOfAnyBuildAndDressIsWellFormedAndWithinBudget) {
    for (const region::Looks& looks : wardrobe()) {
        SCOPED_TRACE(testing::Message() << "hair " << static_cast<int>(looks.hair) << ", hat "
                                        << static_cast<int>(looks.hat));
        const Costume near = villager_costume(looks, MeshDetail::near);
        const Costume far = villager_costume(looks, MeshDetail::far);
        EXPECT_LE(triangles_in(near), 1100);
        EXPECT_LE(triangles_in(far), 300);
        EXPECT_TRUE(well_formed(near));
        EXPECT_TRUE(well_formed(far));
    }
    EXPECT_LE(triangles_in(distant_kern_costume()), 300);
}

TEST(Folk, ABaldVillagerIsAsTallAsTheirRecordSays) {
    for (const float height : {1.0f, 1.7f, 2.2f}) {
        EXPECT_NEAR(top_of(villager_costume({.height = height, .hair = region::Hair::bald}, MeshDetail::near)), height,
                    1e-3);
    }
}

TEST(Folk, EachMonsterAndTheTerrierIsWellFormedAndWithinBudget) {
    for (const auto& [figure, budget] : {std::pair{"gremlin", 800},
                                         {"nitpicker", 800},
                                         {"heisenbug", 200},
                                         {"force_pusher", 800},
                                         {"unmerged", 1500}}) {
        const Costume costume = make_species(figure, 1).value().costume;
        EXPECT_LE(triangles_in(costume), budget) << figure;
        EXPECT_TRUE(well_formed(costume)) << figure;
    }
    EXPECT_LE(triangles_in(terrier_costume()), 800);
    EXPECT_TRUE(well_formed(terrier_costume()));
}

TEST(Folk, AMonsterTwiceAsTallHasSkinAndBonesTwiceTheSize) {
    const Species small = make_species("gremlin", 1).value();
    const Species large = make_species("gremlin", 2).value();
    EXPECT_NEAR(top_of(small.costume), 1, 0.1);
    EXPECT_FLOAT_EQ(top_of(large.costume), 2 * top_of(small.costume));
    EXPECT_FLOAT_EQ(large.rig.skeleton[0].rest.y, 2 * small.rig.skeleton[0].rest.y);
}

TEST(Folk, NoTwoOfTheGuardiansWindUpsHoldBothArmsAlike) {
    const Species guardian = make_species("unmerged", 3.6f).value();
    ASSERT_EQ(guardian.attacks.size(), 4);
    const auto arm = [&](std::size_t attack, anim::Joint joint) {
        return guardian.attacks[attack].wind_up(1).pose[joint] * -anim::up;
    };
    for (std::size_t first = 0; first < 4; ++first) {
        for (std::size_t second = 0; second < first; ++second) {
            const auto alike = [&](anim::Joint joint) { return glm::dot(arm(first, joint), arm(second, joint)); };
            EXPECT_LT(std::min(alike(anim::Joint::upper_arm_l), alike(anim::Joint::upper_arm_r)), std::cos(0.7f));
        }
    }
}

TEST(Folk, AnUnknownFigureHasNoSpecies) {
    EXPECT_FALSE(make_species("dragon", 1));
}

}  // namespace
}  // namespace art
