// The commands that play a run: playing itself, `sim` and `replay`.
#include "engine/core/input_error.hpp"
#include "hosts/desktop/commands.hpp"
#include "hosts/desktop/play.hpp"
#include "tools/commands/commands.hpp"

namespace desktop {
namespace {

/// Well inside what a count of ticks can hold.
constexpr double max_sim_seconds = 10'000'000;

CLI::Option* add_autopilot_flag(CLI::App& parser, std::optional<referee::Skill>& skill) {
    return add_choice<referee::Skill>(parser, "--autopilot", skill,
                                      "Let a bot play; human and expert have a person's reflexes, and novice errs");
}

CLI::Option* add_track_flag(CLI::App& parser, std::optional<std::string>& track) {
    const auto parse = [](FlagText given) { return parse_path(given).string(); };
    return add_value(parser, "--track", "TRACK", track, parse, track_help)->excludes("--mode", "--seed");
}

/// `others` are the flags that choose what to play in some other way.
void add_trial_flags(CLI::App& parser, tools::TrialOptions& trial, std::initializer_list<std::string> others) {
    const auto id = [](FlagText given) { return std::string(given.text); };
    CLI::Option* chunk = add_value(parser, "--chunk", "ID", trial.chunk, id, "Play one chunk a few times, as practice")
                             ->excludes("--seed");
    CLI::Option* boss =
        add_value(parser, "--boss", "ID", trial.boss, id, "Fight one boss, as practice")->excludes(chunk);
    for (const std::string& other : others) {
        chunk->excludes(other);
        boss->excludes(other);
    }
}

/// Neither file need exist yet. A device, such as /dev/null, can take both.
void refuse_to_record_over_trace(const tools::SimOptions& options) {
    if (!options.trace || !options.record) {
        return;
    }
    std::error_code error;
    const auto resolved = [&](const std::filesystem::path& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    };
    const std::filesystem::path trace = resolved(*options.trace);
    if (!trace.empty() && trace == resolved(*options.record) && !std::filesystem::is_other(trace, error)) {
        throw core::InputError(
            fmt::format("--record: {} is also the trace, which would be lost", options.record->string()));
    }
}

/// Those that playing and watching share.
void add_window_flags(CLI::App& parser, tools::PlayOptions& options) {
    add_data_dir_flag(parser, options.data_dir);
    add_picture_flags(parser, options);
    parser.add_flag("--graybox", options.graybox, "Draw everything as its labelled hitbox");
    add_trace_flag(parser, options.trace);
    add_rule_flags(parser, options.rules);
}

Command setup_sim(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand("sim", "Run the rules with no window, and print the result as JSON");
    const auto options = std::make_shared<tools::SimOptions>();
    const auto seconds = [](FlagText given) { return parse_number(given, 0, max_sim_seconds); };
    add_value(parser, "--seed", "N", options->setup.seed, parse_seed, "Of the run (default 1)");
    add_value(parser, "--seconds", "S", options->seconds, seconds,
              "Stop after this much game time (default 600, or the end of a run of Ship It)");
    add_mode_flag(parser, options->mode);
    const CLI::Option* severity = add_severity_flag(parser, options->setup.route.severity, "Of Ship It (default 1)");
    add_choice<runner::IntroMode>(parser, "--intro", options->setup.intro, "How the run opens (default none)");
    add_value(parser, "--stage", "N", options->setup.stage_index, parse_stage, "Start at this stage (default 1)");
    add_track_flag(parser, options->track)->excludes("--intro", "--stage");
    add_trial_flags(parser, options->trial, {"--intro", "--stage", "--track"});
    CLI::Option* autopilot = add_autopilot_flag(parser, options->autopilot);
    const auto multiplier = [](FlagText given) { return static_cast<int>(parse_whole(given, 1, 99)); };
    const CLI::Option* push_at = add_value(parser, "--push-at", "N", options->policy.push_at, multiplier,
                                           "The multiplier from which novice takes a gate (default 3)")
                                     ->needs(autopilot);
    add_value(parser, "--inputs", "FILE", options->inputs, parse_path, "Lines of TICK left|right|jump|roll")
        ->excludes(autopilot);
    add_rule_flags(parser, options->rules);
    CLI::Option* trace = add_trace_flag(parser, options->trace);
    parser.add_flag("--states", options->states, "Add Hoppy and every hitbox to the trace each step")->needs(trace);
    add_value(parser, "--record", "FILE", options->record, parse_path, "Write the run as a replay");

    const auto run = [options, severity, push_at] {
        refuse_outside_ship(options->mode, {severity, push_at});
        refuse_to_overwrite("--trace", options->trace, tools::OutputKind::trace,
                            {options->inputs, options->rules.config, options->track});
        refuse_to_overwrite("--record", options->record, tools::OutputKind::replay,
                            {options->inputs, options->rules.config, options->track});
        refuse_to_record_over_trace(*options);
        return tools::simulate(*options);
    };
    return {&parser, run};
}

Command setup_replay(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand("replay", "Watch a replay");
    const auto options = std::make_shared<tools::PlayOptions>();
    add_value(parser, "FILE", "", options->replay, parse_path, "The replay, or a link to one")->required();
    add_window_flags(parser, *options);
    const auto run = [options] {
        refuse_to_overwrite("--trace", options->trace, tools::OutputKind::trace,
                            {options->rules.config, options->replay});
        return play(*options);
    };
    return {&parser, run};
}

}  // namespace

Command setup_play(CLI::App& parser) {
    const auto options = std::make_shared<tools::PlayOptions>();
    add_choice<tools::StartScene>(parser, "--scene", options->scene, "Where to start; runner begins a run at once");
    add_mode_flag(parser, options->mode);
    const CLI::Option* severity = add_severity_flag(parser, options->severity, "Of Ship It (default 1)");
    parser.add_option("--region", options->region, "Which region to visit (default: where the story has got to)")
        ->type_name("ID");
    add_value(parser, "--seed", "N", options->seed, parse_seed, "Deal the same track every run");
    add_value(parser, "--ghost", "FILE", options->ghost, parse_path, "Race the ghost of a replay, or of a link to one")
        ->excludes("--scene", "--seed");
    add_track_flag(parser, options->track)->excludes("--ghost");
    add_trial_flags(parser, options->trial, {"--scene", "--ghost", "--track"});
    add_autopilot_flag(parser, options->autopilot);
    add_window_flags(parser, *options);
    parser.add_flag("--error-dialog", options->error_dialog, "Also show a failure in a window, as a launcher needs");
    CLI::Option* screenshot = add_value(parser, "--screenshot", "DIR", options->screenshot_dir, parse_path,
                                        "Write the gallery as PNGs and exit; needs no display");
    parser.add_flag("--hud", options->hud, "Add every screen and panel to the gallery")->needs(screenshot);
    parser.add_flag("--touch", options->touch, "Show the gallery as it is for a finger")->needs(screenshot);
    parser.add_flag("--clip", options->clip, "Instead, write the frames of a short film of play")->needs(screenshot);
    parser.add_option("--only", options->only, "Write just the pictures whose names contain this")
        ->type_name("TEXT")
        ->needs(screenshot);
    const auto hour = [](FlagText given) { return parse_number(given, 0, 24); };
    add_value(parser, "--hour", "0..24", options->hour, hour,
              "When spot-, script-, prop- and aerial pictures are taken")
        ->needs(screenshot);
    screenshot->excludes("--scene", "--autopilot", "--trace", "--ghost", "--track", "--chunk", "--boss");

    const auto run = [options, severity]() -> int {
        refuse_outside_ship(options->mode, {severity});
        if (options->track &&
            (options->scene == tools::StartScene::lab || options->scene == tools::StartScene::region)) {
            throw core::InputError("--track: needs --scene runner or editor, or no --scene");
        }
        refuse_to_overwrite("--trace", options->trace, tools::OutputKind::trace,
                            {options->rules.config, options->ghost, options->track});
        return options->screenshot_dir ? tools::write_gallery(*options) : play(*options);
    };
    return {&parser, run};
}

std::vector<Command> setup_run_commands(CLI::App& program) {
    return {setup_sim(program), setup_replay(program)};
}

}  // namespace desktop
