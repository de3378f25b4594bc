// The program's commands, by family. Each function adds its commands to the parser, in the order of the help.
#pragma once

#include "hosts/desktop/flags.hpp"

namespace desktop {

/// With no command, which takes the program's own flags.
Command setup_play(CLI::App& parser);
/// `sim` and `replay`.
std::vector<Command> setup_run_commands(CLI::App& program);
/// `verify`, `link`, `export` and `import`.
std::vector<Command> setup_file_commands(CLI::App& program);
/// `prove`, `balance`, `lab` and `bench`.
std::vector<Command> setup_measuring_commands(CLI::App& program);
/// `content`, `track` and `tuning`.
std::vector<Command> setup_content_commands(CLI::App& program);

}  // namespace desktop
