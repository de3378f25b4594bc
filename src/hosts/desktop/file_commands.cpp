// The commands that take a replay or exported saves, and open no window.
#include "hosts/desktop/commands.hpp"
#include "tools/commands/commands.hpp"

namespace desktop {
namespace {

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

}  // namespace

std::vector<Command> setup_file_commands(CLI::App& program) {
    return {setup_verify(program), setup_link(program), setup_export(program), setup_import(program)};
}

}  // namespace desktop
