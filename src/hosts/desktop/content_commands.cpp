// The commands for those who write records, tracks and tuning.
#include <iostream>

#include "data/content/tuning_file.hpp"
#include "hosts/desktop/commands.hpp"
#include "tools/commands/commands.hpp"

namespace desktop {
namespace {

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

    CLI::App* play = group.add_subcommand("play", "Have the quest bot finish every quest, and say where it sticks");
    const auto playing = std::make_shared<tools::ContentPlayOptions>();
    add_paths(*play, "PACK", playing->rules.content, "Folders, zips or single records, to lay over those shipped");
    add_content_flag(*play, playing->rules);
    play->add_option("--quest", playing->quest, "Stop once this one is done, and report only it")->type_name("ID");
    add_trace_flag(*play, playing->trace);
    return {&group, [=] {
                if (play->parsed()) {
                    refuse_to_overwrite("--trace", playing->trace, tools::OutputKind::trace, {});
                    return tools::play_content(*playing);
                }
                return check->parsed() ? tools::check_content(*rules) : tools::approve_content(*options);
            }};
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

}  // namespace

std::vector<Command> setup_content_commands(CLI::App& program) {
    return {setup_content(program), setup_track(program), setup_tuning(program)};
}

}  // namespace desktop
