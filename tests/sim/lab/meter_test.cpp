// The meter is shown legs that are posed here by arithmetic, so what it should read is known.
#include "sim/lab/measure/meter.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "engine/anim/space.hpp"
#include "sim/lab/course.hpp"
#include "sim/lab/measure/stride.hpp"
#include "tools/commands/lab_report.hpp"

namespace lab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A foot of 0.2 m with its heel at `heel` while flat, rocked on that heel (positive) or on its toe (negative).
SeenLeg leg_at(vec3 heel, float rocked = 0) {
    const vec3 pivot = rocked >= 0 ? vec3(0) : vec3(0, 0, -0.2f);
    const auto place = [&](vec3 point) { return heel + pivot + anim::pitch(rocked) * (point - pivot); };
    const vec3 ankle = place({0, 0.08f, -0.05f});
    return {.hip = ankle + vec3(0, 0.8f, 0),
            .knee = ankle + vec3(0, 0.4f, -0.1f),
            .ankle = ankle,
            .heel = place({0, 0, 0}),
            .under_ankle = place({0, 0, -0.05f}),
            .toe = place({0, 0, -0.2f}),
            .hinge = {-1, 0, 0},
            .girdle_down = {0, -1, 0},
            .stance = true};
}

class MeterOnTheFlat : public testing::Test {
protected:
    /// The body covers 2 m in 100 steps.
    Figures watch(const std::function<SeenLeg(int step)>& leg_on) const {
        Meter meter(world, 4);
        for (int step = 0; step <= 100; ++step) {
            meter.add({.body = {.position = {0, 0, -0.02 * step}}, .legs = {leg_on(step)}});
        }
        return meter.figures();
    }

    physics::World world{build_runway()};
};

TEST_F(MeterOnTheFlat, RockingFromHeelToToeIsNotSlip) {
    const Figures figures = watch([](int step) { return leg_at({}, 0.3f - 0.01f * static_cast<float>(step)); });
    EXPECT_EQ(figures.stance_samples, 100);
    EXPECT_NEAR(figures.slip_mm_per_m, 0, 0.01);
    EXPECT_NEAR(figures.ground_error_mm, 0, 0.01);
    EXPECT_THAT(figures.misses(), IsEmpty());
}

TEST_F(MeterOnTheFlat, TheContactIsTheHeelThenTheArchThenTheToe) {
    EXPECT_EQ(find_contact(leg_at({}, 0.1f), world).part, FootPart::heel);
    EXPECT_EQ(find_contact(leg_at({}, 0), world).part, FootPart::flat);
    EXPECT_EQ(find_contact(leg_at({}, -0.1f), world).part, FootPart::toe);
}

TEST_F(MeterOnTheFlat, ADragOfTenMillimetresInTwoMetresReadsFive) {
    const Figures figures = watch([](int step) { return leg_at({0.0001 * step, 0, 0}); });
    EXPECT_NEAR(figures.slip_mm_per_m, 5, 0.01);
    EXPECT_THAT(figures.misses(), ElementsAre("slip"));
}

TEST_F(MeterOnTheFlat, ATrembleCountsThoughItEndsWhereItBegan) {
    EXPECT_NEAR(watch([](int step) { return leg_at({0.001 * (step % 2), 0, 0}); }).slip_mm_per_m, 50, 0.01);
}

TEST_F(MeterOnTheFlat, AChangeOfContactPointHidesNoMotion) {
    for (const auto& [before, after] : {std::pair(0.02f, 0.0f), {0.0f, -0.02f}, {0.02f, -0.02f}}) {
        const auto jumping = [from = before, to = after](int step) {
            return step < 50 ? leg_at({}, from) : leg_at({0.1f, 0, 0}, to);
        };
        EXPECT_NEAR(watch(jumping).slip_mm_per_m, 50, 0.01);
    }
}

TEST_F(MeterOnTheFlat, AFootThatIsNeverDownFailsAndHasNoFigure) {
    const Figures figures = watch([](int step) {
        SeenLeg leg = leg_at({0, 0, -0.02 * step});
        leg.stance = false;
        return leg;
    });
    EXPECT_THAT(figures.misses(), ElementsAre("no-stance"));
    const std::vector<CreatureFigures> creatures{{"skater", {figures}}};
    EXPECT_THAT(tools::report_json(creatures), HasSubstr("\"slip_mm_per_m\": null"));
    EXPECT_THAT(tools::report_table(creatures), HasSubstr("1 of 1 segments miss a limit"));
}

TEST_F(MeterOnTheFlat, HoveringAndSinkingDoNotCancel) {
    const Figures figures = watch([](int step) { return leg_at({0, step < 50 ? 0.004 : -0.004, 0}); });
    EXPECT_NEAR(figures.ground_error_mm, 4, 0.01);
    EXPECT_NEAR(figures.deepest_mm, 4, 0.01);
    EXPECT_THAT(figures.misses(), ElementsAre("ground"));
}

TEST_F(MeterOnTheFlat, CountsBackwardKneesAndShortfall) {
    const Figures figures = watch([](int step) {
        SeenLeg leg = leg_at({});
        leg.knee.z += step < 7 ? 0.2f : 0;
        leg.shortfall = 0.002f;
        return leg;
    });
    EXPECT_EQ(figures.backward_knees, 7);
    EXPECT_NEAR(figures.reach_shortfall_mm, 2, 1e-3);
    EXPECT_THAT(figures.misses(), ElementsAre("reach", "knees"));
}

TEST_F(MeterOnTheFlat, ReadsJointSpeedAndJerkInSeconds) {
    Meter meter(world, 4);
    for (int step = 0; step <= 40; ++step) {
        const float seconds = static_cast<float>(step) / 240;
        meter.add({.joints = {{{10 * seconds * seconds * seconds, 0, 0}, anim::pitch(3 * seconds)}}});
    }
    EXPECT_NEAR(meter.figures().peak_joint_speed, 3, 0.01);
    EXPECT_NEAR(meter.figures().pose_jerk, 60, 0.1);
}

TEST(Limits, AFigureThatIsNotANumberIsAMiss) {
    const Figures figures{.stance_samples = 1, .slip_mm_per_m = std::numeric_limits<double>::quiet_NaN()};
    EXPECT_THAT(figures.misses(), ElementsAre("slip"));
}

TEST(Stride, IsMeasuredFromFootprintsAndTheirTimes) {
    std::vector<Observation> film;
    for (int frame = 90; frame < 250; ++frame) {
        const int strides = frame / 100;
        Observation seen{.legs = {leg_at({0, 0, -1.5 * strides}), leg_at({})}};
        seen.legs[0].stance = frame % 100 < 60;
        seen.legs[1].stance = (frame + 50) % 100 < 60;
        film.push_back(seen);
    }
    const Stride stride = find_stride(film, 0.01).value();
    EXPECT_NEAR(stride.metres, 1.5, 1e-5);
    EXPECT_NEAR(stride.steps_per_minute, 120, 1e-5);
    EXPECT_NEAR(stride.duty, 0.6, 1e-5);

    const double slant = glm::degrees(std::atan(0.1 / 0.4));
    EXPECT_NEAR(stride.angles[0].hip, slant, 1e-3);
    EXPECT_NEAR(stride.angles[0].knee, 2 * slant, 1e-3);
    EXPECT_NEAR(stride.angles[0].ankle, slant, 1e-3);

    film.resize(100);
    EXPECT_FALSE(find_stride(film, 0.01));
}

}  // namespace
}  // namespace lab
