#include <gmock/gmock.h>

#include <set>

#include "sim/referee/tracks/track_judge.hpp"
#include "support/shipped_rules.hpp"

namespace runner {
namespace {

TEST(TheShippedTracks, AreFairAndEachHasMoreToWinForGoldThanForSilver) {
    for (const ListedTrack& listed : support::shipped_tracks()) {
        const referee::Judgement judgement =
            referee::judge_track(*support::shipped_rulesets().of_track(listed.track), lay_out_track(listed.track));
        ASSERT_TRUE(judgement.fair()) << listed.id << ": " << judgement.faults.front().cause;
        EXPECT_GT(*judgement.medals->gold, *judgement.medals->silver * 5 / 4) << listed.id;
        EXPECT_FALSE(listed.idea.empty()) << listed.id;
    }
}

TEST(TheShippedTracks, ComeInFourSetsOfSixThatAreEachFasterAndBusierThanTheLast) {
    const std::vector<ListedTrack>& all = support::shipped_tracks();
    ASSERT_EQ(all.size(), 24U);
    std::array<double, 4> speeds{};
    std::array<double, 4> presses_a_second{};
    for (std::size_t index = 0; index < all.size(); ++index) {
        const TrackDef& track = all[index].track;
        EXPECT_EQ(all[index].set, all[index / 6 * 6].set);
        speeds.at(index / 6) += track.speed;
        for (const TrackItem& item : track.items) {
            presses_a_second.at(index / 6) += static_cast<double>(item.presses.size()) / track.seconds();
        }
    }
    EXPECT_TRUE(std::ranges::is_sorted(speeds));
    EXPECT_TRUE(std::ranges::is_sorted(presses_a_second));
}

TEST(TheShippedTracks, UseEverySongAndEveryKindOfItem) {
    std::set<Music> songs;
    std::set<ItemKind> kinds;
    for (const ListedTrack& listed : support::shipped_tracks()) {
        songs.insert(listed.track.music);
        std::ranges::transform(listed.track.items, std::inserter(kinds, kinds.end()), &TrackItem::kind);
    }
    EXPECT_EQ(songs.size(), spellings(Music{}).size());
    EXPECT_EQ(kinds.size(), spellings(ItemKind{}).size());
}

}  // namespace
}  // namespace runner
