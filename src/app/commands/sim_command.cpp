#include "app/commands/sim_command.hpp"

#include <iostream>

#include "app/exit_status.hpp"
#include "app/load_rules.hpp"
#include "referee/autopilot.hpp"
#include "storage/journal/input_script.hpp"
#include "storage/journal/run_json.hpp"
#include "storage/journal/trace.hpp"

namespace app {

int simulate(const SimOptions& options) {
    // Everything is read before the trace is opened, so that a mistake leaves an earlier trace as it was.
    const runner::Rulebook rules = load_rules(options.rules);
    const auto script = options.inputs ? storage::InputScript(*options.inputs) : storage::InputScript();

    std::optional<referee::Autopilot> pilot;
    if (options.autopilot) {
        pilot.emplace(rules.tuning, *options.autopilot, options.setup.seed);
    }

    core::EventBus bus;
    std::optional<storage::Trace> trace;
    if (options.trace) {
        trace.emplace(*options.trace, bus, rules.tuning);
    }
    storage::GameState in_memory;
    const auto stopped_clock = [] { return std::chrono::system_clock::time_point(); };
    storage::RunRecorder recorder(in_memory, bus, options.setup, stopped_clock);

    runner::Events events;
    runner::Run run(rules, options.setup, events);
    recorder.publish(run.tick(), events);
    const core::Ticks last_tick = core::to_ticks(options.seconds);
    while (run.tick() < last_tick && !recorder.result()) {
        events.clear();
        run.step(pilot ? pilot->decide(referee::look_at(run)) : script.at(run.tick()), events);
        recorder.publish(run.tick(), events);
        if (trace && options.states) {
            trace->write_state(run);
        }
    }

    if (trace) {
        trace->flush();
    }
    std::cout << storage::outcome_line(recorder.result().value_or(recorder.result_so_far(run.summary())), run) << '\n';
    return exit_done;
}

}  // namespace app
