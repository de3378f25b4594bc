// The trials of Hoppy's moves do what they are named for, and the meter would see them go wrong.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "engine/core/random.hpp"
#include "present/lab/subjects.hpp"
#include "sim/lab/experiments.hpp"
#include "sim/lab/moves/move_script.hpp"

namespace lab {
namespace {

class MoveTrials : public testing::Test {
protected:
    /// Each segment's figures, with every observation passed through `spoil`.
    std::map<std::string, Figures> measured(const Script& script, const std::function<void(Observation&)>& spoil) {
        std::map<std::string, Figures> rows;
        for (const Trial& trial : script) {
            AnimatedSubject animated(*hoppy.rig, lab_world.of(trial));
            const Poser poser = [&](float dt, const physics::CharacterState& body, const anim::MoveState& move) {
                Observation seen = animated.pose(dt, body, move);
                spoil(seen);
                return seen;
            };
            for (const Figures& row : measure_trial(hoppy, trial, lab_world, poser)) {
                rows[row.name] = row;
            }
        }
        return rows;
    }

    LabWorld lab_world;
    Subject hoppy = present::hoppy_subject();
};

TEST_F(MoveTrials, EachSegmentEndsInTheMotionThatItNames) {
    using enum anim::Motion;
    std::map<std::string, anim::Motion> ends;
    std::map<std::string, vec3> velocities;
    for (const Trial& trial : move_script()) {
        TrialRun trial_run(hoppy, trial, lab_world);
        for (const Segment& segment : trial.segments) {
            for (core::Ticks tick = 0; tick < segment.length(); ++tick) {
                trial_run.step(segment.controls_at(tick));
            }
            ends[segment.name] = trial_run.move().motion;
            velocities[segment.name] = trial_run.body_at(1).velocity;
        }
    }
    const std::set<std::string> on_foot{"glide, landing",     "swim, out",       "flounder, out",
                                        "climb over the top", "climb, kick off", "burrow, out"};
    const std::map<std::string, anim::Motion> named{
        {"glide", gliding}, {"swim", swimming}, {"flounder", floundering}, {"climb", climbing}, {"burrow", burrowing}};
    for (const auto& [name, motion] : ends) {
        EXPECT_EQ(motion, on_foot.contains(name) ? walking : named.at(name.substr(0, name.find_first_of(", "))))
            << name;
    }
    EXPECT_GT(velocities.at("climb up").y, 1);
    EXPECT_LT(velocities.at("glide, dive").y, velocities.at("glide").y);
}

TEST_F(MoveTrials, PawsThatTravelWithTheBodyAreSeenToSlide) {
    const auto carried = [](Observation& seen) {
        for (SeenHold& hold : seen.holds) {
            hold.point = seen.body.position;
        }
    };
    const Figures row = measured(move_script(), carried).at("climb up");
    // Each of four limbs is dragged the whole way for as long as it is down.
    EXPECT_NEAR(row.slip_mm_per_m, 4 * 1000 * row.stance_share, 20);
    EXPECT_THAT(row.misses(), testing::IsSupersetOf({"slip", "ground"}));
}

TEST_F(MoveTrials, AJointThatJumpsIsAPop) {
    for (const bool turns : {true, false}) {
        int sample = 0;
        const auto jumpy = [&](Observation& seen) {
            const auto jumped = static_cast<float>(++sample / 100 % 2);
            seen.joints.back().bend *= anim::pitch(turns ? 0.35f * jumped : 0);
            seen.joints.back().position.x += turns ? 0 : 0.15f * jumped;
        };
        EXPECT_THAT(measured({move_script().front()}, jumpy).at("glide, drift").misses(), testing::ElementsAre("pop"));
    }
}

TEST_F(MoveTrials, AClimberSteeredAtRandomKeepsTheLimits) {
    const std::array starts{playground::wall.at + vec2(0, playground::wall.half.y + 1),
                            playground::crag.at + vec2(0, playground::crag.radius)};
    for (int seed = 0; seed < 16; ++seed) {
        core::Random random(seed);
        Segment wander{"wander", {}, Footing::face};
        for (int move = 0; move < 12; ++move) {
            const float angle = anim::turn * static_cast<float>(random.unit());
            const float push = random.chance(0.7) ? 1 : static_cast<float>(random.unit());
            const input::Held held{.move = {push * std::cos(angle), push * std::sin(angle)},
                                   .sprint = random.chance(0.3)};
            wander.moves.push_back({core::to_ticks(0.05 + 0.25 * random.unit()), {.held = held}});
        }
        const vec2 start = starts[seed % 2];
        const Trial trial{.start = {start.x, 0, start.y},
                          .segments = {{"up", {{core::to_ticks(1.6), {.held = {.move = {0, 1}}}}}}, wander},
                          .venue = Venue::playground};
        const Figures row = measured({trial}, [](Observation&) {}).at("wander");
        EXPECT_THAT(row.misses(), testing::IsEmpty())
            << "seed " << seed << ": " << row.move_joint_speed << " rad/s, " << row.move_joint_travel << " m/s";
    }
}

}  // namespace
}  // namespace lab
