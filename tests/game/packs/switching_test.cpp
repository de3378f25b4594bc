// Packs in the data folder: listed, switched, remembered, and given their boards.
#include "game/packs/modder.hpp"
#include "support/write_zip.hpp"

namespace game {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Switching = Modder;

TEST_F(Switching, FoldersZipsAndRecordsAppearByThemselvesAndAreOffAtFirst) {
    start();
    open_packs();
    EXPECT_THAT(screen(), HasSubstr("NO PACKS YET"));
    ASSERT_TRUE(std::filesystem::is_directory(folder.path() / "data/packs"));

    support::write_zip(folder.path() / "data/packs/b.zip", {{"b.json", chunk_record("bug_swarm", 1, "zipped")}});
    folder.write("data/packs/c.json", R"({"type": "item", "id": "whelk", "name": "Whelk"})");
    folder.write("data/packs/notes.txt", "no pack");
    folder.write("data/packs/.c.json.swp", "nor this");
    edit("a/a.json", chunk_record("laser_grid/high"));
    wait(0.5);
    ASSERT_EQ(session->packs().packs.size(), 3);
    EXPECT_EQ(listed(0).holds, "1 chunk");
    EXPECT_EQ(listed(1).name, "b.zip");
    EXPECT_EQ(listed(2).holds, "1 item");
    EXPECT_FALSE(has_chunk("mine"));
}

TEST_F(Switching, TakesEffectAtOnceStaysOnThePageAndIsRemembered) {
    folder.write("data/packs/a.json", chunk_record("laser_grid/high", 1, "first"));
    folder.write("data/packs/b.json", chunk_record("laser_grid/high"));
    start();
    open_packs();
    press(input::Action::down);
    press(input::Action::accept);
    EXPECT_TRUE(has_chunk("mine"));
    EXPECT_FALSE(has_chunk("first"));
    EXPECT_THAT(screen(), HasSubstr("Switch off"));

    start();
    EXPECT_TRUE(has_chunk("mine"));
    open_packs();
    press(input::Action::down);
    press(input::Action::accept);
    EXPECT_FALSE(has_chunk("mine"));
    start();
    EXPECT_FALSE(has_chunk("mine"));
}

TEST_F(Switching, AFaultyPackThatIsOnIsLeftOutAndTheOthersPlay) {
    folder.write("data/packs/bad/a.json", chunk_record("laser_grid/high", 9, "bad"));
    folder.write("data/packs/cut.zip", "PK");
    folder.write("data/packs/good.json", chunk_record("laser_grid/high"));
    folder.write("data/packs_on.txt", "away\nbad\ncut.zip\ngood.json\n");
    start();
    wait(0.5);
    EXPECT_TRUE(has_chunk("mine"));
    EXPECT_THAT(listed(0).faults, ElementsAre("bad/a.json: /tier: found 9; must be a whole number from 1 to 4"));
    EXPECT_THAT(listed(1).faults, ElementsAre(testing::StartsWith("cut.zip: cannot be read")));
    EXPECT_THAT(screen(), HasSubstr("/tier: found 9"));
    EXPECT_EQ(folder.read("data/packs_on.txt"), "away\nbad\ncut.zip\ngood.json\n");
}

TEST_F(Switching, APackOfTheFolderGivesWayToACopyThatIsGivenByFlag) {
    const auto given = folder.write("work/a.json", chunk_record("laser_grid/high", 3));
    start_with(chunk_record("laser_grid/high"), {.rules = {.content = {given}}});
    EXPECT_EQ(tier_of_mine(), 3);
    EXPECT_THAT(listed(1).faults, ElementsAre(HasSubstr("work/a.json has it too")));
}

TEST_F(Switching, OneThatNeedsAnotherIsLeftOutWhileThatIsOff) {
    folder.write("data/packs/a.json", chunk_record("crate"));
    folder.write("data/packs/b.json", R"({"type": "hazard", "id": "crate", "name": "Crate", "lanes": 3, "width": 5.6,
                                          "depth": 1, "bottom": 0, "top": 0.8, "dodge_hint": "JUMP"})");
    folder.write("data/packs_on.txt", "a.json\nb.json\n");
    start();
    ASSERT_TRUE(has_chunk("mine")) << testing::PrintToString(listed(0).faults);
    for (const bool on : {false, true}) {
        session->bus().publish(present::PackSwitched{listed(1).key, on});
        wait(0.1);
        EXPECT_EQ(has_chunk("mine"), on);
        EXPECT_EQ(listed(0).faults.empty(), on);
    }
}

TEST_F(Switching, APackMarksOnlyTheModeThatItChangesWhichIsRankedOnItsOwnBoard) {
    start_with(chunk_record("laser_grid/high"), {.scene = tools::StartScene::runner, .mode = runner::Mode::ship});
    EXPECT_TRUE(running().replay().marks.empty());

    start({.scene = tools::StartScene::runner});
    EXPECT_EQ(running().replay().marks, runner::Marks{runner::Mark::modded});
    while (!running().game_over()) {
        wait(1);
    }
    EXPECT_TRUE(session->state().leaderboard({}, session->rules().corridor.ruleset).entries().empty());
    EXPECT_EQ(session->state().leaderboard({}, listed().boards.at(0).id).entries().size(), 1);
}

TEST_F(Switching, APacksQuestKeepsItsProgressWhileItIsOff) {
    // An id that is nearly a shipped one, which a save must not take for a slip of the hand.
    start();
    const std::string id = session->rules().content.quests.begin()->first + "s";
    folder.write("data/packs/mine/yard.json", R"({"type": "region", "id": "yard", "name": "Yard", "size": 120,
        "start": "door", "spots": [{"id": "door", "at": [0, 20], "radius": 8, "name": "Door"}]})");
    start_with(fmt::format(R"({{"type": "quest", "id": "{}", "title": "Stand", "summary": "Stand.",
        "steps": [{{"id": "there", "kind": "reach", "target": "door", "text": "Stand there"}}]}})",
                           id),
               {.scene = tools::StartScene::region, .region = "yard"});
    wait(0.5);
    ASSERT_TRUE(session->state().progress().quests[id].done) << testing::PrintToString(listed().faults);

    session->bus().publish(present::PackSwitched{listed().key, false});
    wait(0.5);
    start();
    EXPECT_FALSE(session->rules().content.quests.contains(id));
    session->bus().publish(present::PackSwitched{listed().key, true});
    wait(0.5);
    EXPECT_TRUE(session->rules().content.quests.contains(id));
    EXPECT_TRUE(session->state().progress().quests[id].done);
    EXPECT_THAT(session->state().notices(), testing::IsEmpty());
}

}  // namespace
}  // namespace game
