// The player's own tracks in the menu: drafts, received and deleted.
#include "present/tracks_menu/among_tracks.hpp"

namespace present {
namespace {

using OwnTracks = AmongTracks;
using input::Action;
using saves::Shelf;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

TEST_F(OwnTracks, AnEmptyListOfDraftsLeadsToTheEditor) {
    TracksMenu menu(among, {});
    touch_each(menu, {"My tracks", "Build a track"});
    EXPECT_EQ(routes.at(0).place, Place::editor);
    EXPECT_EQ(routes[0].draft, "");
}

TEST_F(OwnTracks, ADraftIsEditedPlayedRenamedAndCopied) {
    add_draft(one_hurdle("Mine"));
    TracksMenu menu(among, {.draft = "mine"});
    touch_each(menu, {"Details", "Edit", "Play", "Rename"});
    EXPECT_EQ(routes.at(0).draft, "mine");
    EXPECT_EQ(last_played().name, "Mine");
    EXPECT_TRUE(menu.wants_text());
    menu.handle(input::Typed{"../{} 兎"});
    tap(menu, {Action::accept});
    EXPECT_FALSE(menu.wants_text());
    touch_each(menu, {"More", "Make a copy"});
    EXPECT_THAT(titles_on(Shelf::drafts), UnorderedElementsAre("../{} 兎", "../{} 兎 copy"));
    EXPECT_EQ(menu.focused()->name(), "../{} 兎 copy");
}

TEST_F(OwnTracks, ThePressThatDeletedADraftBringsItBack) {
    add_draft(one_hurdle("Mine"));
    add_draft(one_hurdle("Other"));
    screen = ui::Grid({1280, 720});
    TracksMenu menu(among, {.draft = "other"});
    touch_each(menu, {"More", "Delete"});
    EXPECT_THAT(titles_on(Shelf::drafts), ElementsAre("Mine"));
    tap(menu, {Action::accept});
    EXPECT_THAT(titles_on(Shelf::drafts), UnorderedElementsAre("Mine", "Other"));
    EXPECT_THAT(titles_on(Shelf::deleted), IsEmpty());
    EXPECT_EQ(menu.focused()->name(), "Other");
}

TEST_F(OwnTracks, ADeletedTrackIsRestoredInALaterVisitToTheListThatItCameFrom) {
    saved.tracks().remove(Shelf::received, saved.tracks().receive(one_hurdle("Sent")).id);
    TracksMenu menu(among, {});
    touch_each(menu, {"Deleted", "Restore"});
    EXPECT_THAT(titles_on(Shelf::received), ElementsAre("Sent"));
    EXPECT_EQ(menu.shelf().kept(), Shelf::received);
}

TEST_F(OwnTracks, ErasingTakesMoreThanADoublePress) {
    add_draft(one_hurdle("Gone"), Shelf::deleted);
    TracksMenu menu(among, {});
    touch_each(menu, {"Deleted", "Details", "Erase for good"});
    tap(menu, {Action::accept});
    EXPECT_THAT(titles_on(Shelf::deleted), ElementsAre("Gone"));
    touch_each(menu, {"Erase for good", "Erase"});
    EXPECT_THAT(titles_on(Shelf::deleted), IsEmpty());
    EXPECT_EQ(menu.focused(), nullptr);
}

TEST_F(OwnTracks, AFaultyFileSaysWhatIsWrongAndCanBeDeleted) {
    ASSERT_FALSE(store->write("tracks/drafts/broken.json", R"({"type": "track", "name": "B", "speed": 99})",
                              saves::Safety::replace));
    TracksMenu menu(among, {.draft = "broken"});
    touch_on(menu, "Details");
    EXPECT_THAT(menu.focused()->fault, testing::HasSubstr("broken.json"));
    EXPECT_THAT(words(menu), testing::Contains(testing::HasSubstr("broken.json")));
    inspect(menu);
    expect_clean({"Its file cannot be read"});
    touch_on(menu, "Delete");
    EXPECT_THAT(saved.tracks().ids(Shelf::deleted), testing::SizeIs(1));
}

TEST_F(OwnTracks, AFullDiskIsReportedAndLosesNothing) {
    add_draft(one_hurdle("Mine"));
    store->full = true;
    TracksMenu menu(among, {.draft = "mine"});
    touch_each(menu, {"Details", "More", "Delete"});
    EXPECT_THAT(refusals, ElementsAre(testing::HasSubstr("cannot be written")));
    EXPECT_THAT(titles_on(Shelf::drafts), ElementsAre("Mine"));
}

TEST_F(OwnTracks, OfHundredsOnlyThoseOnScreenAreRead) {
    for (int number = 0; number < 300; ++number) {
        add_draft(one_hurdle("Draft " + std::to_string(number)));
    }
    store->tracks_read = 0;
    TracksMenu menu(among, {.draft = "draft_250"});
    menu.update(1);
    EXPECT_THAT(words(menu), testing::Contains("Draft 250"));
    // Six rows fit, and the first has the focus before any other.
    EXPECT_LE(store->tracks_read, 7);
}

TEST_F(OwnTracks, ACodeIsAskedOfTheClipboardAndAFileOfThePicker) {
    std::string asked;
    listeners.on<PasteWanted>([&](const auto&) { asked += "paste "; });
    listeners.on<FileWanted>([&](const auto&) { asked += "file"; });
    TracksMenu menu(among, {});
    touch_each(menu, {"Received", "Open a code or file"});
    menu.handle(input::Typed{"hello", true});
    EXPECT_THAT(words(menu), testing::Contains(testing::StartsWith("That is not a track's")));
    touch_each(menu, {"Paste", "Open a code or file", "Open a file"});
    EXPECT_EQ(asked, "paste file");
}

}  // namespace
}  // namespace present
