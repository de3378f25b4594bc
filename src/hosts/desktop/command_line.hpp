// Every command and flag of the program. Results go to stdout, progress and errors to stderr.
#pragma once

namespace desktop {

/// Runs what the arguments ask for and returns the exit status. Throws core::InputError for bad usage or input.
int run_command_line(int argc, const char* const* argv);

}  // namespace desktop
