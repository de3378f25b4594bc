// Runs the real program as a user would, from a scratch folder that is also its home.
#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/wait.h>

#include <cstdlib>
#include <string>

#include "support/scratch_folder.hpp"

namespace tools {

struct Finished {
    int status = 0;
    std::string out;
    std::string err;
};

class Corridor : public testing::Test {
protected:
    /// `arguments` go through the shell.
    Finished run(std::string_view arguments) const {
        const std::string command =
            fmt::format("cd '{0}' && HOME='{0}' XDG_DATA_HOME='{0}' '{1}' >'{2}/out' 2>'{2}/err' {3}",
                        folder.path().string(), program.string(), streams_.path().string(), arguments);
        const int status = std::system(command.c_str());
        return {WEXITSTATUS(status), streams_.read("out"), streams_.read("err")};
    }

    void expect_refusal(std::string_view arguments, const std::string& message) const {
        const Finished finished = run(arguments);
        EXPECT_EQ(finished.status, 2) << arguments;
        EXPECT_EQ(finished.out, "") << arguments;
        EXPECT_THAT(finished.err, testing::HasSubstr(message)) << arguments;
    }

    support::ScratchFolder folder;
    std::filesystem::path program = CORRIDOR_PROGRAM;

private:
    support::ScratchFolder streams_;
};

}  // namespace tools
