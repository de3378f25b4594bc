#include "hosts/desktop/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <functional>
#include <iostream>

#include "data/content/tuning_file.hpp"
#include "engine/core/input_error.hpp"
#include "hosts/desktop/flag_values.hpp"
#include "hosts/desktop/play.hpp"
#include "tools/commands/commands.hpp"
#include "tools/output_files.hpp"

namespace desktop {
namespace {

/// Well inside what a count of ticks can hold.
constexpr double max_sim_seconds = 10'000'000;

/// A command of the parser, and what it does once its flags have been read.
struct Command {
    CLI::App* parser = nullptr;
    std::function<int()> run;
};

/// Adds a flag whose value `parse` turns into `target`.
template <class Target, class Parse>
CLI::Option* add_value(CLI::App& parser, const std::string& flag, const std::string& placeholder, Target& target,
                       Parse parse, const std::string& help) {
    const auto take = [flag, &target, parse](const std::string& text) { target = parse(FlagText{flag, text}); };
    return parser.add_option_function<std::string>(flag, take, help)->type_name(placeholder);
}

template <core::Spelled Enum, class Target>
CLI::Option* add_choice(CLI::App& parser, const std::string& flag, Target& target, const std::string& help) {
    constexpr auto words = spellings(Enum{});
    const auto parse = [words](FlagText given) { return static_cast<Enum>(parse_word(given, words)); };
    return add_value(parser, flag, fmt::format("{}", fmt::join(words, "|")), target, parse, help);
}

/// Adds a flag or an argument that may be given several times.
CLI::Option* add_paths(CLI::App& parser, const std::string& flag, std::vector<std::filesystem::path>& paths,
                       const std::string& help) {
    const auto take = [flag, &paths](const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            paths.push_back(parse_path({flag, text}));
        }
    };
    return parser.add_option_function<std::vector<std::string>>(flag, take, help)->type_name("");
}

void add_config_flag(CLI::App& parser, tools::RuleOptions& rules) {
    add_value(parser, "--config", "FILE", rules.config, parse_path, "Override tuning from a JSON object");
}

void add_content_flag(CLI::App& parser, tools::RuleOptions& rules) {
    // One path each time, or it would swallow the replay that follows it.
    add_paths(parser, "--content", rules.content, "Add a pack of content records: a folder or a zip. May be repeated")
        ->type_name("PACK")
        ->allow_extra_args(false);
}

void add_rule_flags(CLI::App& parser, tools::RuleOptions& rules) {
    add_config_flag(parser, rules);
    add_content_flag(parser, rules);
}

CLI::Option* add_trace_flag(CLI::App& parser, tools::OptionalPath& trace) {
    return add_value(parser, "--trace", "FILE", trace, parse_path, "Write every event as JSON Lines");
}

CLI::Option* add_autopilot_flag(CLI::App& parser, std::optional<referee::Skill>& skill) {
    return add_choice<referee::Skill>(parser, "--autopilot", skill,
                                      "Let a bot play; human and expert have a person's reflexes, and novice errs");
}

void add_mode_flag(CLI::App& parser, runner::Mode& mode) {
    constexpr auto words = core::words("classic", "ship");
    const auto parse = [words](FlagText given) { return runner::dealt_modes.at(parse_word(given, words)); };
    add_value(parser, "--mode", "classic|ship", mode, parse, "Classic, or Ship It (default classic)");
}

constexpr const char* track_help = "A track's file, code or link, or the id of a shipped one";

CLI::Option* add_track_flag(CLI::App& parser, std::optional<std::string>& track) {
    const auto parse = [](FlagText given) { return parse_path(given).string(); };
    return add_value(parser, "--track", "TRACK", track, parse, track_help)->excludes("--mode", "--seed");
}

template <class Target>
CLI::Option* add_severity_flag(CLI::App& parser, Target& severity, const std::string& help) {
    const auto parse = [](FlagText given) { return static_cast<int>(parse_whole(given, 1, runner::max_severity)); };
    return add_value(parser, "--severity", "1..5", severity, parse, help);
}

/// Flags that mean something only in Ship It.
void refuse_outside_ship(runner::Mode mode, std::initializer_list<const CLI::Option*> flags) {
    for (const CLI::Option* flag : flags) {
        if (mode != runner::Mode::ship && flag->count() > 0) {
            throw core::InputError(fmt::format("{}: needs --mode ship", flag->get_name()));
        }
    }
}

void add_picture_flags(CLI::App& parser, tools::PlayOptions& options) {
    add_value(parser, "--size", "WxH", options.size, parse_size,
              "Of the window (default: as it was left) or the pictures (default 1280x720)");
    add_choice<tools::QualityChoice>(parser, "--quality", options.quality,
                                     "How much drawing may cost (default: as in the settings, or auto)");
}

/// Before any work is done, so that a refusal is quick and leaves every other output as it was.
void refuse_to_overwrite(std::string_view flag, const tools::OptionalPath& output, tools::OutputKind kind,
                         std::initializer_list<tools::OptionalPath> inputs = {}) {
    if (!output) {
        return;
    }
    std::error_code missing;
    for (const tools::OptionalPath& input : inputs) {
        if (input && std::filesystem::is_regular_file(*output, missing) &&
            std::filesystem::equivalent(*output, *input, missing)) {
            throw core::InputError(fmt::format("{}: {} is also an input, and would be lost", flag, output->string()));
        }
    }
    tools::refuse_other_kind(*output, kind);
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

void add_data_dir_flag(CLI::App& parser, tools::OptionalPath& folder) {
    add_value(parser, "--data-dir", "DIR", folder, parse_path,
              "Where scores and progress are saved (default $XDG_DATA_HOME/corridor)");
}

/// Those that playing and watching share.
void add_window_flags(CLI::App& parser, tools::PlayOptions& options) {
    add_data_dir_flag(parser, options.data_dir);
    add_picture_flags(parser, options);
    parser.add_flag("--graybox", options.graybox, "Draw everything as its labelled hitbox");
    add_trace_flag(parser, options.trace);
    add_rule_flags(parser, options.rules);
}

Command setup_play(CLI::App& parser) {
    const auto options = std::make_shared<tools::PlayOptions>();
    add_choice<tools::StartScene>(parser, "--scene", options->scene, "Where to start; runner begins a run at once");
    add_mode_flag(parser, options->mode);
    const CLI::Option* severity = add_severity_flag(parser, options->severity, "Of Ship It (default 1)");
    parser.add_option("--region", options->region, "Which region to visit (default meadow)")->type_name("ID");
    add_value(parser, "--seed", "N", options->seed, parse_seed, "Deal the same track every run");
    add_value(parser, "--ghost", "FILE", options->ghost, parse_path, "Race the ghost of a replay, or of a link to one")
        ->excludes("--scene", "--seed");
    add_track_flag(parser, options->track)->excludes("--ghost");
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
    screenshot->excludes("--scene", "--autopilot", "--trace", "--ghost", "--track");

    const auto run = [options, severity]() -> int {
        refuse_outside_ship(options->mode, {severity});
        if (options->track &&
            (options->scene == tools::StartScene::lab || options->scene == tools::StartScene::region)) {
            throw core::InputError("--track: needs --scene runner or editor, or no --scene");
        }
        refuse_to_overwrite("--trace", options->trace, tools::OutputKind::trace,
                            {options->rules.config, options->ghost});
        return options->screenshot_dir ? tools::write_gallery(*options) : play(*options);
    };
    return {&parser, run};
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
                            {options->inputs, options->rules.config});
        refuse_to_overwrite("--record", options->record, tools::OutputKind::replay,
                            {options->inputs, options->rules.config});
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

Command setup_verify(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand("verify", "Play a replay again with no window, and check its score");
    const auto file = std::make_shared<std::filesystem::path>();
    const auto rules = std::make_shared<tools::RuleOptions>();
    add_value(parser, "FILE", "", *file, parse_path, "The replay, or a link to one")->required();
    add_rule_flags(parser, *rules);
    return {&parser, [=] { return verify(*file, *rules); }};
}

Command setup_link(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand("link", "Print the #replay= fragment of a link to a replay");
    const auto file = std::make_shared<std::filesystem::path>();
    add_value(parser, "FILE", "", *file, parse_path, "The replay")->required();
    return {&parser, [file] { return tools::print_link(*file); }};
}

Command setup_transfer(CLI::App& parser, int (*transfer)(const tools::TransferOptions&)) {
    const auto options = std::make_shared<tools::TransferOptions>();
    add_value(parser, "FILE", "", options->file, parse_path, "The export, such as corridor-saves.json")->required();
    add_data_dir_flag(parser, options->data_dir);
    add_content_flag(parser, options->rules);
    return {&parser, [options, transfer] { return transfer(*options); }};
}

Command setup_export(CLI::App& program) {
    return setup_transfer(*program.add_subcommand("export", "Write all that is saved, replays included, as one file"),
                          tools::export_saves);
}

Command setup_import(CLI::App& program) {
    return setup_transfer(*program.add_subcommand("import", "Add exported saves to what is saved here"),
                          tools::import_saves);
}

Command setup_prove(CLI::App& program) {
    CLI::App& parser =
        *program.add_subcommand("prove", "Check that a player with human reflexes can get through everything");
    const auto options = std::make_shared<tools::ProveOptions>();
    add_value(parser, "--seeds", "A..B", options->seeds, parse_seed_range, "Of the whole runs (default 1..100)");
    add_value(parser, "--stages", "N", options->stages, parse_stage, "That each whole run must clear (default 12)");
    add_rule_flags(parser, options->rules);
    add_mode_flag(parser, options->mode);
    const CLI::Option* severity =
        add_severity_flag(parser, options->severity, "Of Ship It's whole runs (default: each)");
    CLI::Option* only = add_choice<tools::ProofPart>(parser, "--only", options->only, "Run one of the four checks");
    parser.add_option("--subject", options->subject, "Check one chunk or boss")->type_name("ID")->excludes(only);
    return {&parser, [options, severity] {
                refuse_outside_ship(options->mode, {severity});
                return prove(*options);
            }};
}

Command setup_balance(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand("balance", "Measure with bots whether Ship It rewards skill and risk");
    const auto options = std::make_shared<tools::BalanceOptions>();
    add_value(parser, "--seeds", "A..B", options->seeds, parse_seed_range, "Of the runs (default 1..100)");
    add_severity_flag(parser, options->severity, "Of the runs (default 1, which the aims are for)");
    add_rule_flags(parser, options->rules);
    add_choice<tools::BalancePart>(parser, "--only", options->only, "Take one of the three sets of figures");
    return {&parser, [options] { return measure_balance(*options); }};
}

Command setup_lab(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand("lab", "Measure every creature's footwork on an obstacle course");
    const auto options = std::make_shared<tools::LabOptions>();
    const auto speed = [](FlagText given) { return parse_number(given, 0.2, 15); };
    CLI::Option* json =
        add_value(parser, "--json", "FILE", options->json, parse_path, "Also write the figures as JSON");
    CLI::Option* gait = add_value(parser, "--gait", "SPEED", options->gait_speed, speed,
                                  "Measure one stride of Kern on the flat instead, at 0.2 to 15 m/s")
                            ->excludes(json);
    add_value(parser, "--csv", "FILE", options->csv, parse_path, "Write that stride's joint angles")->needs(gait);
    add_value(parser, "--filmstrips", "DIR", options->filmstrips, parse_path,
              "Draw a stride of every gait as PNGs instead; needs no display")
        ->excludes(json, gait);
    const auto run = [options] {
        refuse_to_overwrite("--json", options->json, tools::OutputKind::lab_report);
        refuse_to_overwrite("--csv", options->csv, tools::OutputKind::joint_angles);
        return tools::run_lab(*options);
    };
    return {&parser, run};
}

Command setup_bench(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand("bench", "Time uncapped frames of the busiest scenes, and print JSON");
    const auto options = std::make_shared<tools::PlayOptions>();
    add_picture_flags(parser, *options);
    add_mode_flag(parser, options->mode);
    parser.add_option("--place", options->only, "Time just this place or arena")->type_name("ID");
    parser.add_flag("--still", options->still, "Hold each scene on one frame, to show the machine's own jitter");
    const auto minutes = [](FlagText given) { return parse_number(given, 0.01, 600); };
    add_value(parser, "--soak", "MINUTES", options->soak_minutes, minutes,
              "Instead, let the autopilot play, and print what the program holds after each run")
        ->excludes("--still");
    return {&parser, [options] { return options->soak_minutes > 0 ? soak(*options) : bench(*options); }};
}

Command setup_content(CLI::App& program) {
    CLI::App& group = *program.add_subcommand("content", "Work with content records")->require_subcommand(1);
    CLI::App* check = group.add_subcommand("check", "Report every fault in the shipped content, or in packs");
    const auto rules = std::make_shared<tools::RuleOptions>();
    add_paths(*check, "PACK", rules->content, "Folders, zips or single records, to lay over those shipped");
    add_rule_flags(*check, *rules);

    CLI::App* approve = group.add_subcommand("approve", "Move records that pass the check into content/approved");
    const auto options = std::make_shared<tools::ApproveOptions>();
    add_paths(*approve, "FILE", options->places, "Records, or folders of them")->required();
    approve->add_flag("--replace", options->replace, "Let one take the place of an approved record, which is kept");
    return {&group, [=] { return check->parsed() ? tools::check_content(*rules) : tools::approve_content(*options); }};
}

Command setup_track(CLI::App& program) {
    CLI::App& group = *program.add_subcommand("track", "Work with tracks")->require_subcommand(1);
    const auto rules = std::make_shared<tools::RuleOptions>();
    const auto track = std::make_shared<std::string>();
    const auto add = [&](const std::string& name, const std::string& help,
                         int (*run)(const std::string&, const tools::RuleOptions&)) {
        CLI::App* parser = group.add_subcommand(name, help);
        parser->add_option("TRACK", *track, track_help)->type_name("")->required();
        add_rule_flags(*parser, *rules);
        return Command{parser, [=] { return run(*track, *rules); }};
    };
    CLI::App* list = group.add_subcommand("list", "Print the shipped tracks as JSON");
    add_content_flag(*list, *rules);
    const std::array commands{
        Command{list, [rules] { return tools::list_tracks(*rules); }},
        add("check", "Judge whether a person can get through, and work out its medals", tools::check_track),
        add("code", "Print its code, to paste or to put after #track= in a link", tools::print_track_code),
        add("export", "Print its record", tools::export_track)};
    return {&group, [commands] { return std::ranges::find_if(commands, &CLI::App::parsed, &Command::parser)->run(); }};
}

Command setup_tuning(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand("tuning", "List what --config can change, with defaults and limits");
    const auto run = [] {
        std::cout << content::tuning_reference(runner::Tuning{});
        return tools::exit_done;
    };
    return {&parser, run};
}

/// A flag for playing that is put before a command would otherwise be dropped without a word.
void refuse_stray_flags(const CLI::App& program) {
    for (const CLI::Option* flag : program.get_options()) {
        if (flag->count() > 0) {
            const std::string command = program.get_subcommands().front()->get_name();
            throw core::InputError(
                fmt::format("{0}: comes before {1}, whose own flags go after it; see `corridor {1} --help`",
                            flag->get_name(), command));
        }
    }
}

/// The words that name the innermost command which was given, as in "corridor content check".
std::string command_reached(const CLI::App& program) {
    std::string words = program.get_name();
    for (auto chosen = program.get_subcommands(); !chosen.empty(); chosen = chosen.front()->get_subcommands()) {
        words += " " + chosen.front()->get_name();
    }
    return words;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
    CLI::App program("Codebase Corridor, an endless runner. With no command, it plays.", "corridor");
    program.set_version_flag("--version", "corridor " CORRIDOR_VERSION, "Print the version and exit");
    program.require_subcommand(0, 1);
    const Command playing = setup_play(program);
    const std::array commands{setup_sim(program),   setup_replay(program),  setup_verify(program),
                              setup_link(program),  setup_export(program),  setup_import(program),
                              setup_prove(program), setup_balance(program), setup_lab(program),
                              setup_bench(program), setup_content(program), setup_track(program),
                              setup_tuning(program)};

    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        throw core::InputError(fmt::format("{}; see `{} --help`", error.what(), command_reached(program)));
    }

    for (const Command& command : commands) {
        if (command.parser->parsed()) {
            refuse_stray_flags(program);
            return command.run();
        }
    }
    return playing.run();
}

}  // namespace desktop
