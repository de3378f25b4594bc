// The content's tracks in the menus: the hub's card, the sets, verdicts and sharing.
#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "present/common/formatting.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/tracks_menu/among_tracks.hpp"

namespace present {
namespace {

using TrackSets = AmongTracks;
using input::Action;
using referee::Medal;
using testing::Contains;
using testing::ElementsAre;

TEST_F(TrackSets, TheHubCountsEachMedalWithThoseAboveItAndLeadsToTheMenu) {
    saved.award_medal(digest_of(listed[0].track), Medal::author);
    saved.award_medal(digest_of(listed[1].track), Medal::silver);
    saved.award_medal(digest_of(listed[2].track), Medal::bronze);
    saved.award_medal(digest_of(one_hurdle("Not of the content", 12)), Medal::gold);
    HubScene hub(among);
    EXPECT_THAT(words(hub), testing::IsSupersetOf({"3/4", "2/4", "1/4"}));
    touch_on(hub, "Tracks");
    EXPECT_EQ(routes.at(0).place, Place::tracks_menu);
    EXPECT_THAT(labels(HubScene(services).menu()), testing::Not(Contains("Tracks")));
}

TEST_F(TrackSets, TheHubHoldsOnAnyScreenWithAnyNumberOfRegions) {
    for (const char* id : {"a", "b", "c"}) {
        HubScene hub(among);
        inspect(hub);
        content.regions[id] = {.id = id, .name = "The Dunes"};
    }
    expect_clean({"Tracks", "0/4", "More Regions"});
    EXPECT_THAT(cut_short, testing::IsEmpty());
}

TEST_F(TrackSets, DownGoesThroughEverySetInOrderAndThenThoseOfNone) {
    TracksMenu menu(among, {});
    std::vector<std::string> met;
    for (int step = 0; step < 5; ++step) {
        met.push_back(menu.shelf().title() + "/" + menu.focused()->name());
        tap(menu, {Action::down});
    }
    EXPECT_THAT(met, ElementsAre("Early/First", "Early/Second", "Later/Third", "More tracks/Loose", "Early/First"));
}

TEST_F(TrackSets, OnePressPlaysTheFirstTrackWithoutAMedal) {
    saved.award_medal(digest_of(listed[3].track), Medal::bronze);
    saved.award_medal(digest_of(listed[2].track), Medal::gold);
    for (const ui::Grid& shape : {ui::Grid({1280, 720}), ui::Grid({360, 640})}) {
        screen = shape;
        routes.clear();
        TracksMenu menu(among, {});
        tap(menu, {Action::accept});
        ASSERT_EQ(routes.size(), 1);
        EXPECT_EQ(last_played().name, "Third");
    }
}

TEST_F(TrackSets, ARouteOpensOnItsTrackOrDraftAndShowsAnyOtherAlone) {
    add_draft(one_hurdle("Mine", 12));
    const auto opened = [&](const Route& route) {
        const TracksMenu menu(among, route);
        return (menu.alone() ? "alone" : menu.shelf().title()) + "/" + menu.focused()->name();
    };
    EXPECT_EQ(opened({.track = runner::lay_out_track(listed[0].track)}), "Later/Third");
    EXPECT_EQ(opened({.track = runner::lay_out_track(one_hurdle("Mine", 12))}), "My tracks/Mine");
    EXPECT_EQ(opened({.draft = "mine"}), "My tracks/Mine");
    EXPECT_EQ(opened({.track = runner::lay_out_track(one_hurdle("Other", 13))}), "alone/Other");
    EXPECT_EQ(opened(track_landing(runner::lay_out_track(listed[0].track))), "alone/Third");
}

TEST_F(TrackSets, LeftAndRightReachEveryButton) {
    screen = ui::Grid({1280, 720});
    TracksMenu menu(among, {});
    std::vector<std::string> met;
    for (int step = 0; step < 4; ++step) {
        tap(menu, {Action::right});
        met.push_back(menu.menu().focused().label);
    }
    EXPECT_THAT(met, ElementsAre("Share", "Remix", "+ New track", "Play"));
    tap(menu, {Action::left});
    tap(menu, {Action::accept});
    EXPECT_EQ(routes.at(0).place, Place::editor);
    EXPECT_EQ(routes[0].track, nullptr);
}

TEST_F(TrackSets, TheBadgeAndTheMedalsAreTheRefereesAndAreKeptForTheVisit) {
    screen = ui::Grid({1280, 720});
    TracksMenu menu(among, {});
    EXPECT_THAT(words(menu), Contains("Checking"));
    await_verdict(menu);
    const referee::Judgement expected = referee::judge_track(support::track_rules(), menu.focused()->track);
    EXPECT_THAT(words(menu),
                testing::IsSupersetOf({std::string("Proved fair"), grouped(expected.medals->gold.value())}));
    tap(menu, {Action::down});
    EXPECT_EQ(menu.verdict(), nullptr);
    tap(menu, {Action::up});
    EXPECT_NE(menu.verdict(), nullptr);
}

TEST_F(TrackSets, AnUnfairTrackSaysWhyAndAFalseAuthorsRunIsNotRaced) {
    runner::TrackDef track = walled_off("Wall");
    track.author_run = {{10, {.jump = true}}};
    TracksMenu menu(among, track_landing(runner::lay_out_track(track)));
    await_verdict(menu);
    EXPECT_THAT(words(menu), Contains("Not proved fair"));
    // Eight beats at 140 a minute are 3.4 s.
    EXPECT_THAT(words(menu), Contains(testing::StartsWith("At 00:03: ")));
    touch_on(menu, "Race the author");
    EXPECT_TRUE(routes.empty());
    EXPECT_THAT(refusals, ElementsAre(testing::HasSubstr("does not reach the finish line")));
}

TEST_F(TrackSets, AScoreThatWasSetBeforeTheVerdictGetsItsMedal) {
    const runner::SharedTrack track = runner::lay_out_track(listed[3].track);
    saved.submit({.run_id = "run", .score = 9'000'000}, {}, saves::board_for(support::track_rules(), 1, track.get()));
    screen = ui::Grid({1280, 720});
    TracksMenu menu(among, {});
    await_verdict(menu);
    EXPECT_EQ(saved.medal_on(track->digest()), Medal::gold);
    EXPECT_THAT(words(menu), Contains("Best 9,000,000"));
}

TEST_F(TrackSets, ALinkACodeAndAFileEachHoldTheWholeTrack) {
    std::vector<runner::TrackDef> sent;
    listeners.on<Shared>([&](const Shared& link) { sent.push_back(tracks::decode_track(link.fragment)); });
    listeners.on<Copied>([&](const Copied& code) { sent.push_back(tracks::decode_track(code.text)); });
    listeners.on<Download>([&](const Download& saving) { sent.push_back(tracks::read_record(saving.file).track); });
    TracksMenu menu(among, {});
    menu.update(1);
    touch_each(menu, {"Second", "Share", "Send a link", "Share", "Copy its code", "Share", "Save as a file"});
    EXPECT_EQ(sent, std::vector(3, listed[2].track));
}

TEST_F(TrackSets, ARemixHasTheCourseButNotItsAuthorsNameOrRun) {
    listed[3].track.author = "Nightly Build";
    listed[3].track.author_run = {{10, {.jump = true}}};
    TracksMenu menu(among, {});
    touch_each(menu, {"Details", "Remix"});
    EXPECT_EQ(routes.at(0).place, Place::editor);
    EXPECT_EQ(routes[0].track->def(), one_hurdle("First remix", 8));
}

TEST_F(TrackSets, EveryListAndDialogHoldsOnAnyScreen) {
    runner::TrackDef wide = walled_off(std::string(32, 'W'));
    wide.author = std::string(16, 'W');
    wide.author_run = {{10, {.jump = true}}};
    const auto turn_through = [&] {
        TracksMenu menu(among, {});
        for (int list = 0; list < 6; ++list) {
            menu.update(1);
            inspect(menu);
            tap(menu, {Action::page_on});
        }
    };
    turn_through();
    for (const saves::Shelf shelf : {saves::Shelf::drafts, saves::Shelf::received, saves::Shelf::deleted}) {
        add_draft(wide, shelf);
    }
    turn_through();
    TracksMenu menu(among, track_landing(runner::lay_out_track(wide)));
    await_verdict(menu);
    for (const char* label : {"Share", "Cancel", "More", "Rename", "Cancel", "More", "Delete", "Open a code or file"}) {
        touch_on(menu, label);
        inspect(menu);
    }
    expect_clean(
        {"NEXT", "NOTHING BUILT YET", "Not proved fair", "Race the author", "Erase for good", "Undo", "Paste"});
    EXPECT_THAT(cut_short, testing::Each(testing::AnyOf(testing::HasSubstr("WWW"), testing::HasSubstr("At 00:03"))));
}

}  // namespace
}  // namespace present
