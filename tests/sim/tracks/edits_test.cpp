#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "sim/editor/edits.hpp"
#include "sim/editor/history.hpp"
#include "sim/runner/tracks/track_limits.hpp"
#include "support/any_track.hpp"
#include "support/shipped_rules.hpp"

namespace editor {
namespace {

using runner::ItemKind;
using support::beats;
using support::hazard_at;
using support::track_with;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

const runner::Catalog& all_records() {
    return support::track_rules().catalog;
}

TrackDef after_any_edit(core::Random& random, TrackDef track) {
    const Pulses from = random.below(track.length);
    const Pulses until = from + random.below(beats(8));
    const TrackItems range = items_in(track, from, until);
    switch (random.below(11)) {
        case 0: return without(track, range);
        case 1: return replaced(track, range, moved(range, random.below(beats(8)) - beats(4)));
        case 2: return replaced(track, range, moved_across(all_records(), range, random.below(5) - 2));
        case 3: return replaced(track, range, mirrored(all_records(), range));
        case 4: return with(track, moved(range, until - from));
        case 5: return with_time_inserted(track, from, until - from);
        case 6: return with_time_removed(track, from, std::min(until, track.length));
        case 7:
            return stamped(track, all_records(),
                           all_records().chunks[random.below(static_cast<int>(all_records().chunks.size()))], from);
        case 8:
            track.name = std::to_string(random.below(100));
            track.music = static_cast<runner::Music>(random.below(9));
            track.speed = 10 + random.below(24);
            return track;
        case 9: track.author_run = {{random.below(100), {.jump = true}}}; return track;
        default: return with(track, {support::any_item(random, track.music, track.length)});
    }
}

RC_GTEST_PROP(AnyEdits, UndoToTheStartAndRedoToTheEndThroughEveryStep, (std::uint64_t seed)) {
    core::Random random(seed);
    History history(support::any_track(seed, 20, 0.3));
    std::vector<TrackDef> states{history.track()};
    for (int edit = 0; edit < 30; ++edit) {
        if (history.can_undo() && random.chance(0.15)) {
            history.undo();
            states.pop_back();
        } else if (history.can_undo() && random.chance(0.15)) {
            if (history.amend(after_any_edit(random, history.track())).empty()) {
                states.pop_back();
            }
        } else {
            history.apply(after_any_edit(random, history.track()));
        }
        if (history.track() != states.back()) {
            states.push_back(history.track());
        }
        RC_ASSERT(broken_limit(history.track()).empty());
    }
    for (std::size_t step = states.size() - 1; step > 0; --step) {
        history.undo();
        RC_ASSERT(history.track() == states[step - 1]);
    }
    RC_ASSERT_FALSE(history.can_undo());
    for (std::size_t step = 1; step < states.size(); ++step) {
        history.redo();
        RC_ASSERT(history.track() == states[step]);
    }
}

RC_GTEST_PROP(AnyTrack, IsItselfAgainWhenTimeThatWasPutInIsTakenOut, (std::uint64_t seed)) {
    const TrackDef track = support::any_track(seed, 20, 0.5);
    const Pulses at = core::Random(seed).below(track.length);
    // Each item of such a track has room to grow by a beat.
    RC_ASSERT(with_time_removed(with_time_inserted(track, at, beats(1)), at, at + beats(1)) == track);
}

TEST(History, RefusesAnEditPastALimitAndKeepsTheTrack) {
    History history(track_with({}));
    EXPECT_THAT(history.apply(with(history.track(), {hazard_at(800, "pr_stack")})), HasSubstr("5 minutes"));
    EXPECT_EQ(history.track(), track_with({}));
    EXPECT_FALSE(history.can_undo());
}

TEST(History, TakesTheAuthorsRunAwayOnlyWhenPlayChangesAndUndoBringsItBack) {
    TrackDef track = track_with({});
    track.author_run = {{5, {.left = true}}};
    History history(track);
    track.name = "Renamed";
    track.place = "hull";
    history.apply(track);
    EXPECT_EQ(history.track().author_run.size(), 1U);
    history.apply(with(track, {hazard_at(8, "pr_stack")}));
    EXPECT_TRUE(history.track().author_run.empty());
    history.undo();
    EXPECT_EQ(history.track(), track);
}

TEST(Mirroring, SwapsTheSidesOfWideThingsAndOfATrailsPresses) {
    const TrackItem trail{.kind = ItemKind::trail,
                          .lane = 0,
                          .length = beats(4),
                          .presses = {{beats(1), runner::Button::right}, {beats(2), runner::Button::jump}}};
    const TrackItems seen =
        mirrored(all_records(), {hazard_at(1, "merge_conflict", 0), hazard_at(2, "pr_stack", 2), trail});
    EXPECT_THAT(seen, ElementsAre(Field(&TrackItem::lane, 1), Field(&TrackItem::lane, 0), Field(&TrackItem::lane, 2)));
    EXPECT_EQ(seen[2].presses[0].button, runner::Button::left);
    EXPECT_EQ(seen[2].presses[1].button, runner::Button::jump);
}

TEST(Moving, StopsTheWholeSelectionAtTheStartAndAtTheEdge) {
    const TrackItems items{hazard_at(2, "pr_stack", 0), hazard_at(4, "pr_stack", 1), hazard_at(6, "pr_backlog_low")};
    EXPECT_THAT(moved(items, beats(-5)), ElementsAre(Field(&TrackItem::at, 0), Field(&TrackItem::at, beats(2)),
                                                     Field(&TrackItem::at, beats(4))));
    EXPECT_THAT(moved_across(all_records(), items, 2),
                ElementsAre(Field(&TrackItem::lane, 1), Field(&TrackItem::lane, 2), Field(&TrackItem::lane, 0)));
}

TEST(RemovingTime, ThatADeckEndsInLeavesItEndingWhereTheNextStarts) {
    const auto deck = [](double beat, double length) {
        return TrackItem{.at = beats(beat), .kind = ItemKind::deck, .length = beats(length)};
    };
    const TrackDef shorter = with_time_removed(track_with({deck(4, 4), deck(8, 4)}), beats(6), beats(8));
    EXPECT_THAT(shorter.items, ElementsAre(deck(4, 2), deck(6, 4)));
    EXPECT_EQ(shorter.length, beats(62));
}

TEST(Placing, PastTheFinishMovesItToTheEndOfTheNextBar) {
    EXPECT_EQ(track_with({hazard_at(65, "pr_stack")}).length, beats(72));
    EXPECT_EQ(track_with({hazard_at(63, "pr_stack")}).length, beats(64));
}

TEST(Stamping, TwoChunksOfASetPieceMakesOneSetPieceRoundBoth) {
    const runner::ChunkDef& chunk = *chunk_named(all_records(), "broken_pipe");
    const TrackDef track =
        stamped(stamped(track_with({}), all_records(), chunk, beats(8)), all_records(), chunk, beats(24));
    ASSERT_EQ(std::ranges::count(track.items, ItemKind::set_piece, &TrackItem::kind), 1);
    // 1.5 s before is four beats, and its 3.8 s with 0.6 s after are eleven.
    EXPECT_EQ(track.items.front(),
              (TrackItem{.at = beats(4), .kind = ItemKind::set_piece, .id = "grind", .length = beats(31)}));
}

TEST(EveryTick, IsNamedByAPulseAtEveryTempo) {
    for (const runner::Music music : core::all_values<runner::Music>()) {
        for (core::Ticks tick = 0; tick <= runner::max_track_seconds * core::ticks_per_second; ++tick) {
            ASSERT_EQ(tick_at(music, pulse_at(music, tick)), tick);
        }
        EXPECT_EQ(tick_at(music, beats(tempo_of(music))), 3600);
    }
}

TEST(TheLimits, CountPartsByTheSecondAndThingsInView) {
    // 64 beats are 25.6 s, which allow 153 parts. At 18 m/s, 6.1 s or 15 beats are in view.
    TrackItems spread;
    TrackItems crowd;
    for (int index = 0; index < 154; ++index) {
        spread.push_back(hazard_at(index * 0.41, "pr_stack"));
        crowd.push_back(hazard_at(index * 0.25, "pr_stack"));
    }
    EXPECT_THAT(broken_limit(track_with(spread)), HasSubstr("154 parts, and the limit for its length is 153"));
    spread.pop_back();
    EXPECT_EQ(broken_limit(track_with(spread)), "");
    crowd.resize(41);
    EXPECT_THAT(broken_limit(track_with(crowd)), HasSubstr("bar 3, beat 3 more than 40 hazards"));
    crowd.pop_back();
    EXPECT_EQ(broken_limit(track_with(crowd)), "");
}

}  // namespace
}  // namespace editor
