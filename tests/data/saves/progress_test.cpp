#include <gmock/gmock.h>

#include <thread>

#include "data/saves/game_state.hpp"
#include "support/saved_in.hpp"
#include "support/scratch_folder.hpp"

namespace saves {
namespace {

region::Progress well_along() {
    return {.quests = {{"first", {.done = true}}, {"second", {.step = "fight", .count = 2}}},
            .tracked = "second",
            .items = {{"carrot", 3}, {"red_scarf", 1}},
            .bits = 50,
            .scarf = "red_scarf",
            .landmarks = {"well"},
            .taken = {"carrot/field"},
            .flags = {"met"},
            .visits = {{"meadow", {.at = {12.3f, -45.6f}, .yaw = -3.1f, .hour = 23.99f, .wounds = 5}}}};
}

class SavedProgress : public testing::Test {
protected:
    GameState open() const { return support::saved_in(folder.path()); }

    GameState begin() const {
        GameState state = open();
        state.progress() = well_along();
        state.save_progress();
        return state;
    }

    void write_progress(const std::string& progress) const {
        folder.write("save.json", R"({"meta": {"version": 2}, "player_name": "Clover", "progress": )" + progress + "}");
    }

    support::ScratchFolder folder;
};

TEST_F(SavedProgress, IsExactlyTheSameAtTheNextStart) {
    begin();
    EXPECT_EQ(open().progress(), well_along());
    EXPECT_THAT(folder.names(), testing::ElementsAre("last-good", "save.json"));
}

TEST_F(SavedProgress, KeepsABestRunToTheDecimetreAndItsTimeWhenItsGhostIsSpoilt) {
    GameState state = open();
    state.progress().races["dash"] = {.ticks = 300, .places = {{1.52f, -2, 0}, {3, 4, -99.96f}}};
    state.save_progress();
    EXPECT_EQ(open().progress().races.at("dash"), (region::RaceRun{300, {{1.5f, -2, 0}, {3, 4, -100}}}));
    write_progress(R"({"races": {"dash": {"ticks": 300, "ghost": "10 20 30 oops"}}})");
    GameState mended = open();
    EXPECT_EQ(mended.progress().races.at("dash"), (region::RaceRun{300, {{1, 2, 3}}}));
    EXPECT_THAT(mended.notices(), testing::SizeIs(1));
}

TEST_F(SavedProgress, WritesNothingUntilThereIsSome) {
    EXPECT_TRUE(open().save_progress().ok());
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST_F(SavedProgress, JoinsASaveThatHasOnlyAName) {
    folder.write("save.json", R"({"meta": {"version": 1}, "player_name": "Clover"})");
    EXPECT_THAT(begin().notices(), testing::IsEmpty());
    EXPECT_EQ(open().player_name(), "Clover");
    EXPECT_EQ(open().progress(), well_along());
}

TEST_F(SavedProgress, KeepsIdsThatNameNothingThroughLaterSaves) {
    write_progress(
        R"({"quests": {"gone": {"step": "lost"}}, "items": {"relic": 2}, "visits": {"atlantis": {"x": 4}}})");
    GameState state = open();
    state.progress().bits = 1;
    state.save_progress();
    const region::Progress kept = open().progress();
    EXPECT_EQ(kept.quests.at("gone").step, "lost");
    EXPECT_EQ(kept.items.at("relic"), 2);
    EXPECT_EQ(kept.visits.at("atlantis").at.x, 4);
}

TEST_F(SavedProgress, IsReadAsAnEditorSavesIt) {
    folder.write("save.json",
                 "\xEF\xBB\xBF{\"progress\":{\"bits\":5.0,\r\n\"items\":{\"pie\":2e0}},\r\n"
                 "\"player_name\":\"Clover\",\"meta\":{\"version\":2.0}}\r\n\r\n");
    EXPECT_EQ(open().progress(), (region::Progress{.items = {{"pie", 2}}, .bits = 5}));
    EXPECT_THAT(folder.names(), testing::ElementsAre("last-good", "save.json"));
}

TEST_F(SavedProgress, HasAbsurdNumbersBroughtIntoRange) {
    write_progress(R"({"bits": 1e300, "items": {"pie": -4}, "quests": {"q": {"count": -1}},
                       "visits": {"meadow": {"x": 1e39, "z": -1e300, "hour": -7, "wounds": 18446744073709551615}}})");
    const region::Progress expected{
        .quests = {{"q", {}}}, .bits = 999'999, .visits = {{"meadow", {.at = {1000, -1000}, .wounds = 999'999}}}};
    EXPECT_EQ(open().progress(), expected);
}

TEST_F(SavedProgress, LosesOnlyThePartsThatMakeNoSenseAndKeepsTheFileAside) {
    write_progress(R"({"bits": "NaN", "flags": ["met", 7], "items": {"pie": 1, "tart": null}, "quests": {"q": 3}})");
    EXPECT_THAT(open().notices(), testing::ElementsAre(testing::HasSubstr("kept as save.json.damaged")));
    EXPECT_EQ(open().progress(), (region::Progress{.items = {{"pie", 1}}, .flags = {"met"}}));
    EXPECT_EQ(open().player_name(), "Clover");
}

TEST_F(SavedProgress, NeverOverwritesANewerSave) {
    const std::string newer = R"({"meta": {"version": 3}})";
    folder.write("save.json", newer);
    GameState state = begin();
    EXPECT_EQ(state.save_progress().error, SaveError::newer_version);
    EXPECT_EQ(state.progress(), well_along());
    EXPECT_EQ(folder.read("save.json"), newer);
}

TEST_F(SavedProgress, OutlastsARenameAndAReloadWhileUnsaved) {
    GameState state = begin();
    state.progress().bits = 80;
    state.rename("run", "Thistle");
    state.reload();
    EXPECT_EQ(state.progress().bits, 80);
    state.save_progress();
    EXPECT_EQ(open().progress().bits, 80);
    EXPECT_EQ(open().player_name(), "Thistle");
}

TEST_F(SavedProgress, IsLeftAloneByACopyThatMadeNone) {
    GameState idle = open();
    begin();
    idle.rename("run", "Thistle");
    idle.save_progress();
    EXPECT_EQ(open().progress(), well_along());
}

TEST_F(SavedProgress, KeepsWhatEachOfTwoCopiesHasDone) {
    GameState one = begin();
    GameState other = open();
    one.progress().quests["second"] = {.done = true};
    one.progress().items.erase("carrot");
    one.progress().taken.clear();
    one.progress().bits += 20;
    one.save_progress();
    other.progress().quests["second"].count = 3;
    other.progress().flags.insert("mended");
    other.progress().bits -= 5;
    other.save_progress();

    region::Progress expected = one.progress();
    expected.flags.insert("mended");
    expected.bits = 50 + 20 - 5;
    EXPECT_EQ(open().progress(), expected);
}

TEST_F(SavedProgress, CountsEveryBitWhenTenCopiesSaveAtOnce) {
    std::vector<GameState> copies(10, begin());
    std::vector<std::jthread> players;
    players.reserve(copies.size());
    for (GameState& copy : copies) {
        players.emplace_back([&copy] {
            ++copy.progress().bits;
            copy.save_progress();
        });
    }
    players.clear();
    EXPECT_EQ(open().progress().bits, 60);
}

TEST_F(SavedProgress, WaitsOutAFailedWriteAndIsThenCountedOnce) {
    GameState state = begin();
    folder.write("save.json.tmp/in the way", "");
    state.progress().bits += 10;
    EXPECT_EQ(state.save_progress().error, SaveError::write_failed);
    std::filesystem::remove_all(folder.path() / "save.json.tmp");
    EXPECT_TRUE(state.save_progress().ok());
    EXPECT_EQ(open().progress().bits, 60);
}

TEST_F(SavedProgress, IsWrittenWholeIfTheFileIsLostDuringPlay) {
    GameState state = begin();
    folder.write("save.json", "");
    state.progress().bits = 51;
    state.save_progress();
    EXPECT_EQ(open().progress(), state.progress());
}

}  // namespace
}  // namespace saves
