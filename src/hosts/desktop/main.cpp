// Turns whatever is thrown into a message and an exit status.
#include <exception>
#include <iostream>
#include <sstream>

#include "engine/core/input_error.hpp"
#include "hosts/desktop/command_line.hpp"
#include "tools/exit_status.hpp"

namespace {

int fail(int status, const char* message) {
    std::istringstream lines(message);
    for (std::string line; std::getline(lines, line);) {
        std::cerr << "corridor: " << line << '\n';
    }
    return status;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        const int status = desktop::run_command_line(argc, argv);
        return std::cout.flush() ? status : fail(tools::exit_check_failed, "the results could not be written");
    } catch (const core::InputError& error) {
        return fail(tools::exit_bad_input, error.what());
    } catch (const std::exception& error) {
        return fail(tools::exit_check_failed, error.what());
    }
}
