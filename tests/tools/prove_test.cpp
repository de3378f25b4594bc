#include "tools/corridor_program.hpp"

namespace tools {
namespace {

using testing::HasSubstr;

constexpr std::string_view dead_end = R"({"type": "chunk", "id": "dead_end", "tier": 1, "weight": 100, "rows": [
    {"at": 0, "hazards": [{"hazard": "comment_flood", "lane": 0}]},
    {"at": 0.2, "hazards": [{"hazard": "comment_flood", "lane": 1}]}]})";

TEST_F(Corridor, ProvesTheShippedGameFairAndNamesItsTightestCases) {
    const Finished finished = run("prove --seeds 61..64 --stages 3");
    EXPECT_EQ(finished.status, 0) << finished.out;
    for (const char* part : {"chunks", "bosses", "runs"}) {
        EXPECT_THAT(finished.out, testing::ContainsRegex(fmt::format("{}: [1-9][0-9]* cases, 0 unfair", part)));
    }
    EXPECT_THAT(finished.out, HasSubstr("tightest reaction time: "));
    EXPECT_THAT(finished.out, HasSubstr("tightest timing window: "));
    EXPECT_THAT(finished.err, HasSubstr("4/4"));
}

TEST_F(Corridor, PrintsACommandThatRepeatsAnUnfairCase) {
    folder.write("my pack/dead_end.json", dead_end);
    for (const std::string flags : {"--subject dead_end", "--only runs --seeds 3..5"}) {
        const Finished found = run("prove --content 'my pack' " + flags);
        EXPECT_EQ(found.status, 1) << found.err;
        const std::size_t problem = found.out.find("UNFAIR: ");
        const std::size_t command = found.out.find("prove ", problem);
        ASSERT_NE(command, std::string::npos);
        const Finished repeated = run(found.out.substr(command, found.out.find('\n', command) - command));
        EXPECT_EQ(repeated.status, 1);
        EXPECT_THAT(repeated.out, HasSubstr(found.out.substr(problem, command - problem)));
    }
}

TEST_F(Corridor, FailsTheCheckOfAnUnfairChunkAndNamesItsFile) {
    folder.write("pack/dead_end.json", dead_end);
    const Finished finished = run("content check pack");
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, testing::StartsWith("pack/dead_end.json: unfair: no way through dead_end"));
}

TEST_F(Corridor, RefusesAProofThatWouldCheckNothing) {
    expect_refusal("prove --seeds 9..3", "--seeds");
    expect_refusal("prove --stages 0", "--stages");
    expect_refusal("prove --subject nobody", "not the id of a chunk or a boss");
}

}  // namespace
}  // namespace tools
