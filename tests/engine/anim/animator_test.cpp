#include "engine/anim/animator.hpp"

#include <gtest/gtest.h>

#include "engine/anim/gait/presets.hpp"
#include "engine/core/random.hpp"
#include "measure/allocations.hpp"
#include "present/art/rigs/rigs.hpp"

namespace anim {
namespace {

std::array<const Rig*, 3> cast() {
    return {&art::kern_rig(), &art::hoppy_rig(), &art::hound_rig()};
}

/// A creature on flat ground, going straight ahead.
struct Walker {
    Animator animator;
    BodyState body;
    GroundProbe ground = flat_ground();
    PoseInputs pose_inputs;

    Walker(const Rig& rig, float speed) : animator(rig), body{.velocity = forward * speed} { step(0); }

    void step(float dt) {
        body.position += body.velocity * dt;
        animator.update(dt, body, ground, pose_inputs);
    }

    void go(float seconds, int rate = 60) {
        for (long frame = 0; frame < std::lround(seconds * static_cast<float>(rate)); ++frame) {
            step(1 / static_cast<float>(rate));
        }
    }

    const Transform& bone(std::string_view name) const { return animator.bones()[animator.rig().skeleton.find(name)]; }
};

/// Over the bones that no spring chain moves, with `second` scaled about the origin.
float furthest_apart(const Animator& first, const Animator& second, float scale = 1) {
    float furthest = glm::distance(first.bones()[0].position, second.bones()[0].position * scale);
    for (const Leg& leg : first.profile().legs) {
        for (const int bone : {leg.hip, leg.knee, leg.heel, leg.toe}) {
            furthest =
                std::max(furthest, glm::distance(first.bones()[bone].position, second.bones()[bone].position * scale));
        }
    }
    return furthest;
}

bool all_finite(const Animator& animator) {
    return std::ranges::all_of(animator.bones(), [](const Transform& bone) {
        return std::isfinite(glm::length(bone.position)) && std::abs(glm::length(bone.rotation) - 1) < 1e-3f;
    });
}

TEST(Animator, MovesTheSameAt30And60And144Hz) {
    for (const Rig* rig : cast()) {
        for (const float speed : {1.3f, 5.0f, 24.0f}) {
            std::array walkers{Walker(*rig, speed), Walker(*rig, speed), Walker(*rig, speed)};
            for (int sixth = 0; sixth < 24; ++sixth) {
                walkers[0].go(1.0f / 6, 30);
                walkers[1].go(1.0f / 6, 60);
                walkers[2].go(1.0f / 6, 144);
                // The first strides start from feet that were simply put down, and are not timed between frames.
                if (sixth >= 12) {
                    ASSERT_LT(furthest_apart(walkers[0].animator, walkers[2].animator), 0.02f) << speed << " " << sixth;
                    ASSERT_LT(furthest_apart(walkers[1].animator, walkers[2].animator), 0.02f) << speed << " " << sixth;
                }
            }
        }
    }
}

TEST(Animator, ARigOfAnotherSizeMovesAlikeAtTheSameFroudeNumber) {
    for (const Rig* rig : cast()) {
        for (const float size : {0.5f, 2.0f}) {
            Rig resized = *rig;
            resized.skeleton = rig->skeleton.scaled(size);
            for (const float speed : {1.3f, 5.0f}) {
                Walker usual(*rig, speed);
                Walker other(resized, speed * std::sqrt(size));
                for (int frame = 0; frame < 240; ++frame) {
                    usual.step(1.0f / 60);
                    other.step(std::sqrt(size) / 60);
                    ASSERT_LT(furthest_apart(usual.animator, other.animator, 1 / size), frame < 60 ? 0.05f : 0.005f)
                        << size << " " << frame;
                }
            }
        }
    }
}

TEST(Animator, StaysFiniteThroughWildMotionAndMissingGround) {
    core::Random random(3);
    const auto any = [&](float size) { return size * static_cast<float>(2 * random.unit() - 1); };
    for (const Rig* rig : cast()) {
        Walker walker(*rig, 0);
        for (int frame = 0; frame < 6000; ++frame) {
            if (random.chance(0.1)) {
                const float size = std::array{0.0f, 0.01f, 3.0f, 80.0f}[random.below(4)];
                walker.body = {vec3{any(5), any(2), any(5)}, vec3{any(size), any(size), any(size)}, any(20),
                               random.chance(0.7), any(0.5f) + 0.5f};
                walker.pose_inputs.look_at = random.chance(0.5) ? walker.bone("Head").position : vec3(any(9));
            }
            walker.step(std::array{0.0f, 1e-6f, 1.0f / 60, 0.5f}[random.below(4)]);
            ASSERT_TRUE(all_finite(walker.animator)) << frame;
        }
    }
}

TEST(Animator, DrivesWhateverBonesThereAre) {
    const Skeleton& whole = art::kern_rig().skeleton;
    Rig partial{.gaits = human_gaits(), .chains = {{.root = "Tail"}}};
    for (const Bone& bone : whole.bones()) {
        Walker walker(partial, 2);
        walker.go(0.5f);
        ASSERT_TRUE(all_finite(walker.animator));
        if (partial.skeleton.size() > 0) {
            ASSERT_NEAR(walker.bone("Hips").position.z, -1, 0.05);
        }
        partial.skeleton.add(bone.name, bone.parent == no_bone ? "" : whole[bone.parent].name, bone.rest);
    }
}

TEST(Animator, AllocatesNothing) {
    Walker walker(art::hoppy_rig(), 12);
    const auto before = measure::allocations();
    walker.go(2);
    EXPECT_EQ(measure::allocations(), before);
}

TEST(Animator, ComesToRestWithItsFeetUnderItAndStaysThere) {
    for (const Rig* rig : cast()) {
        Walker walker(*rig, 5);
        walker.go(1);
        walker.body.velocity = vec3(0);
        walker.go(3);
        for (int frame = 0; frame < 300; ++frame) {
            walker.step(1.0f / 60);
            ASSERT_TRUE(walker.animator.footfalls().empty());
        }
        for (const Leg& leg : walker.animator.profile().legs) {
            const vec3 ankle = walker.animator.bones()[leg.ankle].position;
            EXPECT_LT(glm::distance(level(ankle), walker.body.position + leg.home), 0.1f);
        }
    }
}

TEST(Animator, AWalkingQuadrupedLandsHindThenForeOnOneSideAndThenTheOther) {
    Walker walker(art::hound_rig(), 1.3f);
    walker.go(3);
    std::string order;
    while (order.size() < 8) {
        walker.step(1.0f / 60);
        for (const Footfall& footfall : walker.animator.footfalls()) {
            order += std::to_string(footfall.leg);
        }
    }
    EXPECT_NE(order.find("0213"), std::string::npos) << order;
}

TEST(Animator, RunningOnTheSpotOverAMovingWorldIsTheSameAsRunningThroughIt) {
    Walker travelling(art::hoppy_rig(), 12);
    Walker treadmill(art::hoppy_rig(), 12);
    for (int frame = 0; frame < 100; ++frame) {
        travelling.step(1.0f / 60);
        treadmill.animator.shift_world(-treadmill.body.velocity / 60.0f);
        treadmill.animator.update(1.0f / 60, treadmill.body, treadmill.ground);
    }
    treadmill.animator.shift_world(travelling.body.position);
    EXPECT_LT(furthest_apart(travelling.animator, treadmill.animator), 0.002f);
}

TEST(Animator, AnOverlayMovesTheHipsWhileTheFeetStayLocked) {
    Walker walker(art::kern_rig(), 0);
    walker.go(1);
    const vec3 toe = walker.bone("ToeL").position;
    Overlay squat{.mask = all_but_legs, .weight = 1};
    squat.pose.root_offset = {0.1f, -0.3f, 0};
    walker.pose_inputs.overlays = {&squat, 1};
    walker.go(0.5f);
    EXPECT_NEAR(walker.bone("Hips").position.y, 0.97 - 0.3 * 0.93, 0.01);
    EXPECT_LT(glm::distance(walker.bone("ToeL").position, toe), 1e-4f);
}

TEST(Animator, TurnsItsHeadToWhatItLooksAt) {
    Walker walker(art::kern_rig(), 0);
    walker.pose_inputs.look_at = vec3(-10, 1.56f, -10);
    walker.go(1);
    EXPECT_GT(glm::dot(walker.bone("Head").rotation * forward, glm::normalize(vec3(-1, 0, -1))), std::cos(0.15f));
}

TEST(Animator, EarsTrailAtSpeedAndSwingForwardOnAStop) {
    const auto ear_lean = [](const Walker& walker) {
        return (glm::conjugate(walker.bone("Head").rotation) * walker.bone("EarL").rotation * up).z;
    };
    Walker standing(art::hoppy_rig(), 0);
    Walker running(art::hoppy_rig(), 6);
    standing.go(2);
    running.go(2);
    EXPECT_GT(ear_lean(running), ear_lean(standing) + 0.1f);
    running.body.velocity = vec3(0);
    float furthest_forward = 1;
    for (int frame = 0; frame < 12; ++frame) {
        running.step(1.0f / 60);
        furthest_forward = std::min(furthest_forward, ear_lean(running));
    }
    EXPECT_LT(furthest_forward, ear_lean(standing) - 0.05f);
}

}  // namespace
}  // namespace anim
