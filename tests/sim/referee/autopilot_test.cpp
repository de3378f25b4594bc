#include "sim/referee/autopilot.hpp"

#include <gmock/gmock.h>

#include <set>

#include "sim/runner/run.hpp"
#include "support/shipped_rules.hpp"

namespace referee {
namespace {

struct Flight {
    runner::Events events;
    runner::Run run;
    Autopilot pilot;

    Flight(Skill skill, const runner::RunSetup& setup)
        : run(support::shipped_rules(), setup, events), pilot(run.tuning(), skill, setup.seed) {}

    runner::Input step() {
        const runner::Input input = pilot.decide(look_at(run));
        events.clear();
        run.step(input, events);
        return input;
    }
};

/// How long after a beam appears, due in `due` ticks, the human autopilot rolls.
Ticks ticks_to_answer(std::uint64_t seed, Ticks due) {
    const runner::Tuning& tuning = support::shipped_rules().tuning;
    Autopilot pilot(tuning, Skill::human, seed);
    Sight sight{.in_control = true, .pace = runner::Pace(tuning, 1, 0)};
    for (Ticks shown = 0; shown < due; ++shown) {
        sight.warnings.clear();
        sight.warnings.push_back({-1, {{-2.8, 1.1, 0}, {2.8, 2.9, 0}}, {due - shown, due - shown + 3}, shown});
        if (pilot.decide(sight).roll) {
            return shown;
        }
    }
    return -1;
}

TEST(Autopilot, HumanAnswersAnUrgentThreatAfter18TicksWithPressesSpreadOverSeven) {
    std::set<Ticks> delays;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        delays.insert(ticks_to_answer(seed, 25));
    }
    EXPECT_THAT(delays, testing::ElementsAre(18, 19, 20, 21, 22, 23, 24));
}

TEST(Autopilot, HumanPressesOneButtonAtATimeAtLeastSixTicksApart) {
    Flight flight(Skill::human, {.seed = 3, .stage_index = 8});
    Ticks last_press = -6;
    int presses = 0;
    while (flight.run.tallies().stages_cleared < 3) {
        const runner::Input input = flight.step();
        if (input != runner::Input{}) {
            ASSERT_THAT((std::array{input.left, input.right, input.jump, input.roll}),
                        testing::Contains(true).Times(1));
            ASSERT_GE(flight.run.tick() - last_press, 6);
            last_press = flight.run.tick();
            ++presses;
        }
    }
    EXPECT_GT(presses, 200);
}

TEST(Autopilot, PerfectKillsTheFirstSixBossesUnhurtAndSkipsNothing) {
    Flight flight(Skill::perfect, {.seed = 1, .intro = runner::IntroMode::full});
    while (flight.run.tallies().stages_cleared < 6 && flight.run.tallies().hits_taken == 0) {
        const bool held = flight.run.held();
        ASSERT_TRUE(flight.step() == runner::Input{} || !held);
    }
    EXPECT_EQ(flight.run.tallies().hits_taken, 0);
    EXPECT_EQ(flight.run.tallies().bosses_defeated, 6);
    EXPECT_GT(flight.run.tallies().power_ups, 10);
}

TEST(Autopilot, CanTakeOverAtAnyMoment) {
    Flight flight(Skill::perfect, {.seed = 5, .stage_index = 2});
    while (flight.run.tallies().stages_cleared < 2 && flight.run.tallies().hits_taken == 0) {
        if (flight.run.tick() % 37 == 0) {
            flight.pilot = Autopilot(flight.run.tuning(), Skill::perfect, 0);
        }
        flight.step();
    }
    EXPECT_EQ(flight.run.tallies().hits_taken, 0);
}

TEST(Sight, StopsAtTheHorizon) {
    Flight flight(Skill::perfect, {.seed = 2, .stage_index = 5});
    int hidden = 0;
    while (flight.run.phase() == runner::Phase::run) {
        flight.step();
        const Sight sight = look_at(flight.run);
        for (const runner::Hazard& hazard : flight.run.track().hazards) {
            if (hazard.near_z() < -90) {
                ASSERT_EQ(std::ranges::count(sight.hazards, hazard.id, &SeenHazard::id), 0);
                ++hidden;
            }
        }
    }
    EXPECT_GT(hidden, 0);
}

TEST(Sight, StopsAtATallHazardUntilAQuarterOfASecondBeforeItArrives) {
    Flight flight(Skill::perfect, {.seed = 2, .stage_index = 5});
    int screened = 0;
    while (flight.run.phase() == runner::Phase::run) {
        flight.step();
        const Sight sight = look_at(flight.run);
        for (const SeenHazard& wall : sight.hazards) {
            if (wall.shape->kind == "comment_flood" && -wall.foot.z > 0.25 * sight.pace.speed()) {
                ASSERT_GT(sight.hazards.back().foot.z, wall.foot.z - 2);
                ++screened;
            }
        }
    }
    EXPECT_GT(screened, 0);
}

TEST(Sight, SaysNothingOfAFlakyLaneUntilItCommits) {
    Flight flight(Skill::perfect, {.seed = 2});
    int hidden = 0;
    while (flight.run.tallies().stages_cleared == 0) {
        flight.step();
        const Sight sight = look_at(flight.run);
        const auto& fight = flight.run.encounter();
        for (int index = 0; fight && index < fight->attacks().size(); ++index) {
            const runner::AnnouncedAttack& announced = fight->attacks()[index];
            const bool undecided = announced.attack.signature == runner::Signature::flaky && announced.age < 27;
            ASSERT_EQ(std::ranges::count(sight.warnings, -announced.id, &SeenWarning::id) == 0, undecided);
            hidden += undecided ? 1 : 0;
        }
    }
    EXPECT_GT(hidden, 0);
}

}  // namespace
}  // namespace referee
