// `corridor sim`.
#include <fmt/core.h>

#include <iostream>

#include "data/recording/input_script.hpp"
#include "data/recording/run_json.hpp"
#include "engine/core/input_error.hpp"
#include "sim/referee/autopilot.hpp"
#include "system/files/text_file.hpp"
#include "tools/commands/commands.hpp"
#include "tools/load_rules.hpp"
#include "tools/output_files.hpp"
#include "tools/trace_file.hpp"

namespace tools {
namespace {

runner::Replay opening_asked(const SimOptions& options, const GameRules& rules) {
    if (const auto trial = trial_asked(options.trial, {options.mode, options.setup.route.severity})) {
        return load_trial(*trial, rules, options.setup.seed);
    }
    if (options.track) {
        return runner::opening(runner::TrackSetup{runner::lay_out_track(load_track(*options.track, rules).track)});
    }
    return {options.setup};
}

void write_recording(const SimOptions& options, runner::Marks marks, runner::Replay replay, const runner::Run& run) {
    seal(replay, run);
    replay.name = replays::default_name;
    replay.marks.add_all(marks);
    if (options.autopilot) {
        replay.marks.add(runner::Mark::autopilot);
    }
    if (options.setup.stage_index > 1) {
        replay.marks.add(runner::Mark::practice);
    }
    const std::string text = replays::replay_text(replay);
    if (replay.ticks() > replays::max_replay_ticks || text.size() > replays::max_replay_mebibytes * core::mebibyte) {
        throw core::InputError(fmt::format("--record: a replay holds at most {} hours and {} MiB",
                                           replays::max_replay_hours, replays::max_replay_mebibytes));
    }
    write_output(*options.record, text);
}

}  // namespace

int simulate(const SimOptions& options) {
    // Everything is read before the trace is opened, so that a mistake leaves an earlier trace as it was.
    const GameRules loaded = load_game_rules(options.rules);
    const runner::Replay opening = opening_asked(options, loaded);
    const runner::Rulebook& rules =
        opening.setup.track.layout ? loaded.rulesets().rules_for(opening) : rules_of(loaded, options.mode);
    const auto script =
        options.inputs ? recording::InputScript(files::read_named(*options.inputs, recording::max_script_mebibytes))
                       : recording::InputScript();

    std::optional<referee::Autopilot> pilot;
    if (options.autopilot) {
        pilot.emplace(rules.tuning, *options.autopilot, opening.setup.seed, options.policy);
    }

    core::EventBus bus;
    std::optional<TraceFile> trace;
    if (options.trace) {
        trace.emplace(*options.trace, bus, rules.tuning);
    }
    saves::GameState in_memory;
    const auto stopped_clock = [] { return std::chrono::system_clock::time_point(); };
    recording::RunRecorder recorder(in_memory, bus, opening, stopped_clock);

    runner::Events events;
    runner::Run run(rules, opening.setup, events);
    recorder.publish(run.tick(), events);
    const core::Ticks last_tick =
        core::to_ticks(options.seconds.value_or(options.mode == runner::Mode::ship ? 3600 : 600));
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
        write_recording(options, loaded.marks, recorder.replay(), run);
    }
    std::cout << recording::outcome_line(recorder.result().value_or(recorder.result_so_far(run.summary())), run)
              << '\n';
    return exit_done;
}

}  // namespace tools
