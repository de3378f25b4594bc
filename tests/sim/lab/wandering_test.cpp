// The script is polite. This steers at random, on and off sheer edges too, and asks for the same limits.
#include <gmock/gmock.h>

#include "engine/core/random.hpp"
#include "present/lab/subjects.hpp"
#include "sim/lab/experiments.hpp"

namespace lab {
namespace {

Segment wander(const Paces& paces, core::Random random) {
    const auto unit = [&] { return static_cast<float>(random.unit()); };
    Segment segment;
    for (int move = 0; move < 10; ++move) {
        const float heading = anim::turn * unit();
        const bool crouch = random.chance(0.1);
        const float effort = random.chance(0.2) ? 0 : std::pow(unit(), 2.0f);
        const float speed = effort * (crouch ? paces.crouch : paces.sprint);
        const physics::Intent intent{speed * glm::vec2(std::cos(heading), std::sin(heading)), random.chance(0.2),
                                     crouch, random.chance(0.15)};
        segment.moves.push_back(hold(0.2 + random.unit(), intent, paces));
    }
    return segment;
}

TEST(Wandering, TwoLeggedCreaturesMeetTheLimitsHoweverTheyAreSteered) {
    const LabWorld lab_world;
    const std::array starts{vec3(-25, 0, 20), vec3(ramps.x, ramps.height, -7), vec3(stairs.x, stairs.height, -5.5f),
                            vec3(bumps_x, 0.1f, -7)};
    for (const Subject& subject : {present::kern_subject(), present::hoppy_subject()}) {
        for (int seed = 0; seed < 48; ++seed) {
            const Trial trial{starts.at(seed % starts.size()), {wander(subject.paces, core::Random(seed))}};
            AnimatedSubject animated(*subject.rig, lab_world.course);
            const auto pose = [&](float dt, const physics::CharacterState& body, const anim::MoveState&) {
                return animated.pose(dt, body);
            };
            EXPECT_THAT(measure_trial(subject, trial, lab_world, pose).at(0).misses(), testing::IsEmpty())
                << subject.name << ", seed " << seed;
        }
    }
}

}  // namespace
}  // namespace lab
