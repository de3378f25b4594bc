#include <gmock/gmock.h>

#include "present/lab/subjects.hpp"
#include "sim/lab/experiments.hpp"

namespace lab {
namespace {

/// The real poses of a 1.33 m/s walk, played by the clock and carried wherever the body goes.
class TimePhasedGait {
public:
    TimePhasedGait(const anim::Rig& rig, const physics::World& world) : animated_(rig, world) {}

    Observation operator()(float dt, const physics::CharacterState& body, const anim::MoveState& /*move*/) {
        treadmill_.position += treadmill_.velocity * dt;
        Observation seen = animated_.pose(dt, treadmill_);
        for (SeenLeg& leg : seen.legs) {
            for (vec3* point : {&leg.hip, &leg.knee, &leg.ankle, &leg.heel, &leg.under_ankle, &leg.toe}) {
                *point += body.position - treadmill_.position;
            }
        }
        seen.body = body;
        return seen;
    }

private:
    AnimatedSubject animated_;
    physics::CharacterState treadmill_{.velocity = {0, 0, -1.33f}, .grounded = true};
};

/// Where the body is at the end of each of the subject's segments, and how fast it is going.
std::map<std::string, physics::CharacterState> segment_ends(const Subject& subject) {
    const LabWorld lab_world;
    std::map<std::string, physics::CharacterState> ends;
    for (const Trial& trial : script_for(subject)) {
        TrialRun trial_run(subject, trial, lab_world);
        for (const Segment& segment : trial.segments) {
            for (core::Ticks tick = 0; tick < segment.length(); ++tick) {
                trial_run.step(segment.controls_at(tick));
            }
            ends[segment.name] = trial_run.body_at(1);
        }
    }
    return ends;
}

TEST(Course, EveryCreatureKeepsEveryLimitOnEverySegment) {
    const LabWorld lab_world;
    for (const Subject& subject : present::lab_subjects()) {
        const CreatureFigures creature = measure_subject(subject, lab_world);
        EXPECT_GT(creature.segments.size(), 30);
        for (const Figures& row : creature.segments) {
            EXPECT_THAT(row.misses(), testing::IsEmpty()) << creature.name << ", " << row.name;
            EXPECT_TRUE(row.footing == Footing::none || row.stance_samples >= 50) << creature.name << ", " << row.name;
        }
    }
}

TEST(Course, AGaitPhasedByTimeSlidesAtAnySpeedButItsOwn) {
    const LabWorld lab_world;
    const Subject kern = present::kern_subject();
    const Move doubled = hold(4, {.velocity = {0, -2.66f}}, kern.paces);
    const Trial trial{.segments = {{"start", {doubled}}, {"steady", {doubled}}}};
    const Figures steady = measure_trial(kern, trial, lab_world, TimePhasedGait(*kern.rig, lab_world.course)).back();

    // Each of the two feet is dragged half of every metre while it is down.
    EXPECT_NEAR(steady.slip_mm_per_m, 2 * 500 * steady.stance_share, 5);
    EXPECT_GT(steady.slip_mm_per_m, 500);
}

TEST(Course, HasTheSlopesAndStairsThatItClaims) {
    const LabWorld lab_world;
    const auto ground_at = [&](float x, float z) { return lab_world.course.cast_ray({x, 5, z}, {x, -1, z}).value(); };
    EXPECT_NEAR(glm::degrees(std::asin(ground_at(ramps.x, -3).normal.z)), 15, 0.01);
    EXPECT_NEAR(glm::degrees(std::asin(ground_at(ramps.x, -12).normal.z)), -18, 0.01);
    EXPECT_NEAR(ground_at(stairs.x, -0.83f).point.y, 0.32, 1e-5);
    EXPECT_NEAR(ground_at(stairs.x, -0.85f).point.y, 0.48, 1e-5);
}

TEST(Script, ReachesTheSpeedsThatItNames) {
    const auto kern = segment_ends(present::kern_subject());
    EXPECT_NEAR(kern.at("walk").velocity.z, -1.33, 1e-3);
    EXPECT_NEAR(kern.at("sprint").velocity.z, -9, 1e-3);
    EXPECT_EQ(kern.at("hard stop").velocity.z, 0);
    EXPECT_NEAR(kern.at("backward").velocity.z, 2.5, 1e-3);
    EXPECT_EQ(kern.at("backward").yaw, 0);

    const auto hoppy = segment_ends(present::hoppy_subject());
    EXPECT_NEAR(hoppy.at("corridor 38 m/s").velocity.z, -38, 1e-2);
    // Left, right, right, left, left and right again end in the middle.
    EXPECT_EQ(hoppy.at("lane changes 38 m/s").position.x, 0);
}

TEST(Script, TakesEveryCreatureOverEveryHill) {
    for (const Subject& subject : present::lab_subjects()) {
        const auto ends = segment_ends(subject);
        for (const std::string gait : {", walk", ", run"}) {
            for (const std::string hill : {"ramp", "stairs"}) {
                EXPECT_NEAR(ends.at((hill + " up").append(gait)).position.y, 1.6, 1e-3) << subject.name;
                EXPECT_NEAR(ends.at((hill + " down").append(gait)).position.y, 0, 1e-3) << subject.name;
            }
        }
    }
}

TEST(Steering, ForwardIsWhereTheCameraLooks) {
    const physics::Intent intent = steer({.held = {.move = {0, 0.5f}}, .view_yaw = anim::pi / 2}, {.run = 4});
    EXPECT_NEAR(intent.velocity.x, -2, 1e-5);
    EXPECT_NEAR(intent.velocity.y, 0, 1e-5);
}

TEST(Stride, KernsAreWithinATenthOfPeoples) {
    struct Measured {
        float speed;
        double metres;
        double duty;
    };
    for (const Measured& people :
         {Measured{1.33f, 1.51, 0.63}, {2.5f, 1.91, 0.38}, {5.2f, 3.5, 0.28}, {9, 4.1, 0.25}}) {
        const Stride stride = measure_stride(present::kern_subject(), people.speed).value();
        EXPECT_NEAR(stride.metres / people.metres, 1, 0.1) << people.speed;
        EXPECT_NEAR(stride.duty / people.duty, 1, 0.1) << people.speed;
        EXPECT_NEAR(stride.metres / stride.seconds, people.speed, 0.02 * people.speed);
    }
}

}  // namespace
}  // namespace lab
