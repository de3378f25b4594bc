// What a designer meets in building a whole track: keeping to the song, and keeping what has been drawn.
#include "present/editor/editing.hpp"

namespace present::editing {
namespace {

using input::Action;
using runner::Button;
using runner::TrailPress;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TrackItem straight_trail(Pulses at, Pulses length, int lane) {
    return {.at = at, .kind = ItemKind::trail, .lane = lane, .length = length};
}

TEST_F(Editing, CommitsGoRoundATrailThatWasDrawnUnlessARangeHoldsIt) {
    const TrackItem drawn = straight_trail(4 * bar, 2 * bar, 0);
    open_copy_of({drawn});
    click("Commits");
    EXPECT_THAT(track().items, Contains(drawn));
    EXPECT_LT(track().items.front().at, 2 * bar);
    EXPECT_GT(track().items.back().at, 12 * bar);
    for (const TrackItem& trail : track().items) {
        // Their ends are rounded to ticks, which are two pulses at most.
        constexpr Pulses room = beat - 2;
        EXPECT_TRUE(trail == drawn || trail.until() <= drawn.at - room || trail.at >= drawn.until() + room) << trail.at;
    }

    click("Commits");
    EXPECT_THAT(editor().remark().text, HasSubstr("Select a range"));
    control('a');
    key("0");
    EXPECT_THAT(track().items, Not(Contains(drawn)));
}

TEST_F(Editing, CommitsReplaceATrailThatIsAtFault) {
    const TrackItem into_a_pile = straight_trail(2 * bar, 2 * bar, 1);
    open_copy_of({into_a_pile, hazard("pr_backlog_low", 3 * bar)});
    click("Commits");
    EXPECT_THAT(track().items, Not(Contains(into_a_pile)));
    wait_for_verdict();
    EXPECT_TRUE(editor().draft().fair());
}

TEST_F(Editing, ADrawnTrailJumpsAndRollsForWhatIsInItsLaneInTheSameStep) {
    // A third of a second is three quarters of a beat, at 140 a minute.
    constexpr Pulses lead = 3 * beat / 4;
    open_copy_of({hazard("pr_backlog_low", 2 * bar + lead), hazard("pr_stack", 3 * bar, 0),
                  hazard("pr_backlog_high", 4 * bar + lead)});
    click("Trail");
    drag({cell(bar, 1), cell(5 * bar, 1)});
    EXPECT_THAT(track().items.front().presses,
                ElementsAre(TrailPress{bar, Button::jump}, TrailPress{3 * bar, Button::roll}));
    wait_for_verdict();
    EXPECT_TRUE(editor().draft().fair());
    control('z');
    EXPECT_EQ(track().items.size(), 3U);
}

TEST_F(Editing, EscapeLeavesOnlyIfNothingWasDoneSinceItsWarning) {
    click(cell(2 * bar, 1));
    key("", {Action::back});
    click(cell(3 * bar, 1));
    key("", {Action::back});
    key("G");
    key("", {Action::back});
    EXPECT_THAT(routes, IsEmpty());
    mouse_to(cell(bar, 1));
    key("", {Action::back});
    EXPECT_EQ(routes.size(), 1U);
}

TEST_F(Editing, FromFarAwayAClickBesideAHazardPlacesAnother) {
    key("G");
    for (int presses = 0; presses < 5; ++presses) {
        key("-");
    }
    click(cell(4 * bar, 1));
    click(cell(4 * bar + 3 * beat / 2, 1));
    EXPECT_THAT(times(), ElementsAre(4 * bar, 4 * bar + 3 * beat / 2));
}

TEST_F(Editing, StampsKeepToBarsWhenThatIsTheSnap) {
    key("Right", {Action::right});
    while (editor().snap().step != bar) {
        key("G");
    }
    click("Chunks");
    key("Return", {Action::accept});
    EXPECT_GE(track().items.front().at, 3 * bar);
    for (int stamps = 0; stamps < 3; ++stamps) {
        EXPECT_EQ(editor().cursor() % bar, 0);
        EXPECT_GT(editor().cursor(), track().items.back().until());
        key("Return", {Action::accept});
    }
}

TEST_F(Editing, TheLengthStepsFromPhraseToPhrase) {
    click(unicode::isolated("Untitled"));
    click("01:00, 35 bars down");
    EXPECT_EQ(track().length, 32 * bar);
    click("00:54, 32 bars down");
    EXPECT_EQ(track().length, 28 * bar);
    click("00:48, 28 bars up");
    EXPECT_EQ(track().length, 32 * bar);
}

TEST_F(Editing, AFinishLineThatAnItemHoldsBackSaysWhereThatIs) {
    open_copy_of({hazard("pr_backlog_low", 13 * bar)});
    key("F", {}, true);
    EXPECT_THAT(editor().remark().text, HasSubstr("last item, in bar 14"));
}

TEST_F(Editing, TheCursorIsToldInBarsAndBeats) {
    key("G");
    key("Right", {Action::right});
    EXPECT_THAT(texts(*scene), Contains("Bar 3, beat 1.5"));
}

}  // namespace
}  // namespace present::editing
