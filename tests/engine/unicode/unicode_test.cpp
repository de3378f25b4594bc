#include <gmock/gmock.h>

#include "engine/unicode/direction.hpp"
#include "engine/unicode/graphemes.hpp"

namespace unicode {
namespace {

using testing::ElementsAre;

TEST(Graphemes, AreTheCharactersThatAPersonSees) {
    EXPECT_THAT(graphemes("Zoe\u0308!"), ElementsAre("Z", "o", "e\u0308", "!"));
    EXPECT_THAT(graphemes("🇯🇵🇧🇷👍🏽👩\u200D👩\u200D👧1\uFE0F\u20E3"),
                ElementsAre("🇯🇵", "🇧🇷", "👍🏽", "👩\u200D👩\u200D👧", "1\uFE0F\u20E3"));
    EXPECT_THAT(graphemes("กระต่าย"), ElementsAre("ก", "ร", "ะ", "ต่", "า", "ย"));
    EXPECT_THAT(graphemes("\u1110\u1169끼"), ElementsAre("\u1110\u1169", "끼"));
}

TEST(Graphemes, KeepAHindiConjunctWholeUnlessANonJoinerPartsIt) {
    EXPECT_THAT(graphemes("लक्ष्मी"), ElementsAre("ल", "क्ष्मी"));
    EXPECT_THAT(graphemes("क्\u200Cष"), ElementsAre("क्\u200C", "ष"));
}

TEST(Graphemes, TakeBrokenBytesOneAtATime) {
    EXPECT_THAT(graphemes("a\xFF\xE3\x81"), ElementsAre("a", "\xFF", "\xE3", "\x81"));
}

TEST(Graphemes, AreNeverSplitByALimit) {
    EXPECT_EQ(first_graphemes("a🇯🇵b", 2), "a🇯🇵");
    EXPECT_EQ(whole_graphemes("a🇯🇵b", 8), "a");
    EXPECT_EQ(whole_graphemes("a🇯🇵b", 9), "a🇯🇵");
}

TEST(Direction, OfALineIsRightToLeftOnlyIfItStartsAndMostlyGoesThatWay) {
    EXPECT_TRUE(reads_right_to_left("3 ארנבים, OK?"));
    EXPECT_FALSE(reads_right_to_left("Saved as ארנבארנבארנב"));
    EXPECT_FALSE(reads_right_to_left("ארנב.json: a comma is missing"));
    EXPECT_FALSE(reads_right_to_left(isolated("أرنب") + " · 1,000"));
}

TEST(Direction, OnlyTextWithRightToLeftLettersIsIsolated) {
    EXPECT_EQ(isolated("Zoë 兔"), "Zoë 兔");
    const std::string inner = "a " + isolated("ארנב") + " b";
    const std::string line = isolated(inner) + " 7";
    std::string_view rest = line;
    EXPECT_EQ(take_isolate(rest), inner);
    EXPECT_EQ(rest, " 7");
}

}  // namespace
}  // namespace unicode
