// What the commands that write files may replace.
#include "tools/corridor_program.hpp"

namespace tools {
namespace {

using Outputs = Corridor;

constexpr std::array output_commands{"sim --seconds 1 --record", "sim --seconds 1 --trace", "lab --gait 1.3 --csv"};

TEST_F(Outputs, NeverReplaceASave) {
    const std::string save = R"({"meta":{"version":2},"player_name":"Ada"})";
    std::filesystem::create_symlink(folder.write("save.json", save), folder.path() / "link");
    for (const char* command : {output_commands[0], output_commands[1], output_commands[2], "lab --json", "--trace",
                                "replay run.replay --trace"}) {
        for (const char* name : {"save.json", "link"}) {
            expect_refusal(fmt::format("{} {}", command, name), fmt::format("{}: is not a", name));
        }
    }
    EXPECT_EQ(folder.read("save.json"), save);
}

TEST_F(Outputs, ReplaceAnEmptyFileAndTheirOwnKindButNotEachOthers) {
    for (const char* first : output_commands) {
        folder.write("out", "");
        ASSERT_EQ(run(fmt::format("{} out", first)).status, 0) << first;
        for (const char* second : output_commands) {
            EXPECT_EQ(run(fmt::format("{} out", second)).status, first == second ? 0 : 2) << first << ", " << second;
        }
    }
}

TEST_F(Outputs, APictureReplacesNoOtherKindOfFile) {
    folder.write("shots/hub.png", "notes");
    const Finished finished = run("--screenshot shots --size 320x180 --quality low");
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, testing::HasSubstr("hub.png: is not a PNG picture"));
    EXPECT_EQ(folder.read("shots/hub.png"), "notes");
}

}  // namespace
}  // namespace tools
