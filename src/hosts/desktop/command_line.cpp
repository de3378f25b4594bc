#include "hosts/desktop/command_line.hpp"

#include "engine/core/input_error.hpp"
#include "hosts/desktop/commands.hpp"

namespace desktop {
namespace {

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
    std::vector<Command> commands;
    for (const auto setup :
         {setup_run_commands, setup_file_commands, setup_measuring_commands, setup_content_commands}) {
        std::ranges::move(setup(program), std::back_inserter(commands));
    }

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
