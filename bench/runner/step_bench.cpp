// What one tick of the rules costs. The autopilot plays first and its presses are replayed, so that only `Run::step`
// is timed. One iteration is one tick; the limit is 500 ns, or about 260 steps of the xorshift64 baseline.
#include <benchmark/benchmark.h>

#include <vector>

#include "measure/allocations.hpp"
#include "sim/referee/autopilot.hpp"
#include "sim/runner/run.hpp"
#include "support/shipped_rules.hpp"

namespace runner {
namespace {

struct Recording {
    Run start;
    std::vector<Input> inputs;
    std::uint64_t final_hash = 0;
};

/// The autopilot's play from `setup` until it has cleared `stages` stages.
Recording record(Mode mode, const RunSetup& setup, int stages) {
    Events events;
    Run run(support::shipped_rulesets().current(mode), setup, events);
    Recording recording{run};
    referee::Autopilot pilot(run.tuning(), mode == Mode::ship ? referee::Skill::expert : referee::Skill::perfect,
                             run.seed());
    while (run.state() == State::running && run.tallies().stages_cleared < stages) {
        events.clear();
        run.step(recording.inputs.emplace_back(pilot.decide(referee::look_at(run))), events);
    }
    recording.final_hash = run.hash();
    return recording;
}

void step(benchmark::State& state, const RunSetup& setup, int stages, Mode mode = Mode::classic) {
    const Recording recording = record(mode, setup, stages);
    Events events;
    Run run = recording.start;
    std::int64_t allocations = 0;
    while (state.KeepRunningBatch(std::ssize(recording.inputs))) {
        const std::int64_t before = measure::allocations();
        run = recording.start;
        for (const Input input : recording.inputs) {
            events.clear();
            run.step(input, events);
        }
        allocations += measure::allocations() - before;
    }
    if (run.hash() != recording.final_hash || run.tallies().stages_cleared != stages) {
        state.SkipWithError("the replay did not play out the stages that it was meant to");
    }
    state.counters["allocations"] = static_cast<double>(allocations);
    state.counters["ticks"] = static_cast<double>(recording.inputs.size());
}

RunSetup at_boss(int stage) {
    const Ticks run_clock = clean_run_clock(Tuning{}, stage + 1);
    return {.checkpoint = Checkpoint{.seed = 1, .stage_index = stage, .run_clock = run_clock}};
}

BENCHMARK_CAPTURE(step, stages_1_to_6, RunSetup{.seed = 1, .intro = IntroMode::full}, 6);
BENCHMARK_CAPTURE(step, stages_19_to_21, RunSetup{.seed = 1, .stage_index = 19}, 3);
// The busiest fight: four heads at a time, at the shortest interval.
BENCHMARK_CAPTURE(step, hydra_of_stage_20, at_boss(20), 1);
// Ship It's limit is twice the first of those.
BENCHMARK_CAPTURE(step, ship_it, RunSetup{.seed = 1, .intro = IntroMode::full}, 5, Mode::ship);
BENCHMARK_CAPTURE(step, ship_it_at_severity_5, RunSetup{.seed = 1, .route = {5}}, 5, Mode::ship);

}  // namespace
}  // namespace runner
