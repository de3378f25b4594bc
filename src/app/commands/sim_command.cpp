#include "app/commands/sim_command.hpp"

#include <fmt/core.h>

#include <iostream>

#include "app/exit_status.hpp"
#include "app/load_rules.hpp"
#include "app/output_files.hpp"
#include "core/input_error.hpp"
#include "files/text_file.hpp"
#include "referee/autopilot.hpp"
#include "storage/journal/input_script.hpp"
#include "storage/journal/run_json.hpp"
#include "storage/journal/trace.hpp"

namespace app {
namespace {

void write_recording(const SimOptions& options, runner::Replay replay, const runner::Run& run) {
    seal(replay, run);
    replay.name = storage::default_name;
    replay.marks = options.rules.marks();
    if (options.autopilot) {
        replay.marks.add(runner::Mark::autopilot);
    }
    if (options.setup.stage_index > 1) {
        replay.marks.add(runner::Mark::practice);
    }
    const std::string text = storage::replay_text(replay);
    if (replay.ticks() > storage::max_replay_ticks || text.size() > storage::max_replay_mebibytes * files::mebibyte) {
        throw core::InputError(fmt::format("--record: a replay holds at most {} hours and {} MiB",
                                           storage::max_replay_hours, storage::max_replay_mebibytes));
    }
    write_output(*options.record, text);
}

}  // namespace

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
    storage::RunRecorder recorder(in_memory, bus, {options.setup}, stopped_clock);

    runner::Events events;
    runner::Run run(rules, options.setup, events);
    recorder.publish(run.tick(), events);
    const core::Ticks last_tick = core::to_ticks(options.seconds);
    while (run.tick() < last_tick && !recorder.result()) {
        events.clear();
        recorder.step(run, pilot ? pilot->decide(referee::look_at(run)) : script.at(run.tick()), events);
        recorder.publish(run.tick(), events);
        if (trace && options.states) {
            trace->write_state(run);
        }
    }

    if (trace) {
        trace->flush();
    }
    if (options.record) {
        write_recording(options, recorder.replay(), run);
    }
    std::cout << storage::outcome_line(recorder.result().value_or(recorder.result_so_far(run.summary())), run) << '\n';
    return exit_done;
}

}  // namespace app
