#include <fmt/format.h>
#include <gmock/gmock.h>

#include "data/saves/data_folder.hpp"
#include "support/shipped_rules.hpp"

namespace saves {
namespace {

using referee::Medal;

BoardId board_of_track(std::uint64_t digest) {
    BoardId id({"track", 1});
    id.track = digest;
    return id;
}

std::vector<std::int64_t> scores_on(const Leaderboard& board) {
    std::vector<std::int64_t> scores;
    std::ranges::transform(board.entries(), std::back_inserter(scores), &LeaderboardEntry::score);
    return scores;
}

LeaderboardEntry scoring(std::int64_t score) {
    return {.run_id = fmt::format("run-{}", score), .score = score};
}

using SeparateBoardFiles = DataFolder;

TEST_F(SeparateBoardFiles, ScoresOfTracksAndPacksStayOutOfTheFilesThatEveryReleaseReads) {
    runner::Rulebook packed = support::shipped_rules();
    packed.packs = {"more"};
    const BoardId with_packs = board_for(packed, 1);
    open().submit(scoring(10), {}, board_of_track(7));
    open().submit(scoring(20), {}, with_packs);
    open().submit(scoring(30), "2026-12-26", with_packs);

    const GameState state = open();
    EXPECT_THAT(folder.names(), testing::ElementsAre("boards", "last-good"));
    EXPECT_THAT(scores_on(state.leaderboard({}, board_of_track(7))), testing::ElementsAre(10));
    EXPECT_THAT(scores_on(state.leaderboard({}, with_packs)), testing::ElementsAre(20));
    EXPECT_THAT(scores_on(state.leaderboard("2026-12-26", with_packs)), testing::ElementsAre(30));
    EXPECT_TRUE(state.leaderboard({}, board_of_track(8)).entries().empty());
    packed.catalog.chunks.pop_back();
    EXPECT_TRUE(state.leaderboard({}, board_for(packed, 1)).entries().empty());
}

TEST_F(SeparateBoardFiles, ATrackKeepsItsThreeBestFromTwoCopies) {
    GameState first = open();
    GameState second = open();
    EXPECT_TRUE(first.leaderboard({}, board_of_track(7)).entries().empty());
    EXPECT_EQ(second.submit(scoring(40), {}, board_of_track(7)).rank, 1);
    EXPECT_EQ(first.submit(scoring(20), {}, board_of_track(7)).rank, 2);
    EXPECT_EQ(second.submit(scoring(30), {}, board_of_track(7)).rank, 2);
    EXPECT_EQ(first.submit(scoring(10), {}, board_of_track(7)).rank, 0);
    EXPECT_EQ(second.submit(scoring(50), {}, board_of_track(7)).rank, 1);
    first.reload();
    EXPECT_THAT(scores_on(first.leaderboard({}, board_of_track(7))), testing::ElementsAre(50, 40, 30));
}

TEST_F(SeparateBoardFiles, ADamagedBoardIsRestoredAndToldOfAtTheNextStartToo) {
    open().submit(scoring(10), {}, board_of_track(7));
    folder.write("boards/track-1-0000000000000007.json", "{");
    EXPECT_THAT(scores_on(open().leaderboard({}, board_of_track(7))), testing::ElementsAre(10));
    EXPECT_THAT(open().notices(), testing::ElementsAre(says("0007.json.damaged")));
}

TEST(SeparateBoardReplays, OneOnTheBoardIsNeverPrunedAndOneThatLeavesItIs) {
    const runner::SharedTrack track = runner::lay_out_track({});
    const runner::Replay run = runner::opening(runner::TrackSetup{track});
    GameState state;
    for (const int score : {1, 2, 3, 4}) {
        state.submit(scoring(score), {}, board_for(run));
        state.record_run(scoring(score).run_id, run);
    }
    for (int spare = 0; spare < ReplayLibrary::spare_capacity; ++spare) {
        state.record_run(fmt::format("classic-{}", spare), {});
    }
    EXPECT_THAT(state.replays().ids(), testing::IsSupersetOf({"run-2", "run-3", "run-4"}));
    EXPECT_EQ(std::ssize(state.replays().ids()), ReplayLibrary::spare_capacity + Leaderboard::track_capacity);
}

TEST(RankedRuns, AModdedRunIsRankedOnlyWithPacksAndNoOtherMark) {
    runner::Replay run{.marks = {runner::Mark::modded}};
    EXPECT_FALSE(is_ranked(run));
    run.claims.packs = {"more"};
    EXPECT_TRUE(is_ranked(run));
    run.marks.add(runner::Mark::tuned);
    EXPECT_FALSE(is_ranked(run));
}

TEST_F(SeparateBoardFiles, TheBestMedalOfTwoCopiesStandsAlone) {
    GameState first = open();
    GameState second = open();
    EXPECT_TRUE(first.award_medal(7, Medal::gold));
    EXPECT_FALSE(first.award_medal(7, Medal::silver));
    second.award_medal(7, Medal::bronze);
    second.award_medal(8, Medal::author);
    EXPECT_EQ(open().medal_on(7), Medal::gold);
    EXPECT_EQ(open().medal_on(8), Medal::author);
    EXPECT_EQ(open().medal_on(9), Medal::none);
    EXPECT_EQ(open().career().met.size(), 2U);
}

TEST(OwedMedals, AJudgementAwardsWhatTheBoardsBestEarns) {
    referee::Judgement judgement{.track = runner::lay_out_track({}), .medals = referee::Medals{100, 200, {}}};
    GameState state;
    EXPECT_EQ(state.award_medal(support::track_rules(), judgement), Medal::none);
    state.submit(scoring(199), {}, board_for(support::track_rules(), 1, judgement.track.get()));
    EXPECT_EQ(state.award_medal(support::track_rules(), judgement), Medal::silver);
}

TEST(OwedMedals, AScoreWithPacksEarnsNone) {
    referee::Judgement judgement{.track = runner::lay_out_track({}), .medals = referee::Medals{100, 200, {}}};
    runner::Rulebook packed = support::track_rules();
    packed.packs = {"more"};
    GameState state;
    state.submit(scoring(999), {}, board_for(packed, 1, judgement.track.get()));
    EXPECT_EQ(state.award_medal(packed, judgement), Medal::none);
}

TEST(SeparateBoardTransfer, ThousandsOfTracksSurviveAnExportAndJoinThoseThatAreThere) {
    constexpr int tracks = 2000;
    GameState here;
    for (int digest = 1; digest <= tracks; ++digest) {
        here.submit(scoring(digest), {}, board_of_track(digest));
    }
    here.award_medal(5, Medal::silver);
    GameState there;
    there.submit(scoring(9), {}, board_of_track(5));
    there.award_medal(5, Medal::bronze);
    there.import_all(here.export_all());
    EXPECT_THAT(scores_on(there.leaderboard({}, board_of_track(5))), testing::ElementsAre(9, 5));
    EXPECT_THAT(scores_on(there.leaderboard({}, board_of_track(tracks))), testing::ElementsAre(tracks));
    EXPECT_EQ(there.medal_on(5), Medal::silver);
}

}  // namespace
}  // namespace saves
