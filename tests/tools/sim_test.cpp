#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "tools/corridor_program.hpp"

namespace tools {
namespace {

using nlohmann::json;

class Sim : public Corridor {
protected:
    json result_of(const std::string& flags) const {
        const Finished finished = run("sim " + flags);
        EXPECT_EQ(finished.status, 0);
        EXPECT_EQ(finished.err, "");
        return json::parse(finished.out);
    }

    /// The lines of the file named "trace", by event.
    std::map<std::string, std::vector<json>> traced() const {
        std::map<std::string, std::vector<json>> events;
        std::istringstream lines(folder.read("trace"));
        int number = 0;
        for (std::string text; std::getline(lines, text);) {
            json line = json::parse(text);
            line["line"] = ++number;
            events[line.at("event")].push_back(line);
        }
        return events;
    }
};

TEST_F(Sim, StopsWhenTimeIsUpAndTouchesNoSavedData) {
    const json result = result_of("--seed 18446744073709551615 --seconds 2");
    EXPECT_EQ(result.at("outcome"), "time_up");
    EXPECT_EQ(result.at("seed").dump(), "18446744073709551615");
    EXPECT_EQ(result.at("ticks"), 120);
    EXPECT_EQ(result.at("score"), 20);
    EXPECT_EQ(result.at("rank"), 0);
    EXPECT_EQ(result_of("").at("outcome"), "caught");
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST_F(Sim, PrintsTheSameBytesForTheSameSeedAndAnotherHashForAnother) {
    const std::string first = run("sim --seed 5 --trace first --states").out;
    EXPECT_EQ(run("sim --seed 5 --trace second --states").out, first);
    EXPECT_EQ(folder.read("first"), folder.read("second"));
    EXPECT_NE(result_of("--seed 6").at("hash"), json::parse(first).at("hash"));
}

TEST_F(Sim, EndsACaughtRunWithASavedBoardAndThenItsWholeResult) {
    json result = result_of("--trace trace");
    const auto events = traced();
    ASSERT_EQ(events.at("run_finished").size(), 1);
    const json& finished = events.at("run_finished").front();
    const json& saved = events.at("leaderboard_saved").at(0);
    EXPECT_EQ(finished.at("tick"), events.at("caught").at(0).at("tick").get<int>() + 180);
    EXPECT_EQ(finished.at("line"), saved.at("line").get<int>() + 1);
    EXPECT_EQ(saved.at("entries").at(0).at("score"), result.at("score"));
    EXPECT_EQ(result.at("ticks"), finished.at("tick"));
    EXPECT_EQ(result.at("leaderboard_error"), 0);
    result.erase("ticks");
    result.erase("hash");
    EXPECT_EQ(finished.at("result"), result);
}

TEST_F(Sim, AppliesAPressToTheStepThatLeavesItsTick) {
    folder.write("presses", "10 jump\n");
    result_of("--seconds 1 --inputs presses --trace trace --states");
    const auto events = traced();
    const std::vector<json>& states = events.at("state");
    ASSERT_EQ(states.size(), 60);
    EXPECT_EQ(events.at("player_action").at(0).at("tick"), 11);
    EXPECT_EQ(events.at("player_action").at(0).at("action"), "jump");
    EXPECT_EQ(states.at(10).at("tick"), 11);
    EXPECT_EQ(states.at(9).at("player").at("y"), 0);
    EXPECT_NEAR(states.at(10).at("player").at("y").get<double>(), 0.15944, 1e-5);
}

TEST_F(Sim, ListsTheHazardThatHitAsSpentAndLevelWithHoppy) {
    result_of("--trace trace --states");
    const auto events = traced();
    const json& hit = events.at("damage_taken").at(0);
    const json& hazards = events.at("state").at(hit.at("tick").get<int>() - 1).at("hazards");
    const auto spent = std::ranges::find_if(hazards, [](const json& hazard) { return hazard.at("spent") == true; });
    ASSERT_NE(spent, hazards.end());
    EXPECT_EQ(spent->at("kind"), hit.at("kind"));
    EXPECT_NEAR(spent->at("max").at(2).get<double>(), 0, 0.4);
}

TEST_F(Sim, OpensOnTheIntroAndStageThatItIsGiven) {
    EXPECT_EQ(result_of("--intro full --seconds 6").at("duration"), 0);
    EXPECT_EQ(result_of("--stage 3 --seconds 1").at("stage_reached"), 3);
}

TEST_F(Sim, LetsEitherAutopilotClearAStageUnhurt) {
    for (const std::string skill : {"perfect", "human"}) {
        const json result = result_of("--seconds 130 --autopilot " + skill);
        EXPECT_EQ(result.at("hits_taken"), 0) << skill;
        EXPECT_EQ(result.at("stages_cleared"), 1) << skill;
    }
}

TEST_F(Sim, PlaysByTheTuningAndThePackThatItIsGiven) {
    folder.write("tuning", R"({"base_score_rate": 100, "breather_chance": 1})");
    folder.write("pack/rest.json", R"({"type": "chunk", "id": "my_rest", "weight": 1000, "rows": []})");
    EXPECT_EQ(result_of("--config tuning --content pack --seconds 1 --trace trace").at("score"), 100);
    EXPECT_THAT(folder.read("trace"), testing::HasSubstr(R"("chunk":"my_rest")"));
}

TEST_F(Sim, TracesAWallsGapBeforeAndAfterItMoves) {
    folder.write("tuning", R"({"stage_distance_max": 10, "stage_base_distance": 10})");
    result_of("--config tuning --stage 3 --seconds 10 --trace trace");
    const json wall = traced().at("boss_attack_planned").at(0).at("attack");
    const int from = wall.at("gap_from");
    const int to = wall.at("gap_to");
    EXPECT_EQ(wall.at("signature"), "legacy_wall");
    EXPECT_EQ(std::abs(to - from), 1);
    EXPECT_EQ(wall.at("mask"), 7 - (1 << from));
    EXPECT_EQ(wall.at("impact_mask"), 7 - (1 << to));
    EXPECT_EQ(wall.at("shift_at"), 0.25);
    EXPECT_EQ(wall.at("speed"), 30 * 0.4);
}

}  // namespace
}  // namespace tools
