// `--chunk` and `--boss`, and a track as an input that must not be overwritten.
#include <nlohmann/json.hpp>

#include "tools/corridor_program.hpp"

namespace tools {
namespace {

using testing::HasSubstr;
using Trials = Corridor;

TEST_F(Trials, AChunkIsPlayedToAFinishLineAsPractice) {
    folder.write(
        "pack/a.json",
        R"({"type": "chunk", "id": "mine", "tier": 1, "rows": [{"at": 0, "hazards": [{"hazard": "laser_grid/high"}]}]})");
    const Finished played = run("sim --content pack --chunk mine --autopilot human --record run.replay");
    ASSERT_EQ(played.status, 0) << played.err;
    EXPECT_EQ(nlohmann::json::parse(played.out)["outcome"], "finished");
    EXPECT_THAT(nlohmann::json::parse(folder.read("run.replay"))["marks"].dump(), HasSubstr("practice"));
    EXPECT_EQ(run("verify run.replay --content pack").status, 0);
    expect_refusal("sim --content pack --chunk mine --mode ship", "with --mode classic there is one");
}

TEST_F(Trials, ABossIsMetAtOnceInEitherMode) {
    for (const char* mode : {"classic", "ship"}) {
        const Finished played = run(fmt::format(
            "sim --boss merge_conflict_hydra --mode {} --seconds 5 --trace t.jsonl --record b.replay", mode));
        ASSERT_EQ(played.status, 0) << played.err;
        EXPECT_THAT(folder.read("t.jsonl"), HasSubstr("merge_conflict_hydra")) << mode;
        EXPECT_EQ(run("verify b.replay").status, 0) << mode;
    }
}

TEST_F(Trials, AnUnknownIdGetsASuggestion) {
    expect_refusal("sim --boss merge_conflict_hidra", R"(did you mean "merge_conflict_hydra"?)");
    expect_refusal("sim --chunk nothing_like_it", R"(--chunk: Classic has no chunk "nothing_like_it")");
    expect_refusal("sim --chunk a --boss b", "excludes");
}

TEST_F(Trials, ATracksFileIsNeverWrittenOver) {
    // An empty file is one that an output may otherwise replace.
    folder.write("track.json", "");
    for (const char* command : {"sim --trace", "sim --record", "--trace"}) {
        expect_refusal(fmt::format("{} track.json --track track.json", command), "is also an input");
    }
}

}  // namespace
}  // namespace tools
