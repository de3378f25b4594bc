#include <cmath>

#include "measure/allocations.hpp"
#include "sim/referee/autopilot.hpp"
#include "sim/runner/harness/masher.hpp"
#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

TEST(AllocationCounter, SeesAnAllocation) {
    const std::int64_t before = measure::allocations();
    const std::vector<int> numbers(100);
    EXPECT_EQ(measure::allocations() - before, 1);
}

TEST(Allocation, NoneIsMadeToStartStepPauseCopyHashOrRetryARun) {
    Rulebook rules = shipped_rules();
    rules.tuning.max_hp = 40;
    rules.tuning.stage_distance_max = 400;
    Events events;
    std::uint64_t retries = 0;
    std::uint64_t faithful_copies = 0;

    const std::int64_t before = measure::allocations();
    RunSetup setup{.seed = 1, .intro = IntroMode::full};
    for (std::uint64_t attempt = 1; attempt <= 20; ++attempt) {
        runner::Run run(rules, setup, events);
        Masher masher(attempt);
        while (run.state() != State::finished) {
            events.clear();
            run.step(masher.next(), events);
            run.set_paused(true, events);
            run.set_paused(false, events);
        }
        faithful_copies += runner::Run(run).hash() == run.hash() ? 1 : 0;
        retries += run.checkpoint_retry() ? 1 : 0;
        setup = {.seed = attempt, .checkpoint = run.checkpoint()};
    }
    EXPECT_EQ(measure::allocations() - before, 0);
    EXPECT_EQ(faithful_copies, 20);
    EXPECT_GT(retries, 0);
}

/// Keeps a run's books a second time, from its events alone and in wider numbers.
struct Auditor {
    long double distance = 0;
    std::int64_t bonuses = 0;
    std::int64_t twelfths = 0;  // Of a point. A tick at 10 points a second and a multiplier of 1 is two of them.
    std::int64_t multiplier_halves = 2;

    void audit_tick(const Events& events) {
        for (const Event& event : events) {
            if (const auto* speed = std::get_if<SpeedChanged>(&event)) {
                distance += static_cast<long double>(speed->speed) / 60;
            } else if (const auto* bonus = std::get_if<BonusAwarded>(&event)) {
                bonuses += bonus->points;
            } else if (const auto* score = std::get_if<ScoreChanged>(&event)) {
                multiplier_halves = std::llround(2 * score->multiplier);
            }
        }
        twelfths += multiplier_halves;
    }
};

double farthest_from_origin(const Run& run) {
    double farthest = std::max(std::abs(run.player().x()), run.player().y());
    for (const Hazard& hazard : run.track().hazards) {
        farthest = std::max(farthest, std::abs(hazard.foot.z));
    }
    for (const Pickup& pickup : run.track().pickups) {
        farthest = std::max(farthest, std::abs(pickup.centre.z));
    }
    return farthest;
}

TEST(TenHours, AllocateNothingStayNearTheOriginAndKeepExactBooks) {
    constexpr Ticks ten_hours = 10 * 3600 * 60;
    Events events;
    runner::Run run(shipped_rules(), {.seed = 1}, events);
    referee::Autopilot pilot(run.tuning(), referee::Skill::perfect, run.seed());
    Auditor auditor;
    double farthest = 0;

    const std::int64_t before = measure::allocations();
    for (Ticks tick = 0; tick < ten_hours; ++tick) {
        events.clear();
        run.step(pilot.decide(referee::look_at(run)), events);
        auditor.audit_tick(events);
        if (tick % 60 == 0) {
            farthest = std::max(farthest, farthest_from_origin(run));
        }
    }
    EXPECT_EQ(measure::allocations() - before, 0);

    ASSERT_EQ(run.state(), State::running);
    EXPECT_GT(run.stage().index, 200);
    // The horizon, and one chunk beyond it.
    EXPECT_LT(farthest, 300);
    EXPECT_EQ(run.summary().duration(), 36000);
    EXPECT_EQ(run.score().points(), auditor.bonuses + auditor.twelfths / 12);
    // A millimetre in a thousand kilometres.
    EXPECT_NEAR(run.tallies().distance, static_cast<double>(auditor.distance), 1e-3);
}

}  // namespace
}  // namespace runner
