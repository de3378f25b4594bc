#include <gtest/gtest.h>

#include "engine/anim/feet/foothold.hpp"
#include "engine/anim/feet/two_bone_ik.hpp"
#include "engine/anim/gait/presets.hpp"
#include "engine/anim/motion/spring_step.hpp"
#include "engine/core/damping.hpp"
#include "engine/core/random.hpp"
#include "present/art/rigs/rigs.hpp"

namespace anim {
namespace {

vec3 any_vector(core::Random& random, float size) {
    const auto any = [&] { return size * static_cast<float>(2 * random.unit() - 1); };
    return vec3{any(), any(), any()};
}

vec3 ankle_of(const LimbRotations& limb, vec3 upper, vec3 lower) {
    return limb.upper * upper + limb.lower * lower;
}

TEST(Damping, HalvesAGapEachHalfLife) {
    EXPECT_FLOAT_EQ(core::damp(8.0f, 0.0f, 0.1f, 0.3f), 1);
}

TEST(Damping, ASpringEndsInTheSamePlaceHoweverTheTimeIsCut) {
    for (const float damping : {0.3f, 1.0f}) {
        vec2 once{1, 0};
        vec2 often{1, 0};
        SpringStep(2, damping, 0.25f).apply(once.x, once.y);
        for (int step = 0; step < 36; ++step) {
            SpringStep(2, damping, 1.0f / 144).apply(often.x, often.y);
        }
        EXPECT_LT(glm::distance(once, often), 1e-4f);
    }
}

TEST(Damping, ACriticalSpringFollowsItsClosedForm) {
    vec2 state{1, 0};
    SpringStep(1, 1, 0.5f).apply(state.x, state.y);
    EXPECT_NEAR(state.x, (1 + pi) * std::exp(-pi), 1e-6);
}

TEST(Space, TiltIsWithinADegreeUpToAQuarterTurn) {
    EXPECT_NEAR(glm::angle(tilt({pi / 2, 0, 0})), pi / 2, glm::radians(1.0f));
}

TEST(TwoBoneIk, ReachesWhatItCanAndPointsAtWhatItCannot) {
    core::Random random(1);
    for (int round = 0; round < 5000; ++round) {
        const vec3 upper = -up * 0.5f + any_vector(random, 0.2f);
        const vec3 lower = -up * 0.5f + any_vector(random, 0.2f);
        const vec3 target = any_vector(random, 1);
        const vec3 side = glm::normalize(any_vector(random, 1));
        const float nearest = std::abs(glm::length(upper) - glm::length(lower));
        const float reached = std::clamp(glm::length(target), nearest, glm::length(upper) + glm::length(lower));
        const vec3 ankle = ankle_of(TwoBoneIk(upper, lower, round % 2 == 0 ? 1 : -1).solve(target, side), upper, lower);
        ASSERT_LT(glm::distance(ankle, glm::normalize(target) * reached), 1e-3f) << round;
    }
}

TEST(TwoBoneIk, BendsTheKneeTheWayThatItIsTold) {
    // Two bones of 5 spanning 8 make a pair of 3-4-5 triangles.
    for (const float bend : {1.0f, -1.0f}) {
        const vec3 knee = TwoBoneIk(-up * 5.0f, -up * 5.0f, bend).solve(-up * 8.0f, rightward).upper * -up * 5.0f;
        EXPECT_LT(glm::distance(knee, -up * 4.0f + forward * 3.0f * bend), 1e-4f);
    }
}

TEST(TwoBoneIk, GivesUnitRotationsForDegenerateLimbsAndTargets) {
    const std::array awkward{vec3(0), -up, up, rightward, -up * 2.0f, vec3(1e-20f), vec3(1e12f)};
    for (const vec3 upper : {vec3(0), -up, rightward}) {
        for (const vec3 lower : {vec3(0), -up, up}) {
            for (const vec3 target : awkward) {
                for (const vec3 side : {rightward, up, vec3(0)}) {
                    const LimbRotations limb = TwoBoneIk(upper, lower, 1).solve(target, side);
                    ASSERT_NEAR(glm::length(limb.upper), 1, 1e-4);
                    ASSERT_NEAR(glm::length(limb.lower), 1, 1e-4);
                }
            }
        }
    }
}

TEST(Foothold, PutsHeelAndToeOnOneTreadWhereverItIsAimedOnStairs) {
    const auto tread = [](float z) { return 0.16f * std::floor(-z / 0.42f); };
    const GroundProbe stairs = [&](vec3 from, float) { return GroundHit{tread(from.z)}; };
    const Leg leg = LocomotionProfile(art::kern_rig()).legs[0];
    for (int centimetres = 0; centimetres < 84; ++centimetres) {
        for (const float facing : {0.0f, pi}) {
            const Foothold hold =
                find_foothold(leg, {0, 0, -0.01f * static_cast<float>(centimetres)}, vec3(0), facing, 1, stairs);
            for (const vec3 contact : {hold.sole * (-forward * leg.heel_back), hold.sole * (forward * leg.toe_ahead)}) {
                ASSERT_NEAR(contact.y, tread(contact.z), 1e-5) << centimetres;
                ASSERT_NEAR(contact.y, hold.sole.position.y, 1e-5) << centimetres;
            }
        }
    }
}

TEST(Foothold, KeepsOffTheAirBesideADropAndOffTheTopOfAWall) {
    const Leg leg = LocomotionProfile(art::kern_rig()).legs[0];
    for (const float beyond : {-5.0f, -0.9f, 0.9f}) {
        const GroundProbe ledge = [beyond](vec3 from, float depth) {
            return flat_ground(from.x > 0.1f ? beyond : 0)(from, depth);
        };
        for (int eighth = 0; eighth < 8; ++eighth) {
            const Foothold hold =
                find_foothold(leg, {0.3f, 0, 0}, vec3(0), turn * static_cast<float>(eighth) / 8, 1, ledge);
            EXPECT_LE((hold.sole * (-forward * leg.heel_back)).x, 0.1f);
            EXPECT_LE((hold.sole * (forward * leg.toe_ahead)).x, 0.1f);
            EXPECT_EQ(hold.sole.position.y, 0);
        }
    }
}

TEST(Foothold, RocksWithoutMovingThePointThatItRocksOn) {
    const Leg leg = LocomotionProfile(art::kern_rig()).legs[0];
    const Foothold hold = find_foothold(leg, {1, 0, 2}, vec3(0), 0.7f, 1, flat_ground());
    const vec3 heel{0, -leg.ankle_height, leg.heel_back};
    const vec3 toe{0, -leg.ankle_height, -leg.toe_ahead};
    EXPECT_LT(glm::distance(hold.ankle(leg, 0.4f) * heel, hold.ankle(leg, 0) * heel), 1e-6f);
    EXPECT_LT(glm::distance(hold.ankle(leg, -1) * toe, hold.ankle(leg, 0) * toe), 1e-6f);
    EXPECT_GT((hold.ankle(leg, -1) * heel).y, 0.1f);
}

TEST(Gaits, ChangeSmoothlyWithSpeed) {
    for (const auto& gaits : {human_gaits(), bounding_gaits(), quadruped_gaits()}) {
        for (int step = 0; step < 20000; ++step) {
            const Gait slower = gait_at(gaits, 0.001f * static_cast<float>(step));
            const Gait faster = gait_at(gaits, 0.001f * static_cast<float>(step + 1));
            ASSERT_NEAR(slower.stride, faster.stride, 0.005);
            ASSERT_NEAR(slower.duty, faster.duty, 0.005);
            ASSERT_NEAR(slower.footfalls[3], faster.footfalls[3], 0.005);
        }
    }
}

TEST(Skeleton, RefusesABoneWithNoParentOrARepeatedName) {
    Skeleton skeleton;
    skeleton.add("Hips", "", up);
    EXPECT_THROW(skeleton.add("Head", "Neck", up), std::invalid_argument);
    EXPECT_THROW(skeleton.add("Hips", "Hips", up), std::invalid_argument);
}

}  // namespace
}  // namespace anim
