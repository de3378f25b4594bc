#include <rapidcheck.h>

#include <cmath>

#include "engine/core/blend.hpp"
#include "sim/runner/event_fields.hpp"
#include "sim/runner/harness/masher.hpp"
#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

/// An end of the range as often as anything between, since that is where rules break.
double any_value(const Tunable& tunable) {
    const int step = *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(-500, 1500));
    return core::mix(tunable.lowest, tunable.highest, std::clamp(step, 0, 1000) / 1000.0);
}

template <class Value>
void retune(Value& value, const Tunable& tunable) {
    if constexpr (std::is_same_v<Value, Numbers>) {
        for (double& number : value) {
            number = any_value(tunable);
        }
    } else if constexpr (!std::is_same_v<Value, Labels>) {
        value = static_cast<Value>(any_value(tunable));
    }
}

/// Random values nearly always disagree somewhere, and discarding those would leave nothing to test.
void reconcile(Tuning& tuning) {
    tuning.max_speed = std::max(tuning.max_speed, tuning.base_speed);
    tuning.rolling_height = std::max(tuning.rolling_height, 2 * tuning.capsule_radius);
    tuning.standing_height = std::max(tuning.standing_height, tuning.rolling_height);
    if (tuning.stage_banner_reaction_seconds.seconds >= tuning.stage_banner_clear_seconds.seconds) {
        tuning.stage_banner_clear_seconds = Duration(std::max(tuning.stage_banner_clear_seconds.seconds, 0.01));
        tuning.stage_banner_reaction_seconds = Duration(0);
    }
    std::ranges::sort(tuning.boss_phase_thresholds, std::greater{});
    tuning.gate_interval_max = Duration(std::max(tuning.gate_interval_max.seconds, tuning.gate_interval_min.seconds));
    std::ranges::sort(tuning.grade_scores);
    std::ranges::sort(tuning.run_intro_full_beat_times);
    std::ranges::sort(tuning.run_intro_short_beat_times);
}

/// Changes a few tunables, or most. Stages start out short, or no run here would meet a boss.
Tuning any_tuning() {
    Tuning tuning;
    tuning.stage_distance_max = 300;
    tuning.ship_stage_seconds = Duration(50);
    tuning.max_hp = 99;
    const int one_in = *rc::gen::element(1, 3, 10);
    for (const Tunable& tunable : tunables()) {
        if (*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, one_in)) == 0) {
            std::visit([&](auto field) { retune(tuning.*field, tunable); }, tunable.field);
        }
    }
    reconcile(tuning);
    return tuning;
}

bool is_finite(const Event& event) {
    bool finite = true;
    for_each_field(event, [&]<class Value>(std::string_view, const Value& value) {
        if constexpr (std::is_floating_point_v<Value>) {
            finite = finite && std::isfinite(value);
        }
    });
    return finite;
}

/// One NaN or infinity anywhere spoils the sum.
double sum_of_state(const Run& run) {
    double sum = run.player().x() + run.player().y() + run.score().exact() + run.tallies().distance +
                 run.health().threat() + run.intro().progress();
    for (const Hazard& hazard : run.track().hazards) {
        sum += hazard.foot.x + hazard.foot.y + hazard.foot.z;
    }
    for (const Pickup& pickup : run.track().pickups) {
        sum += pickup.centre.x + pickup.centre.y + pickup.centre.z;
    }
    return sum + (run.encounter() ? run.encounter()->cinematic().time_factor(run.tuning()) : 0);
}

void try_any_tuning(Rulebook rules) {
    Events events;
    EXPECT_TRUE(rc::check([&](std::uint64_t seed, bool at_boss) {
        rules.tuning = any_tuning();
        RC_ASSERT(contradictions(rules.tuning).empty());
        const int stage = *rc::gen::element(1, 2, 3, 12, max_start_stage);
        RunSetup setup{.seed = seed, .intro = *rc::gen::element(IntroMode::none, IntroMode::brief, IntroMode::full)};
        if (rules.mode() == Mode::ship) {
            setup.stage_index = stage;
            setup.at_boss = at_boss;
            setup.route.severity = *rc::gen::element(1, max_severity);
        } else if (at_boss) {
            setup.checkpoint = Checkpoint{.seed = seed, .stage_index = stage, .run_clock = stage * 3600};
        }
        events.clear();
        runner::Run run(rules, setup, events);
        Masher masher(seed);
        for (Ticks tick = 0; tick < 6000; ++tick) {
            events.clear();
            run.step(masher.next(), events);
            if (!std::ranges::all_of(events, is_finite) || !std::isfinite(sum_of_state(run))) {
                RC_FAIL("not finite on tick " + std::to_string(run.tick()));
            }
        }
    }));
}

TEST(AnyTuning, InRangeAndConsistentNeverThrowsHangsOrMakesANaN) {
    try_any_tuning(shipped_rules());
}

TEST(AnyTuning, NorInShipIt) {
    try_any_tuning(support::ship_rules());
}

TEST(AnyTuning, HasDefaultsThatAreInRangeAndConsistent) {
    const Tuning tuning;
    EXPECT_EQ(contradictions(tuning), Lines{});
    for (const Tunable& tunable : tunables()) {
        const auto check = [&](double value) {
            EXPECT_TRUE(tunable.lowest <= value && value <= tunable.highest) << tunable.name;
        };
        const auto check_field = [&]<class Value>(Value Tuning::* field) {
            if constexpr (std::is_same_v<Value, Numbers>) {
                std::ranges::for_each(tuning.*field, check);
            } else if constexpr (std::is_same_v<Value, Duration>) {
                check((tuning.*field).seconds);
            } else if constexpr (!std::is_same_v<Value, Labels>) {
                check(tuning.*field);
            }
        };
        std::visit(check_field, tunable.field);
    }
}

}  // namespace
}  // namespace runner
