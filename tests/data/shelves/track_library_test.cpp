#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <thread>

#include "data/saves/data_folder.hpp"
#include "engine/core/input_error.hpp"

namespace saves {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

runner::TrackDef track_at_speed(int speed) {
    return {.name = "Rush Hour", .speed = speed};
}

std::vector<int> speeds_on(const GameState& state, Shelf shelf) {
    std::vector<int> speeds;
    for (const std::string& id : state.tracks().ids(shelf)) {
        speeds.push_back(state.tracks().read(shelf, id).speed);
    }
    return speeds;
}

using Shelves = DataFolder;

TEST_F(Shelves, ADraftIsReplacedByItsOwnNextSave) {
    GameState state = open();
    EXPECT_EQ(state.tracks().write(Shelf::drafts, "rush", track_at_speed(14)).id, "rush");
    EXPECT_EQ(state.tracks().write(Shelf::drafts, "rush", track_at_speed(15)).id, "rush");
    EXPECT_THAT(speeds_on(open(), Shelf::drafts), ElementsAre(15));
}

TEST_F(Shelves, ADraftThatWasWrittenByHandKeepsItsListingAndItsTextIsSetAside) {
    const std::string by_hand = R"({"type": "track", "id": "mine", "name": "Rush Hour", "set": "Mine", // A note.
        "place": "trunk", "music": "drive", "speed": 14, "beats": 64, "items": []})";
    GameState state = open();
    TrackLibrary& library = state.tracks();
    library.add_text(Shelf::drafts, "a", by_hand);
    library.read(Shelf::drafts, "a");
    library.write(Shelf::drafts, "a", track_at_speed(15));
    library.write(Shelf::drafts, "a", track_at_speed(16));
    EXPECT_THAT(library.text_of(Shelf::drafts, "a"),
                testing::AllOf(testing::HasSubstr(R"("id": "mine")"), testing::HasSubstr(R"("set": "Mine")")));
    ASSERT_THAT(library.ids(Shelf::deleted), ElementsAre("drafts-a"));
    EXPECT_EQ(library.text_of(Shelf::deleted, "drafts-a"), by_hand);
}

TEST_F(Shelves, ATrackThatWasSentAndRenamedIsNotKeptTwice) {
    GameState state = open();
    const std::string id = state.tracks().receive(track_at_speed(20)).id;
    runner::TrackDef renamed = state.tracks().read(Shelf::received, id);
    renamed.name = "From the chat";
    state.tracks().write(Shelf::received, id, renamed);
    state.tracks().receive(track_at_speed(20));
    EXPECT_THAT(state.tracks().ids(Shelf::received), ElementsAre(id));
}

TEST_F(Shelves, ADeletedTrackGoesBackToTheShelfThatItCameFrom) {
    GameState state = open();
    TrackLibrary& library = state.tracks();
    const Shelved draft = library.remove(Shelf::drafts, library.write(Shelf::drafts, "a", track_at_speed(14)).id);
    const Shelved sent = library.remove(Shelf::received, library.receive(track_at_speed(20)).id);
    EXPECT_THAT(library.ids(Shelf::drafts), IsEmpty());
    EXPECT_THAT(speeds_on(state, Shelf::deleted), UnorderedElementsAre(14, 20));

    library.write(Shelf::drafts, "a", track_at_speed(15));
    EXPECT_EQ(open().tracks().restore(draft.id).id, "a_2");
    EXPECT_EQ(open().tracks().restore(sent.id).shelf, Shelf::received);
    EXPECT_THAT(speeds_on(state, Shelf::drafts), UnorderedElementsAre(14, 15));
    EXPECT_THAT(speeds_on(state, Shelf::received), ElementsAre(20));
    EXPECT_THAT(library.ids(Shelf::deleted), IsEmpty());
}

TEST_F(Shelves, TwoDeletedDraftsOfOneIdAreBothKeptUntilErased) {
    GameState state = open();
    Shelved last;
    for (const int speed : {14, 15}) {
        last = state.tracks().remove(Shelf::drafts, state.tracks().write(Shelf::drafts, "a", track_at_speed(speed)).id);
    }
    EXPECT_THAT(speeds_on(state, Shelf::deleted), UnorderedElementsAre(14, 15));
    state.tracks().erase(last.id);
    EXPECT_THAT(speeds_on(state, Shelf::deleted), ElementsAre(14));
}

TEST_F(Shelves, ATrackThatWasSentIsKeptOnceAndAnotherOfItsTitleBesideIt) {
    for (const int speed : {14, 14, 20, 14}) {
        EXPECT_TRUE(open().tracks().receive(track_at_speed(speed)).ok());
    }
    EXPECT_THAT(speeds_on(open(), Shelf::received), UnorderedElementsAre(14, 20));
}

TEST_F(Shelves, AFaultyFileIsListedExplainedAndNeverOverwritten) {
    const std::string faulty = R"({"type": "track" "name": "x"})";
    folder.write("tracks/drafts/rush.json", faulty);
    GameState state = open();
    EXPECT_THAT(state.tracks().ids(Shelf::drafts), ElementsAre("rush"));
    EXPECT_THAT([&] { state.tracks().read(Shelf::drafts, "rush"); },
                testing::ThrowsMessage<core::InputError>(says("rush.json", "a comma is missing")));
    EXPECT_EQ(state.tracks().write(Shelf::drafts, "rush", track_at_speed(14)).id, "rush_2");
    EXPECT_TRUE(state.tracks().restore(state.tracks().remove(Shelf::drafts, "rush").id).ok());
    EXPECT_EQ(folder.read("tracks/drafts/rush.json"), faulty);
}

TEST_F(Shelves, TwoCopiesThatEditOneDraftEachKeepTheirOwn) {
    open().tracks().write(Shelf::drafts, "rush", track_at_speed(12));
    GameState first = open();
    GameState second = open();
    first.tracks().read(Shelf::drafts, "rush");
    second.tracks().read(Shelf::drafts, "rush");
    for (int save = 0; save < 3; ++save) {
        EXPECT_EQ(first.tracks().write(Shelf::drafts, "rush", track_at_speed(13 + save)).id, "rush");
        EXPECT_EQ(second.tracks().write(Shelf::drafts, "rush", track_at_speed(23 + save)).id, "rush_2");
    }
    EXPECT_THAT(speeds_on(open(), Shelf::drafts), UnorderedElementsAre(15, 25));
}

TEST_F(Shelves, CopiesThatTakeTheSameFreeIdAtOnceLoseNothing) {
    {
        std::vector<std::jthread> copies;
        for (const int speed : {13, 14, 15, 16}) {
            copies.emplace_back([this, speed] { open().tracks().write(Shelf::drafts, "new", track_at_speed(speed)); });
        }
    }
    EXPECT_THAT(speeds_on(open(), Shelf::drafts), UnorderedElementsAre(13, 14, 15, 16));
}

TEST_F(Shelves, AnExportCarriesEveryShelfAndImportingItTwiceAddsNothing) {
    folder.write("tracks/received/faulty.json", "{");
    GameState here = open();
    here.tracks().remove(Shelf::drafts, here.tracks().write(Shelf::drafts, "gone", track_at_speed(12)).id);
    here.tracks().write(Shelf::drafts, "rush", track_at_speed(14));

    GameState there;
    there.tracks().write(Shelf::drafts, "rush", track_at_speed(30));
    there.import_all(here.export_all());
    there.import_all(here.export_all());
    EXPECT_THAT(speeds_on(there, Shelf::drafts), UnorderedElementsAre(14, 30));
    EXPECT_EQ(there.tracks().text_of(Shelf::received, "faulty"), "{");
    EXPECT_THAT(speeds_on(there, Shelf::deleted), ElementsAre(12));
}

TEST_F(Shelves, AnImportRefusesANameThatIsNoPlainFile) {
    nlohmann::json all = nlohmann::json::parse(GameState().export_all().text);
    EXPECT_EQ(all["version"], 1);
    for (const char* line : {R"({"shelf": "drafts", "id": "../../save", "text": "{}"})",
                             R"({"file": "boards/../save.json", "boards": {"entries": []}})"}) {
        all["folders"] = line;
        EXPECT_THAT([&] { open().import_all({"all.json", all.dump()}); },
                    testing::ThrowsMessage<core::InputError>(says("line 1 of folders")));
    }
    EXPECT_THAT(folder.names(), IsEmpty());
}

}  // namespace
}  // namespace saves
