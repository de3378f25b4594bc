#include <nlohmann/json.hpp>

#include "tools/corridor_program.hpp"

namespace tools {
namespace {

using Verify = Corridor;

TEST_F(Verify, AgreesWithTheSimThatRecordedIt) {
    const auto played =
        nlohmann::json::parse(run("sim --seed 9 --seconds 120 --autopilot human --record a.replay").out);
    const Finished finished = run("verify a.replay");
    const auto verdict = nlohmann::json::parse(finished.out);
    EXPECT_EQ(finished.status, 0);
    EXPECT_EQ(verdict["score"], played["score"]);
    EXPECT_EQ(verdict["ticks"], 7200);
    EXPECT_EQ(verdict["marks"], nlohmann::json::array({"autopilot"}));
    EXPECT_LE(folder.read("a.replay").size(), 2000);
}

TEST_F(Verify, FailsAFalseScoreAndRefusesACutFile) {
    run("sim --record a.replay");
    auto replay = nlohmann::json::parse(folder.read("a.replay"));
    replay["score"] = 1'000'000;
    folder.write("b.replay", replay.dump(2));
    const Finished finished = run("verify b.replay");
    EXPECT_EQ(finished.status, 1);
    EXPECT_EQ(nlohmann::json::parse(finished.out)["verified"], false);
    EXPECT_THAT(finished.err, testing::HasSubstr("b.replay: it claims a score of 1000000"));

    folder.write("c.replay", folder.read("a.replay").substr(0, 200));
    expect_refusal("verify c.replay", "c.replay: cut short");
    expect_refusal("verify none.replay", "none.replay: cannot be read");
}

TEST_F(Verify, NeedsTheTuningThatARunWasPlayedUnder) {
    folder.write("tuning.json", R"({"max_hp": 3})");
    run("sim --config tuning.json --record a.replay");
    expect_refusal("verify a.replay", "--config");
    EXPECT_THAT(run("verify a.replay --config tuning.json").out, testing::HasSubstr(R"("marks":["tuned"])"));
    expect_refusal("sim --config tuning.json --record tuning.json", "would be lost");
}

}  // namespace
}  // namespace tools
