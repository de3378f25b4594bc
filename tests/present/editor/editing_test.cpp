#include "present/editor/editing.hpp"

#include "data/tracks/track_code.hpp"
#include "present/common/notices.hpp"
#include "sim/runner/tracks/track_limits.hpp"
#include "support/sometimes_full_store.hpp"

namespace present::editing {
namespace {

using input::Action;
using runner::Button;
using runner::TrailPress;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Phase = input::Touch::Phase;

TEST_F(Editing, AClickPlacesOnTheNearestBeatAndADragIsOneStepToUndo) {
    click("Dodge");
    click(cell(8 * beat + 15, 0));
    EXPECT_THAT(track().items, ElementsAre(hazard("nitpick_wall", 8 * beat, 0)));
    drag({cell(8 * beat, 0), cell(9 * beat, 1), cell(8 * beat, 0), cell(11 * beat - 10, 2)});
    EXPECT_THAT(track().items, ElementsAre(hazard("nitpick_wall", 11 * beat, 2)));
    control('z');
    EXPECT_THAT(track().items, ElementsAre(hazard("nitpick_wall", 8 * beat, 0)));
    control('z');
    EXPECT_THAT(track().items, IsEmpty());
    control('y');
    EXPECT_THAT(times(), ElementsAre(8 * beat));
    EXPECT_THAT(sounds, testing::IsSupersetOf({EditorSound::place, EditorSound::pick_up, EditorSound::snap,
                                               EditorSound::drop, EditorSound::undo, EditorSound::redo}));
}

TEST_F(Editing, EscapePutsBackWhatIsBeingDraggedAndARightClickDeletes) {
    click(cell(2 * bar, 1));
    mouse_down(cell(2 * bar, 1));
    mouse_to(cell(3 * bar, 1));
    key("", {Action::back});
    mouse_up();
    EXPECT_THAT(times(), ElementsAre(2 * bar));
    held.block = true;
    mouse_to(cell(2 * bar, 2));
    EXPECT_THAT(track().items, IsEmpty());
}

TEST_F(Editing, ADeckIsDrawnLengthenedByItsGripAndRaisedInTheInspector) {
    click("Deck");
    drag({cell(2 * bar, 2), cell(2 * bar + 3 * beat, 2)});
    ASSERT_EQ(track().items.size(), 1U);
    EXPECT_EQ(track().items[0].length, 3 * beat);
    click(cell(2 * bar + beat, 2));
    const ui::vec2 grip = map().grip_of(editor().catalog(), track().items[0]).centre();
    drag({grip, grip + cell(2 * beat, 0) - cell(0, 0)});
    click("Height");
    click("Lanes");
    EXPECT_THAT(track().items, ElementsAre(TrackItem{.at = 2 * bar,
                                                     .kind = ItemKind::deck,
                                                     .lane = 1,
                                                     .length = 5 * beat,
                                                     .lanes = 2,
                                                     .from_height = 18,
                                                     .height = 18}));
}

TEST_F(Editing, ATrailFollowsTheDragAndTakesAJumpAtTheCursor) {
    click("Trail");
    drag({cell(bar, 1), cell(bar + beat + 2, 0), cell(bar + 3 * beat + 2, 1), cell(3 * bar, 1)});
    ASSERT_EQ(track().items.size(), 1U);
    click(cell(2 * bar + beat, 1));
    click("Jump");
    EXPECT_THAT(track().items[0].presses,
                ElementsAre(TrailPress{beat, Button::left}, TrailPress{3 * beat, Button::right},
                            TrailPress{5 * beat, Button::jump}));
    click("Jump");
    EXPECT_EQ(track().items[0].presses.size(), 2U);
}

TEST_F(Editing, ARangeIsRepeatedMirroredCopiedAndCutOut) {
    open_copy_of({hazard("nitpick_wall", bar + beat, 0)});
    drag({cell(bar, 1), cell(2 * bar, 1)}, true);
    control('d');
    key("M");
    EXPECT_THAT(track().items,
                ElementsAre(hazard("nitpick_wall", bar + beat, 0), hazard("nitpick_wall", 2 * bar + beat, 2)));
    control('c');
    click({map().x_of(4 * bar), map().ruler().centre().y});
    control('v');
    EXPECT_THAT(times(), ElementsAre(bar + beat, 2 * bar + beat, 4 * bar + beat));
    drag({cell(2 * bar, 1), cell(3 * bar, 1)}, true);
    click("Cut time");
    EXPECT_THAT(times(), ElementsAre(bar + beat, 3 * bar + beat));
    EXPECT_EQ(track().length, 15 * bar);
}

TEST_F(Editing, TheFinishLineIsDraggedButNotPastTheLastItem) {
    open_copy_of({hazard("pr_backlog_low", 13 * bar)});
    key("End");
    play_for(*scene, 1);
    const ui::vec2 flag = map().finish_flag().centre();
    const ui::vec2 a_bar = cell(bar, 0) - cell(0, 0);
    mouse_down(flag);
    mouse_to(flag - a_bar);
    EXPECT_EQ(track().length, 15 * bar);
    mouse_to(flag - 3.5f * a_bar);
    mouse_up();
    EXPECT_EQ(track().length, 13 * bar + beat);
}

TEST_F(Editing, AFingerTapsToPlaceDragsToMoveOrScrollAndPinchesWithoutPlacing) {
    live_grid = ui::Grid({360, 640});
    play_for(*scene, 1);
    stroke({cell(2 * bar, 1)});
    stroke({cell(2 * bar, 1), cell(2 * bar - beat, 1), cell(2 * bar - 2 * beat, 1)});
    EXPECT_THAT(times(), ElementsAre(2 * bar - 2 * beat));
    finger_on("Repeat");
    finger_on("Done");
    EXPECT_THAT(times(), ElementsAre(2 * bar - 2 * beat, 3 * bar - 2 * beat));

    play_for(*scene, 1);
    const double left = map().left();
    stroke({cell(2 * bar, 0), cell(2 * bar - beat, 0)});
    EXPECT_NEAR(map().left(), left + beat, 0.5);

    finger_on("Trail");
    const ui::vec2 middle = cell(2 * bar, 0);
    touch(Phase::down, middle, 1);
    touch(Phase::down, middle + ui::vec2(60, 0), 2);
    touch(Phase::move, middle + ui::vec2(120, 0), 2);
    touch(Phase::up, middle + ui::vec2(120, 0), 2);
    touch(Phase::up, middle, 1);
    EXPECT_NEAR(map().scale(), 2, 1e-3);
    EXPECT_EQ(track().items.size(), 2U);
}

TEST_F(Editing, APadPlacesMovesInspectsMarksAndUndoes) {
    pad("a");
    pad("dpright", 4);
    pad("back");
    pad("rightshoulder", 3);
    pad_choose("High rack");
    pad("a");
    EXPECT_THAT(times(), ElementsAre(2 * bar, 3 * bar));
    pad("a");
    pad("dpdown");
    pad("dpright");
    pad("y");
    pad_choose("Speed");
    pad("b");
    pad("a");
    EXPECT_EQ(track().items.back(), (TrackItem{.at = 3 * bar + beat,
                                               .kind = ItemKind::deck,
                                               .lane = 2,
                                               .length = bar,
                                               .from_height = 24,
                                               .height = 24,
                                               .speed = 4}));
    pad("dpright");
    pad("leftstick");
    pad("dpleft", 6);
    pad("x");
    EXPECT_THAT(track().items, IsEmpty());
    pad("lefttrigger");
    EXPECT_EQ(track().items.size(), 2U);
}

TEST_F(Editing, APadAloneBuildsAFairMinuteNamesItAndSharesIt) {
    std::string link;
    listeners.on<Shared>([&](const Shared& shared) { link = shared.fragment; });
    pad("y");
    pad("a");
    pad("rightshoulder");
    for (int stamps = 0; stamps < 30 && seconds_at(track().music, editor().cursor()) < 55; ++stamps) {
        pad("a");
        pad("dpright");
        EXPECT_EQ(editor().cursor() % beat, 0);
        EXPECT_GT(editor().cursor(), track().items.back().until());
        if (stamps % 4 == 3) {
            pad("rightshoulder", 6);
        }
    }
    pad("b");
    wait_for_verdict();
    EXPECT_TRUE(editor().draft().fair());
    EXPECT_GT(seconds_at(track().music, track().items.back().until()), 50);

    pad("y");
    pad_choose("Share");
    pad_choose(unicode::isolated("Untitled"));
    pad("dpup", 2);
    pad("a");
    pad("a");
    EXPECT_EQ(track().name, "B");
    EXPECT_EQ(tracks::decode_track(link), track());
}

TEST_F(Editing, AStampMovesWhatIsInItsWayOnByWholeBars) {
    click(cell(2 * bar, 1));
    click("Chunks");
    key("Return", {Action::accept});
    const TrackItem& last = track().items.back();
    EXPECT_EQ(last.id, "pr_backlog_low");
    EXPECT_EQ(last.at, runner::rounded_up(editor().cursor(), bar));
    EXPECT_GT(track().items.size(), 1U);
}

TEST_F(Editing, ABossMakesRoomForItself) {
    open_copy_of({hazard("pr_backlog_low", 4 * bar)});
    click("All parts");
    click("Bosses");
    click(editor().catalog().bosses.front().name);
    click(cell(2 * bar, event_row));
    ASSERT_EQ(track().items.size(), 2U);
    EXPECT_EQ(track().items[0].at, 2 * bar);
    EXPECT_EQ(track().items[1].at, track().items[0].until() + bar);
}

TEST_F(Editing, ATrailThatLeadsIntoANewHazardIsRerouted) {
    open_copy_of({{.at = 2 * bar, .kind = ItemKind::trail, .length = 2 * bar}});
    click(cell(3 * bar, 1));
    wait_for_verdict();
    click("Reroute");
    wait_for_verdict();
    EXPECT_TRUE(editor().draft().fair());
    EXPECT_THAT(track().items.front().presses, ElementsAre(testing::Field(&TrailPress::button, Button::jump)));
}

TEST_F(Editing, AFingerThatLiftsUnderASheetIsForgotten) {
    touch(Phase::down, cell(bar, 1), 7);
    finger_on("Chunks");
    touch(Phase::up, cell(bar, 1), 7);
    key("", {Action::back});
    stroke({cell(4 * bar, 1)});
    EXPECT_THAT(times(), Contains(4 * bar));
}

TEST_F(Editing, ThePaletteHoldsEveryRecordAndEachCanBePlaced) {
    const std::vector<Brush> brushes = brushes_of(editor().catalog(), track().music);
    std::set<std::pair<Group, std::string>> labels;
    std::vector<std::string> ids;
    for (const Brush& brush : brushes) {
        ids.push_back(brush.item.id);
        EXPECT_TRUE(labels.emplace(brush.group, brush.name + brush.detail).second) << brush.item.id;
        EXPECT_EQ(broken_limit(editor::with(track(), {put_at(editor().catalog(), brush.item, bar, 2)})), "");
    }
    for (const ItemKind kind : {ItemKind::hazard, ItemKind::power_up, ItemKind::set_piece, ItemKind::boss}) {
        EXPECT_THAT(ids, testing::IsSupersetOf(ids_for(editor().catalog(), kind)));
    }
}

TEST_F(Editing, AFaultIsShownWithAFixThatMakesTheTrackFair) {
    open_copy_of(
        {hazard("nitpick_wall", 3 * bar, 0), hazard("nitpick_wall", 3 * bar, 1), hazard("nitpick_wall", 3 * bar, 2)});
    wait_for_verdict();
    const referee::TrackFault fault = editor().draft().judgement().faults.at(0);
    click("1 fault");
    EXPECT_NEAR(editor().cursor(), 3 * bar, beat);
    click(fault.fix.value().words);
    wait_for_verdict();
    EXPECT_THAT(texts(*scene), Contains("Fair"));
    EXPECT_THAT(sounds, testing::IsSupersetOf({EditorSound::fault, EditorSound::fair}));
}

TEST_F(Editing, CommitsTakeTheSafeWayInOneStepAndReplaceThoseThatWereThere) {
    open_copy_of({hazard("pr_backlog_low", 3 * bar), hazard("pr_backlog_high", 5 * bar)});
    click("Commits");
    const TrackDef with_commits = track();
    EXPECT_GT(with_commits.items.size(), 2U);
    click("Commits");
    EXPECT_EQ(track(), with_commits);
    wait_for_verdict();
    EXPECT_TRUE(editor().draft().fair());
    control('z');
    EXPECT_THAT(times(), ElementsAre(3 * bar, 5 * bar));
}

TEST_F(Editing, AnEditPastALimitIsRefusedInTheLimitsOwnWords) {
    click(unicode::isolated("Untitled"));
    for (int speed = track().speed; speed >= runner::least_track_speed; --speed) {
        click(fmt::format("{} m/s down", speed));
    }
    EXPECT_EQ(track().speed, runner::least_track_speed);
    EXPECT_THAT(texts(*scene), Contains(HasSubstr("speed must be from 12 to 30")));
    EXPECT_THAT(sounds, Contains(EditorSound::refused));
}

TEST_F(Editing, APlaytestKeepsTheSelectionAndAFinishedOneSetsTheAuthorsRun) {
    TrackDef short_one{.length = 4 * bar, .items = {hazard("nitpick_wall", 3 * bar, 0)}};
    open({.track = runner::lay_out_track(short_one)});
    click(cell(3 * bar, 0));
    key("Space", {Action::accept, Action::jump});
    EXPECT_TRUE(scene->in_play());
    play_for(*scene, 0.5);
    key("", {Action::back, Action::pause});
    EXPECT_FALSE(scene->in_play());
    EXPECT_EQ(editor().selection().items, track().items);
    EXPECT_THAT(track().author_run, IsEmpty());

    key("Space", {Action::accept, Action::jump}, true);
    play_for(*scene, 1);
    key("Right", {Action::lane_right});
    play_for(*scene, 10);
    scene->interrupt();
    EXPECT_EQ(track().author_run.size(), 1U);
    EXPECT_EQ(state.tracks().read(saves::Shelf::drafts, editor().draft().id()), track());
}

TEST_F(Editing, PlayStartsFromTheCursorUnlessNothingLiesBeyondIt) {
    open_copy_of({hazard("nitpick_wall", 5 * bar, 0)});
    const auto play_at = [&](Pulses cursor) {
        click({map().x_of(cursor), map().ruler().centre().y});
        click("Play");
        scene->interrupt();
        return scene->bench().played_to.value();
    };
    EXPECT_NEAR(play_at(5 * bar), 4 * bar, bar);
    EXPECT_LT(play_at(6 * bar), beat);
}

TEST_F(Editing, ADraftIsWrittenOnlyOnceChangedAndNeverDuringADragAndSurvivesAKill) {
    play_for(*scene, 1);
    scene->hide();
    mouse_down(cell(2 * bar, 1));
    play_for(*scene, 2 * Draft::save_seconds);
    EXPECT_THAT(state.tracks().ids(saves::Shelf::drafts), IsEmpty());
    mouse_up();
    click(cell(3 * bar, 1));
    play_for(*scene, Draft::save_seconds);
    ASSERT_THAT(state.tracks().ids(saves::Shelf::drafts), ElementsAre("untitled"));
    open({.draft = "untitled"});
    EXPECT_THAT(times(), ElementsAre(2 * bar, 3 * bar));
    click("Leave");
    ASSERT_EQ(routes.size(), 1U);
    EXPECT_EQ(routes[0].place, Place::tracks_menu);
    EXPECT_EQ(routes[0].draft, "untitled");
}

TEST_F(Editing, ADraftThatCannotBeReadIsToldOfAndLeftAlone) {
    std::string refusal;
    listeners.on<Refusal>([&](const Refusal& told) { refusal = told.message; });
    open({.draft = "gone"});
    EXPECT_THAT(refusal, HasSubstr("gone"));
    EXPECT_EQ(editor().draft().id(), "");
    EXPECT_DOUBLE_EQ(track().seconds(), 60);
}

TEST_F(Editing, AFailureToSaveIsShownHoldsUpLeavingAndIsTriedAgain) {
    const auto store = std::make_shared<support::SometimesFullStore>();
    saves::GameState crowded(store, content);
    const Services lent{
        .rules = rules, .state = crowded, .bus = bus, .story = story, .go = services.go, .rulesets = services.rulesets};
    scene = std::make_unique<EditorScene>(lent, Route{});
    click(cell(2 * bar, 1));
    play_for(*scene, 1);
    EXPECT_THAT(texts(*scene), Contains(HasSubstr("Not saved")));
    click("Leave");
    EXPECT_THAT(routes, IsEmpty());
    store->full = false;
    play_for(*scene, Draft::retry_seconds);
    EXPECT_EQ(crowded.tracks().read(saves::Shelf::drafts, "untitled"), track());
    scene.reset();
}

TEST_F(Editing, EveryBarAndSheetFitsEachScreen) {
    const auto look = [&] {
        play_for(*scene, 0.3);
        inspect(*scene);
    };
    look();
    open_copy_of({hazard("nitpick_wall", 3 * bar, 0),
                  hazard("nitpick_wall", 3 * bar, 1),
                  hazard("nitpick_wall", 3 * bar, 2),
                  {.at = bar, .kind = ItemKind::deck, .length = bar, .height = 12}});
    wait_for_verdict();
    click("Select");
    click(cell(bar + beat, 1));
    control('c');
    look();
    for (const auto& [opener, tabs] : std::vector<std::pair<std::string, int>>{
             {"All parts", 7}, {"Chunks", 6}, {"More", 4}, {unicode::isolated("Untitled"), 3}, {"Share", 1}, {"", 4}}) {
        opener.empty() ? key("F1") : click(opener);
        for (int tab = 0; tab < tabs; ++tab) {
            look();
            key("E", {Action::page_on});
        }
        key("", {Action::back});
    }
    expect_clean({"Chunks", "Parts", "Menu", "Settings", "Controls", "Share a link", "Hide hints", "Lanes"});
}

}  // namespace
}  // namespace present::editing
