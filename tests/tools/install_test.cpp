#include "tools/corridor_program.hpp"

namespace tools {
namespace {

using Installed = Corridor;

TEST_F(Installed, PlaysFromAnywhereAfterItsFolderIsMoved) {
    const std::filesystem::path build = program.parent_path();
    const std::string expected = run("sim --seconds 30 --autopilot perfect").out;
    program = CMAKE_PROGRAM;
    ASSERT_EQ(run(fmt::format("--install '{}' --prefix \"$PWD/first\"", build.string())).status, 0);

    const std::filesystem::path moved = folder.path() / "my games";
    std::filesystem::rename(folder.path() / "first", moved);
    program = moved / "bin/corridor";
    EXPECT_EQ(run("sim --seconds 30 --autopilot perfect").out, expected);
    for (const char* file : {"applications/corridor.desktop", "icons/hicolor/scalable/apps/corridor.svg",
                             "man/man6/corridor.6.gz", "doc/corridor/copyright", "doc/corridor/THIRD-PARTY.md"}) {
        EXPECT_TRUE(std::filesystem::exists(moved / "share" / file)) << file;
    }
}

}  // namespace
}  // namespace tools
