// The commands that measure the game: its fairness, its balance, its footwork and its speed.
#include "hosts/desktop/commands.hpp"
#include "tools/commands/commands.hpp"

namespace desktop {
namespace {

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
    parser.add_option("--place", options->only, "Time just this place, arena or region")->type_name("ID");
    parser.add_flag("--still", options->still, "Hold each scene on one frame, to show the machine's own jitter");
    const auto minutes = [](FlagText given) { return parse_number(given, 0.01, 600); };
    add_value(parser, "--soak", "MINUTES", options->soak_minutes, minutes,
              "Instead, let the autopilot play, and print what the program holds after each run")
        ->excludes("--still");
    return {&parser, [options] { return options->soak_minutes > 0 ? soak(*options) : bench(*options); }};
}

}  // namespace

std::vector<Command> setup_measuring_commands(CLI::App& program) {
    return {setup_prove(program), setup_balance(program), setup_lab(program), setup_bench(program)};
}

}  // namespace desktop
