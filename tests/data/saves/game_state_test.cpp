#include "data/saves/game_state.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <thread>

#include "support/saved_in.hpp"
#include "support/scratch_folder.hpp"

namespace saves {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string board_text(int version, std::string_view entries = R"({"run_id":"old","name":"Clover","score":70})") {
    return fmt::format(R"({{"meta":{{"version":{}}},"entries":[{}]}})", version, entries);
}

std::vector<std::int64_t> scores_of(const GameState& state) {
    std::vector<std::int64_t> scores;
    for (const LeaderboardEntry& entry : state.leaderboard().entries()) {
        scores.push_back(entry.score);
    }
    return scores;
}

class SavedState : public testing::Test {
protected:
    GameState open() const { return support::saved_in(folder.path()); }

    support::ScratchFolder folder;
};

TEST_F(SavedState, HoldsEveryFieldOfAnEntryAtTheNextStart) {
    const LeaderboardEntry entry{"run", R"("Zoë" \ {0} %s)", 5'000'000'000, 61.25, 0xFFFFFFFFFFFFFFFF, 1'800'000'000};
    EXPECT_EQ(open().submit(entry).rank, 1);
    EXPECT_THAT(open().leaderboard().entries(), ElementsAre(entry));
    EXPECT_THAT(folder.names(), ElementsAre("last-good", "leaderboard.json"));
}

TEST_F(SavedState, MakesItsFolderOnlyWhenThereIsSomethingToSave) {
    GameState state = support::saved_in(folder.path() / "deep/inside");
    EXPECT_THAT(folder.names(), IsEmpty());
    EXPECT_TRUE(state.submit({.score = 1}).status.ok());
    EXPECT_THAT(folder.read("deep/inside/leaderboard.json"), HasSubstr("entries"));
}

TEST_F(SavedState, RemembersTheLastNameEntered) {
    GameState state = open();
    EXPECT_EQ(state.player_name(), "Hoppy");
    state.submit({.run_id = "run", .score = 1});
    EXPECT_EQ(state.rename("run", "  Thistle").rank, 1);
    EXPECT_EQ(open().player_name(), "Thistle");
    EXPECT_EQ(open().leaderboard().entries().at(0).name, "Thistle");
}

TEST_F(SavedState, RewritesVersionOneAsVersionTwoAtTheNextSave) {
    folder.write("leaderboard.json", board_text(1));
    GameState state = open();
    EXPECT_EQ(folder.read("leaderboard.json"), board_text(1));
    state.submit({.score = 80});
    EXPECT_THAT(scores_of(open()), ElementsAre(80, 70));
    EXPECT_THAT(folder.read("leaderboard.json"), HasSubstr(R"("version": 2)"));
}

TEST_F(SavedState, ShowsANewerBoardAsEmptyAndNeverOverwritesIt) {
    folder.write("leaderboard.json", board_text(3));
    GameState state = open();
    const Placement placement = state.submit({.run_id = "run", .score = 80});
    EXPECT_EQ(placement.rank, 0);
    EXPECT_EQ(placement.status.error, SaveError::newer_version);
    EXPECT_EQ(state.rename("old", "Thistle").status.error, SaveError::newer_version);
    EXPECT_THAT(scores_of(state), IsEmpty());
    EXPECT_THAT(state.notices(), ElementsAre(HasSubstr("newer version")));
    EXPECT_EQ(folder.read("leaderboard.json"), board_text(3));
}

TEST_F(SavedState, KeepsEachDamagedBoardAsideUnderItsOwnName) {
    folder.write("leaderboard.json", "{ first");
    EXPECT_THAT(open().notices(), ElementsAre(HasSubstr("kept as leaderboard.json.damaged")));
    folder.write("leaderboard.json", "[2]");
    EXPECT_EQ(open().submit({.score = 80}).rank, 1);
    EXPECT_EQ(folder.read("leaderboard.json.damaged"), "{ first");
    EXPECT_EQ(folder.read("leaderboard.json.damaged-2"), "[2]");
}

TEST_F(SavedState, SalvagesTheSoundEntriesOfADamagedBoard) {
    const std::string text = board_text(2, R"({"run_id":"a","score":"lots"}, {"run_id":"b","score":9}, 7)");
    folder.write("leaderboard.json", text);
    EXPECT_THAT(scores_of(open()), ElementsAre(9));
    EXPECT_THAT(scores_of(open()), ElementsAre(9));
    EXPECT_EQ(folder.read("leaderboard.json.damaged"), text);
}

TEST_F(SavedState, FallsBackToTheBackupThatACrashLeft) {
    folder.write("leaderboard.json.bak", board_text(2));
    folder.write("leaderboard.json.tmp", "{ half writ");
    open().submit({.score = 80});
    EXPECT_THAT(scores_of(open()), ElementsAre(80, 70));
    EXPECT_THAT(folder.names(), ElementsAre("last-good", "leaderboard.json"));
}

TEST_F(SavedState, FallsBackToTheBackupOfADamagedBoard) {
    folder.write("leaderboard.json.bak", board_text(2));
    folder.write("leaderboard.json", "");
    EXPECT_THAT(scores_of(open()), ElementsAre(70));
}

TEST_F(SavedState, ReadsABoardAsAnEditorSavesIt) {
    folder.write("leaderboard.json",
                 "\xEF\xBB\xBF{\"meta\":{\"version\":2.0},\r\n\"entries\":[{\"score\":3.0},{\"score\":4}]}\r\n\r\n");
    EXPECT_THAT(scores_of(open()), ElementsAre(4, 3));
    EXPECT_THAT(folder.names(), ElementsAre("last-good", "leaderboard.json"));
}

TEST_F(SavedState, ReportsAFailedWriteAndLeavesTheBoardAsItWas) {
    folder.write("leaderboard.json", board_text(2));
    folder.write("leaderboard.json.tmp/in the way", "");
    GameState state = open();
    const Placement placement = state.submit({.score = 80});
    EXPECT_EQ(placement.rank, 0);
    EXPECT_EQ(placement.status.error, SaveError::write_failed);
    EXPECT_THAT(placement.status.message, HasSubstr("leaderboard.json: cannot be written"));
    EXPECT_THAT(scores_of(state), ElementsAre(70));
}

TEST_F(SavedState, ReportsAFolderThatIsReallyAFile) {
    GameState state = support::saved_in(folder.write("file", "text"));
    EXPECT_EQ(state.submit({.score = 1}).status.error, SaveError::write_failed);
    EXPECT_EQ(folder.read("file"), "text");
}

TEST_F(SavedState, LosesNothingWhenTenCopiesOfTheGameSaveAtOnce) {
    std::vector<GameState> copies(10, open());
    std::vector<std::jthread> players;
    players.reserve(copies.size());
    for (int score = 0; score < 10; ++score) {
        players.emplace_back([&copies, score] { copies[score].submit({.score = score}); });
    }
    players.clear();
    EXPECT_THAT(scores_of(open()), ElementsAre(9, 8, 7, 6, 5, 4, 3, 2, 1, 0));
}

TEST(StateInMemory, RanksAndRenamesLikeOneOnDisk) {
    GameState state;
    state.submit({.run_id = "a", .score = 2});
    EXPECT_EQ(state.submit({.run_id = "b", .score = 1}).rank, 2);
    EXPECT_EQ(state.rename("b", "Clover").rank, 2);
    EXPECT_EQ(state.player_name(), "Clover");
}

}  // namespace
}  // namespace saves
