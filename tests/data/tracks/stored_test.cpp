// The files in stored/ are what a player was sent, and are never edited. If one of these fails, a change has altered
// how shared tracks play. Undo it, and make it in a new version of the ruleset.
#include <gmock/gmock.h>

#include "data/content/rulesets/ruleset_file.hpp"
#include "data/replays/replay_file.hpp"
#include "data/tracks/open_track.hpp"
#include "sim/referee/tracks/track_judge.hpp"
#include "support/shipped_rules.hpp"
#include "system/files/text_file.hpp"

namespace tracks {
namespace {

core::NamedText stored_track_file(const std::string& name) {
    return files::read_named(std::filesystem::path(STORED_TRACKS) / name);
}

TEST(AStoredCode, IsStillTheTrackOfItsRecordAndItsAuthorsRunEarnsWhatItDid) {
    const runner::TrackDef track = open_track(stored_track_file("everything.code"), support::shipped_rulesets()).track;
    EXPECT_EQ(track, open_track(stored_track_file("everything.json"), support::shipped_rulesets()).track);
    const referee::Judgement judgement =
        referee::judge_track(rules_of(track, support::shipped_rulesets()), runner::lay_out_track(track));
    EXPECT_TRUE(judgement.fair());
    EXPECT_EQ(judgement.medals->author, 7473);
}

TEST(AStoredReplayOfATrack, StillVerifies) {
    EXPECT_EQ(replays::verify_replay(stored_track_file("everything.replay"), support::shipped_rulesets()).verdict.fault,
              "");
}

TEST(Track1, HasTheRecordsThatItWasMadeWith) {
    EXPECT_EQ(content::records_digest(support::shipped_rulesets().named({"track", 1})->catalog), "da308d83ca65a877");
}

}  // namespace
}  // namespace tracks
