#include "game/packs/modder.hpp"
#include "present/editor/editor_scene.hpp"
#include "support/sometimes_full_store.hpp"

namespace game {
namespace {

/// In the editor, with one hazard placed and saved.
class ModderInTheEditor : public Modder {
protected:
    ModderInTheEditor() {
        auto store = std::make_unique<support::SometimesFullStore>();
        disk = store.get();
        disk->full = false;
        EXPECT_FALSE(disk->write("packs_on.txt", "mine\n", {}));
        folder.write("data/packs/mine/a.json", chunk_record("laser_grid/high"));
        tools::PlayOptions options;
        options.seed = 1;
        options.data_dir = folder.path() / "data";
        session.emplace(options, std::move(store));
        session->game().go({.place = present::Place::editor});
        wait(1.5);
        press(input::Action::accept, 1);
    }

    const present::editing::TrackEditor& editor() const {
        return dynamic_cast<const present::EditorScene&>(session->game().router().scene()).bench().editor;
    }
    void send(const input::Press& key) { session->advance({.events = {key}}, core::tick_seconds, picture); }
    void control(char letter) { send({.source = "?", .control = true, .letter = letter}); }
    void edit_the_pack() { edit("mine/a.json", chunk_record("laser_grid/high", 2) + "\n"); }

    support::SometimesFullStore* disk = nullptr;
};

TEST_F(ModderInTheEditor, AReloadKeepsTheClipboardAndAllThatCanBeUndone) {
    control('a');
    control('c');
    edit_the_pack();
    ASSERT_EQ(tier_of_mine(), 2);
    EXPECT_TRUE(editor().can_paste());
    EXPECT_EQ(editor().track().items.size(), 1U);
    control('z');
    EXPECT_EQ(editor().track().items.size(), 0U);
}

TEST_F(ModderInTheEditor, AReloadWaitsForAPlaytestToEnd) {
    send({.source = "Space", .shift = true});
    edit_the_pack();
    EXPECT_TRUE(session->game().router().scene().in_play());
    EXPECT_EQ(tier_of_mine(), 1);
    press(input::Action::pause);
    EXPECT_EQ(tier_of_mine(), 2);
}

TEST_F(ModderInTheEditor, NeitherAReloadNorThePacksPageTakesAwayATrackThatCannotBeSaved) {
    disk->full = true;
    press(input::Action::right, 0);
    press(input::Action::accept, 0);
    edit_the_pack();
    open_packs();
    ASSERT_EQ(place(), present::Place::editor);
    EXPECT_EQ(tier_of_mine(), 1);
    disk->full = false;
    wait(present::editing::Draft::retry_seconds + 0.1);
    EXPECT_EQ(tier_of_mine(), 2);
    EXPECT_EQ(editor().track().items.size(), 2U);
}

}  // namespace
}  // namespace game
