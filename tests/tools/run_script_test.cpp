// Drives a copy of ./run with stand-ins for the package manager and the build, so nothing is installed or compiled.
#include <unistd.h>

#include "tools/corridor_program.hpp"

namespace tools {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class RunScript : public testing::Test {
protected:
    RunScript() {
        fs::create_directories(folder.path() / "checkout/tools");
        for (const char* file : {"run", "tools/packages.txt", "tools/web_toolchain.sh"}) {
            fs::copy(fs::path(CORRIDOR_SOURCE) / file, folder.path() / "checkout" / file);
        }
        write_program("checkout/build/release/corridor", R"sh(printf '[%s]' "$PWD" "$@"; exit 7)sh");
        write_program("bin/cmake", "echo building");
        write_program("bin/sudo", R"sh(echo sudo; exec "$@")sh");
        write_program("bin/apt-get", R"sh(echo "apt-get $*")sh");
    }

    void write_program(const char* name, const std::string& body) const {
        fs::permissions(folder.write(name, "#!/bin/sh\n" + body + '\n'), fs::perms::owner_all);
    }

    /// `absent` is a pattern for the packages that are not installed.
    Finished run_without(std::string_view absent, std::string_view arguments) const {
        write_program("bin/dpkg-query", fmt::format(R"sh(printf 'installed %s\n' "$@" | grep -Ev ' ({})$')sh", absent));
        const std::string command = fmt::format(R"(cd '{}' && PATH="$PWD/bin:$PATH" checkout/run {} >out 2>err)",
                                                folder.path().string(), arguments);
        const int status = std::system(command.c_str());
        return {WEXITSTATUS(status), folder.read("out"), folder.read("err")};
    }

    support::ScratchFolder folder;
};

TEST_F(RunScript, HandsOverItsArgumentsFolderAndStatusAndChattersOnlyOnStderr) {
    const Finished finished = run_without("none", "sim --inputs 'my file'");
    EXPECT_EQ(finished.out, fmt::format("[{}][sim][--inputs][my file]", folder.path().string()));
    EXPECT_EQ(finished.status, 7);
    EXPECT_THAT(finished.err, AllOf(HasSubstr("building"), Not(HasSubstr("apt"))));
}

TEST_F(RunScript, AnnouncesAndInstallsOnlyWhatIsMissingAndNeeded) {
    const Finished finished = run_without("libglm-dev|ccache|xvfb|clang-format-19", "build");
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(finished.out, "");
    EXPECT_THAT(finished.err, AllOf(testing::StartsWith("run: installing with apt: ccache libglm-dev\n"),
                                    HasSubstr("--no-install-recommends ccache libglm-dev\n")));
    EXPECT_EQ(finished.err.find("sudo") != std::string::npos, geteuid() != 0);
}

TEST_F(RunScript, NeverRunsAnOldProgramAfterAFailedBuild) {
    write_program("bin/cmake", R"sh([ "$1" != --build ])sh");
    const Finished finished = run_without("none", "sim");
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(finished.out, "");
}

}  // namespace
}  // namespace tools
