// What is saved of Ship It: its boards, its unlocked severities and the hints that have been learnt.
#include <gmock/gmock.h>

#include "data/saves/game_state.hpp"
#include "support/saved_in.hpp"
#include "support/scratch_folder.hpp"

namespace saves {
namespace {

struct ShipItSaves : testing::Test {
    GameState reopened() const { return support::saved_in(folder.path()); }

    support::ScratchFolder folder;
    const runner::RulesetId ship{"ship", 1};
    const LeaderboardEntry release{.run_id = "release", .name = "Ada", .score = 900, .shipped = true};
    const LeaderboardEntry caught{.run_id = "caught", .name = "Ada", .score = 50};
};

TEST_F(ShipItSaves, EachSeverityHasItsOwnBoardWhichKnowsWhatShipped) {
    reopened().submit(caught, {}, ship);
    reopened().submit(release, {}, {ship, 3});
    const GameState later = reopened();
    EXPECT_THAT(later.leaderboard({}, ship).entries(), testing::ElementsAre(caught));
    EXPECT_THAT(later.leaderboard({}, {ship, 3}).entries(), testing::ElementsAre(release));
    EXPECT_THAT(later.leaderboard().entries(), testing::IsEmpty());
    EXPECT_THAT(later.notices(), testing::IsEmpty());
}

TEST_F(ShipItSaves, AClassicBoardIsWrittenWithNothingOfShipIts) {
    reopened().submit(caught);
    reopened().submit(caught, {}, runner::RulesetId{"classic", 2});
    EXPECT_THAT(folder.read("leaderboard.json"),
                testing::Not(testing::AnyOf(testing::HasSubstr("shipped"), testing::HasSubstr("severity"))));
}

TEST_F(ShipItSaves, ShippingUnlocksTheNextSeverityUpToTheLast) {
    EXPECT_EQ(reopened().highest_severity(), 1);
    reopened().add_to_career({.bests = {{figure::severity, 2}}});
    reopened().add_to_career({.bests = {{figure::severity, 1}}});
    EXPECT_EQ(reopened().highest_severity(), 3);
    reopened().add_to_career({.bests = {{figure::severity, runner::max_severity}}});
    EXPECT_EQ(reopened().highest_severity(), runner::max_severity);
}

TEST_F(ShipItSaves, TwoRunningGamesKeepWhatEachHasLearnt) {
    GameState first = reopened();
    GameState second = reopened();
    first.learn("gate");
    second.learn("fork");
    const GameState later = reopened();
    EXPECT_TRUE(later.has_learnt("gate") && later.has_learnt("fork"));
    EXPECT_FALSE(later.has_learnt("trail"));
}

TEST_F(ShipItSaves, AnImportBringsWhatARunHasEarnedByRunningOnAndAnOlderOneTakesNothingAway) {
    runner::Replay replay = opening(runner::Mode::ship, {});
    replay.legs[0].ticks = 60;
    GameState there;
    there.submit(release, {}, ship);
    there.keep_replay(release.run_id, replay);
    const core::NamedText shipped = there.export_all();
    reopened().import_all(shipped);

    LeaderboardEntry ran_on = release;
    ran_on.score = 2000;
    replay.legs.push_back({.checkpoint = 5, .ticks = 30});
    GameState later;
    later.submit(ran_on, {}, ship);
    later.keep_replay(release.run_id, replay);
    for (const core::NamedText& file : {later.export_all(), shipped}) {
        reopened().import_all(file);
        EXPECT_THAT(reopened().leaderboard({}, ship).entries(), testing::ElementsAre(ran_on));
        EXPECT_THAT(reopened().replays().ids(), testing::ElementsAre(release.run_id));
        EXPECT_THAT(folder.read("replays/release.replay"), testing::HasSubstr(R"("checkpoint":5)"));
    }
}

TEST_F(ShipItSaves, AnImportBringsBoardsSeveritiesAndHints) {
    GameState there;
    there.submit(release, {}, {ship, 2});
    there.submit(caught, "2026-12-26", ship);
    there.add_to_career({.totals = {{figure::commits_pushed, 70}}, .bests = {{figure::severity, 2}}});
    there.learn("gate");
    reopened().learn("fork");
    reopened().import_all(there.export_all());
    const GameState here = reopened();
    EXPECT_THAT(here.leaderboard({}, {ship, 2}).entries(), testing::ElementsAre(release));
    EXPECT_THAT(here.leaderboard("2026-12-26", ship).entries(), testing::ElementsAre(caught));
    EXPECT_EQ(here.highest_severity(), 3);
    EXPECT_EQ(here.career().total(figure::commits_pushed), 70);
    EXPECT_TRUE(here.has_learnt("gate") && here.has_learnt("fork"));
}

}  // namespace
}  // namespace saves
