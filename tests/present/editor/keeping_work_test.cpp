#include "engine/core/input_error.hpp"
#include "present/editor/editing.hpp"
#include "support/sometimes_full_store.hpp"

namespace present::editing {
namespace {

using input::Action;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Phase = input::Touch::Phase;

class EditingOnAFullDisk : public Editing {
protected:
    EditingOnAFullDisk() {
        scene = std::make_unique<EditorScene>(lent, Route{});
        click(cell(2 * bar, 1));
    }
    void TearDown() override { scene.reset(); }

    std::shared_ptr<support::SometimesFullStore> disk = std::make_shared<support::SometimesFullStore>();
    saves::GameState crowded{disk, content};
    Services lent{
        .rules = rules, .state = crowded, .bus = bus, .story = story, .go = services.go, .rulesets = services.rulesets};
};

TEST_F(EditingOnAFullDisk, EscapeWarnsOfTheLossAndEachWarningLastsOnlyWhileItIsShown) {
    key("", {Action::back});
    EXPECT_THAT(editor().remark().text, HasSubstr("cannot be saved"));
    play_for(*scene, 7);
    click("Leave");
    EXPECT_THAT(routes, IsEmpty());
    EXPECT_THAT(editor().remark().text, HasSubstr("cannot be saved"));
    click("Leave");
    EXPECT_EQ(routes.size(), 1U);
}

TEST_F(EditingOnAFullDisk, SheetsTellOfItAndNothingMayReplaceTheSceneUntilItIsSaved) {
    click("More");
    play_for(*scene, 1);
    EXPECT_THAT(texts(*scene), Contains(HasSubstr("Not saved")));
    EXPECT_THAT(texts(*scene), Not(Contains(HasSubstr("saves itself"))));
    EXPECT_TRUE(scene->busy());
    EXPECT_THROW(require_track_saved(*scene), core::InputError);
    disk->full = false;
    play_for(*scene, Draft::retry_seconds);
    EXPECT_THAT(texts(*scene), Contains(HasSubstr("saves itself")));
    EXPECT_FALSE(scene->busy());
    EXPECT_NO_THROW(require_track_saved(*scene));
}

TEST_F(Editing, StepsAndAClipboardThatNeedAVanishedRecordAreNotTakenUp) {
    const TrackItems vanished{hazard("from_a_pack", bar)};
    Scraps scraps{editor::History(track()), {vanished, {}}};
    ASSERT_EQ(scraps.history.apply(editor::with(track(), vanished)), "");
    ASSERT_EQ(scraps.history.apply(track()), "");
    scene->take_up(scraps);
    EXPECT_FALSE(editor().draft().history().can_undo());
    EXPECT_FALSE(editor().can_paste());
    EXPECT_THAT(editor().remark().text, HasSubstr("cannot be undone"));
}

TEST_F(Editing, AnItemThatIsNudgedOrMirroredOverItsTwinsLeavesThemWhereTheyWere) {
    const auto wall = [](Pulses at, int lane) { return hazard("nitpick_wall", at, lane); };
    open_copy_of({wall(bar, 0), wall(bar + beat, 0), wall(bar + 2 * beat, 0), wall(bar + 3 * beat, 2)});
    click(cell(bar, 0));
    pad("dpright", 3);
    const TrackItems moved{wall(bar + beat, 0), wall(bar + 2 * beat, 0), wall(bar + 3 * beat, 0),
                           wall(bar + 3 * beat, 2)};
    EXPECT_EQ(track().items, moved);
    key("M");
    key("M");
    EXPECT_EQ(track().items, moved);
}

TEST_F(Editing, AnItemThatIsLetGoOnItsTwinIsOneWithIt) {
    open_copy_of({hazard("nitpick_wall", bar), hazard("nitpick_wall", bar + beat)});
    click(cell(bar, 0));
    pad("dpright");
    pad("a", 2);
    pad("dpright");
    EXPECT_THAT(times(), ElementsAre(bar + 2 * beat));
}

TEST_F(Editing, ARestingFingerPlacesNothingAndIsForgottenWhateverCutsItShort) {
    const std::vector<std::function<void()>> cuts{[&] {
                                                      finger_on("More");
                                                      key("", {Action::back});
                                                  },
                                                  [&] {
                                                      finger_on("Play");
                                                      key("", {Action::pause});
                                                  },
                                                  [&] { scene->interrupt(); }};
    for (const char* tool : {"Jump", "Trail"}) {
        for (const auto& cut_short : cuts) {
            open({});
            finger_on("Select");
            finger_on(tool);
            touch(Phase::down, cell(bar, 1), 7);
            cut_short();
            EXPECT_THAT(times(), IsEmpty()) << tool;
            stroke({cell(3 * bar, 1)});
            EXPECT_THAT(times(), ElementsAre(3 * bar)) << tool;
        }
    }
}

TEST_F(Editing, OnlyAGestureThatChangesTheTrackTakesAwayWhatCouldBeRedone) {
    click(cell(bar, 1));
    click(cell(2 * bar, 1));
    control('z');
    play_for(*scene, 1);
    mouse_down(cell(bar, 1));
    mouse_to(cell(bar + beat, 1));
    key("", {Action::back});
    mouse_up();
    EXPECT_TRUE(editor().draft().history().can_redo());
    drag({cell(bar, 1), cell(bar + beat, 1), cell(bar, 1)});
    EXPECT_TRUE(editor().draft().history().can_redo());
    key("6");
    touch(Phase::down, cell(3 * bar, 0), 1);
    touch(Phase::down, cell(3 * bar + beat, 0), 2);
    touch(Phase::cancel, cell(3 * bar, 0), 1);
    touch(Phase::cancel, cell(3 * bar + beat, 0), 2);
    control('y');
    EXPECT_THAT(times(), ElementsAre(bar, 2 * bar));
    control('z');
    click(cell(3 * bar, 0));
    EXPECT_FALSE(editor().draft().history().can_redo());
}

TEST_F(Editing, ARunWithNoPressesLeavesTheAuthorsRunAndSaysSo) {
    open({.track = runner::lay_out_track(TrackDef{.length = 4 * bar})});
    key("Space", {}, true);
    play_for(*scene, 1);
    key("Right", {Action::lane_right});
    play_until(*scene, [&] { return !scene->in_play(); });
    const auto earlier = track().author_run;
    ASSERT_EQ(earlier.size(), 1U);
    play_for(*scene, 2);
    key("Space", {}, true);
    play_until(*scene, [&] { return !scene->in_play(); });
    EXPECT_EQ(track().author_run, earlier);
    EXPECT_THAT(editor().remark().text, HasSubstr("stays as it was"));
}

TEST_F(Editing, ATypedNameOutlastsATapOutsideAndAnInterruptionButNotEscape) {
    const auto rename = [&](const char* name) {
        click(unicode::isolated(track().name));
        scene->handle(input::Typed{name});
    };
    click("Share");
    rename("Tapped");
    stroke({{1, 1}});
    EXPECT_EQ(track().name, "Tapped");
    rename("Dropped");
    key("", {Action::back});
    EXPECT_EQ(track().name, "Tapped");
    rename("Hidden");
    scene->hide();
    EXPECT_EQ(state.tracks().read(saves::Shelf::drafts, editor().draft().id()).name, "Hidden");
    EXPECT_TRUE(scene->wants_text());
}

TEST_F(Editing, PullingTheViewByLittleAndLittleMovesTheCursorFromLineToLine) {
    const ui::vec2 from = scene->bench().layout.view.centre();
    touch(Phase::down, from);
    for (int pulled = 5; pulled <= 55; pulled += 5) {
        touch(Phase::move, from + ui::vec2(0, pulled));
        EXPECT_EQ(editor().cursor() % beat, 0);
    }
    // Two pulses a unit, which is nearest to two beats.
    EXPECT_EQ(editor().cursor(), 2 * bar + 2 * beat);
}

}  // namespace
}  // namespace present::editing
