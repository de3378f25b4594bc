#include <nlohmann/json.hpp>

#include "tools/corridor_program.hpp"

namespace tools {
namespace {

using testing::HasSubstr;

std::string track_of(std::string_view items) {
    return fmt::format(
        R"({{"type": "track", "id": "mine", "name": "Mine", "place": "hull", "music": "dawn", "speed": 18,
                            "beats": 32, "items": [{}]}})",
        items);
}

constexpr std::string_view one_jump = R"({"at": 8, "kind": "hazard", "id": "pr_backlog_low", "lane": 0})";
constexpr std::string_view jump_at_once = R"({"at": 0.5, "kind": "hazard", "id": "pr_backlog_low", "lane": 0})";

TEST_F(Corridor, TrackListGivesIdsThatTheOtherCommandsTake) {
    const nlohmann::json first = nlohmann::json::parse(run("track list").out).at(0);
    const std::string id = first["id"];
    const nlohmann::json verdict = nlohmann::json::parse(run("track check " + id).out);
    EXPECT_EQ(verdict["name"], first["name"]);
    EXPECT_EQ(verdict["seconds"], first["seconds"]);
    for (const auto& [bot, medal] : {std::pair("human", "silver"), std::pair("expert", "gold")}) {
        const nlohmann::json result =
            nlohmann::json::parse(run(fmt::format("sim --track {} --autopilot {}", id, bot)).out);
        EXPECT_EQ(result["outcome"], "finished");
        EXPECT_EQ(result["score"], verdict["medals"][medal]);
    }
}

TEST_F(Corridor, ATrackIsTheSameAsAFileACodeAndALinkHoweverTheFileWasSaved) {
    folder.write("mine.json", "\xEF\xBB\xBF// Mine.\r\n" + track_of(one_jump));
    const std::string code = run("track code mine.json").out;
    folder.write("link.txt", "https://example.org/#track=" + code);
    const std::string record = run("track export mine.json").out;
    EXPECT_THAT(record, HasSubstr(std::string(one_jump)));
    for (const std::string& given :
         {"'" + code + "'", "'https://example.org/#track=" + code + "'", std::string("link.txt")}) {
        EXPECT_EQ(run("track export " + given).out, record);
    }
}

TEST_F(Corridor, AnUnfairTrackFailsItsCheckWithACauseAndAFixAndStillPlays) {
    folder.write("mine.json", track_of(jump_at_once));
    const Finished checked = run("track check mine.json");
    EXPECT_EQ(checked.status, 1);
    const nlohmann::json verdict = nlohmann::json::parse(checked.out);
    EXPECT_EQ(verdict["fair"], false);
    EXPECT_EQ(verdict["medals"]["gold"], nullptr);
    EXPECT_THAT(verdict["faults"][0]["cause"].get<std::string>(), HasSubstr("too little time between the start"));
    EXPECT_THAT(verdict["faults"][0]["fix"].get<std::string>(), HasSubstr("more before"));
    EXPECT_EQ(run("sim --track mine.json --record mine.replay").status, 0);
    EXPECT_THAT(run("verify mine.replay").out, HasSubstr(R"("outcome":"finished")"));
    EXPECT_THAT(run("content check mine.json").err, HasSubstr("mine.json: unfair at bar 1, beat 1.5"));
}

TEST_F(Corridor, WhatIsNoTrackIsRefusedWithTheCause) {
    expect_refusal("track check hello_wrld", R"(did you mean "hello_world")");
    expect_refusal("track check '#track=trk1AAAA'", "cut short or changed");
    expect_refusal("sim --track hello_world --seed 3", "--track");
    folder.write("big.json", std::string(2 << 20, ' '));
    expect_refusal("track code big.json", "limit of 1 MiB");
}

}  // namespace
}  // namespace tools
