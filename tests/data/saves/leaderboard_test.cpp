#include "data/saves/leaderboard.hpp"

#include <gmock/gmock.h>

#include "data/replays/player_name.hpp"

namespace saves {
namespace {

TEST(Leaderboard, RanksByScoreAndGivesATieToTheEarlierEntry) {
    Leaderboard board;
    EXPECT_EQ(board.add({.run_id = "first", .score = 100}), 1);
    EXPECT_EQ(board.add({.run_id = "equal", .score = 100}), 2);
    EXPECT_EQ(board.add({.run_id = "better", .score = 101}), 1);
    EXPECT_EQ(board.entries().at(1).run_id, "first");
}

TEST(Leaderboard, WhenFullTakesOnlyAScoreThatBeatsTheTenth) {
    Leaderboard board;
    for (int score = 10; score <= 100; score += 10) {
        board.add({.score = score});
    }
    EXPECT_EQ(board.add({.score = 10}), 0);
    EXPECT_EQ(board.add({.score = 11}), 10);
    EXPECT_EQ(board.entries().size(), 10);
    EXPECT_EQ(board.entries().back().score, 11);
}

TEST(Leaderboard, RenamingNeverAddsAnEntry) {
    Leaderboard board;
    board.add({.run_id = "known", .score = 5});
    EXPECT_EQ(board.rename("known", " Clover "), 1);
    EXPECT_EQ(board.rename("unknown", "Thistle"), 0);
    ASSERT_EQ(board.entries().size(), 1);
    EXPECT_EQ(board.entries().front().name, "Clover");
}

TEST(PlayerName, IsTrimmedAndLosesControlCharacters) {
    EXPECT_EQ(replays::sanitise_name("\t  Cl\nov\x7F\u0085er\u202E \u3000"), "Clover");
}

TEST(PlayerName, IsHoppyWhenBlank) {
    EXPECT_EQ(replays::sanitise_name(""), "Hoppy");
    EXPECT_EQ(replays::sanitise_name(" \u00A0\r\n"), "Hoppy");
}

TEST(PlayerName, IsCutToSixteenCharactersNotBytes) {
    EXPECT_EQ(replays::sanitise_name("うさぎうさぎうさぎうさぎうさぎ🐇🐇"), "うさぎうさぎうさぎうさぎうさぎ🐇");
    EXPECT_EQ(replays::sanitise_name("fifteen letters and more"), "fifteen letters");
}

TEST(PlayerName, IsNeverCutInsideACharacter) {
    for (const std::string last : {"👩\u200D👩\u200D👧", "🇯🇵", "👍🏽", "e\u0301", "क्षी"}) {
        EXPECT_EQ(replays::sanitise_name("fifteen letters" + last + "x"), "fifteen letters" + last);
    }
}

TEST(PlayerName, KeepsTheJoinersThatScriptsNeed) {
    for (const char* name :
         {"علی\u200Cرضا", "ශ්\u200Dරී", "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"}) {
        EXPECT_EQ(replays::sanitise_name(name), name);
    }
}

TEST(PlayerName, OfSixteenCodePointsStaysAsItWasStoredAndALongerPileOfMarksGoes) {
    std::string pile = "a";
    for (int mark = 0; mark < 15; ++mark) {
        pile += "\u0301";
    }
    for (const std::string& name : {pile, std::string("fourteen chars👩\u200D"), std::string("fifteen letters🇯")}) {
        EXPECT_EQ(replays::sanitise_name(name), name);
    }
    EXPECT_EQ(replays::sanitise_name("Z" + pile + "\u0301"), "Z");
}

TEST(PlayerName, LosesBrokenBytesButKeepsTheRest) {
    EXPECT_EQ(replays::sanitise_name("Z\xFFoë\xE3\x81"), "Zoë");
}

}  // namespace
}  // namespace saves
