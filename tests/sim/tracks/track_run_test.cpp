#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "sim/editor/edits.hpp"
#include "sim/referee/autopilot.hpp"
#include "sim/runner/replay/playback.hpp"
#include "support/any_track.hpp"
#include "support/shipped_rules.hpp"

namespace runner {
namespace {

using support::beats;
using support::hazard_at;
using support::track_with;

/// A run on a track, taped, that notes the track's tick of each event.
struct TrackPlay {
    explicit TrackPlay(Replay so_far)
        : replay(std::move(so_far)), run(run_at_end(support::track_rules(), replay, events)) {}
    explicit TrackPlay(const TrackDef& track, Ticks from = 0, int lane = middle_lane)
        : TrackPlay(opening({lay_out_track(track), from, lane})) {}

    void step(Input input = {}) {
        events.clear();
        step_on_tape(run, input, events, replay);
        for (const Event& event : events) {
            heard.emplace_back(run.elapsed(), event);
        }
    }

    void play_out(std::optional<referee::Skill> skill = {}) {
        referee::Autopilot pilot(run.tuning(), skill.value_or(referee::Skill::human), track_seed);
        while (run.state() != State::finished) {
            step(skill ? pilot.decide(referee::look_at(run)) : Input{});
        }
    }

    template <class Kind>
    std::vector<Ticks> ticks_of() const {
        std::vector<Ticks> ticks;
        for (const auto& [tick, event] : heard) {
            if (std::holds_alternative<Kind>(event)) {
                ticks.push_back(tick);
            }
        }
        return ticks;
    }

    Events events;
    Replay replay;
    Run run;
    std::vector<std::pair<Ticks, Event>> heard;
};

TrackItem item_at(double beat, ItemKind kind, const std::string& id = "", double length = 0) {
    return {.at = beats(beat), .kind = kind, .id = id, .length = beats(length)};
}

TEST(OnATrack, EverythingArrivesOnItsBeatAtAnySpeedAndAfterNitroAndAFight) {
    for (const int speed : {12, 30}) {
        TrackDef track =
            track_with({item_at(4, ItemKind::power_up, "nitro"), item_at(8, ItemKind::gate),
                        item_at(12, ItemKind::boss, "flaky_test_swarm", 32), item_at(48, ItemKind::checkpoint),
                        item_at(52, ItemKind::set_piece, "low_gravity", 8)});
        track.speed = speed;
        TrackPlay play(track);
        play.play_out(referee::Skill::human);
        EXPECT_EQ(play.ticks_of<PowerUpCollected>().size(), 1U);
        EXPECT_EQ(play.ticks_of<Pushed>().front(), 8 * 24);
        EXPECT_THAT(play.ticks_of<BossIntro>(), testing::ElementsAre(12 * 24));
        EXPECT_THAT(play.ticks_of<CheckpointPassed>(), testing::ElementsAre(48 * 24));
        EXPECT_THAT(play.ticks_of<SetPieceStarted>(), testing::ElementsAre(52 * 24));
        EXPECT_THAT(play.ticks_of<SetPieceEnded>(), testing::ElementsAre(60 * 24));
        EXPECT_THAT(play.ticks_of<FinishCrossed>(), testing::ElementsAre(64 * 24));
        EXPECT_TRUE(play.run.summary().finished);
        EXPECT_FALSE(play.run.summary().shipped());
    }
}

TEST(OnATrack, EveryBossOfEitherModeIsSurvivedAndGoneByTheEndOfItsItemAndExpertBeatsIt) {
    for (const std::string& boss : ids_for(support::track_rules().catalog, ItemKind::boss)) {
        for (const referee::Skill skill : {referee::Skill::human, referee::Skill::expert}) {
            TrackPlay play(track_with({item_at(4, ItemKind::boss, boss, 80), item_at(84, ItemKind::checkpoint)}));
            play.play_out(skill);
            EXPECT_EQ(play.run.tallies().hits_taken, 0) << boss;
            const std::vector<Ticks> changes = play.ticks_of<PhaseChanged>();
            ASSERT_EQ(changes.size(), 3U) << boss;
            EXPECT_LE(changes[1], 84 * 24) << boss;
            EXPECT_TRUE(skill != referee::Skill::expert || play.run.tallies().bosses_defeated == 1) << boss;
        }
    }
}

TEST(TheFinishLine, PushesWhatHoppyCarriesAtTheMultiplier) {
    TrackItem gate = item_at(12, ItemKind::gate);
    gate.lane = 0;
    TrackPlay play(track_with({item_at(4, ItemKind::trail, "", 2), gate}));
    play.play_out();
    // Nine commits, six ticks apart, paid twice for the whole trail, at x2. Time pays 30 a second for 25.6 s and 2
    // more.
    EXPECT_EQ(play.run.score().points(), 9 * 2 * 2 * 10 + 828);
}

TEST(ARetryFromACheckpoint, GoesOnFromTheLastOneInTheSameReplayWhichStillVerifies) {
    TrackPlay play(track_with({item_at(4, ItemKind::trail, "", 2), item_at(8, ItemKind::checkpoint),
                               item_at(16, ItemKind::checkpoint), hazard_at(20, "pr_backlog_low"),
                               hazard_at(24, "pr_backlog_low")}));
    play.play_out();
    ASSERT_TRUE(play.run.caught());
    for (int attempt = 0; attempt < 2; ++attempt) {
        play = TrackPlay(back_to_checkpoint(support::track_rules(), play.replay));
        EXPECT_EQ(play.run.elapsed(), 16 * 24);
        EXPECT_EQ(play.run.ship()->branch.unpushed(), 0);
        play.play_out(attempt == 0 ? std::nullopt : std::optional(referee::Skill::human));
    }
    EXPECT_TRUE(play.run.summary().finished);
    EXPECT_EQ(play.replay.legs.size(), 2U);
    EXPECT_EQ(verify(support::track_rules(), play.replay).fault, "");
}

TEST(ARunFromTheMiddle, IsPracticeAndStandsOnTheDeckThatIsThere) {
    TrackItem deck = item_at(8, ItemKind::deck, "", 8);
    deck.height = deck.from_height = 24;
    TrackPlay play(track_with({deck, item_at(9, ItemKind::trail, "", 4), item_at(4, ItemKind::gate)}), 11 * 24 + 3);
    EXPECT_TRUE(play.replay.marks.has(Mark::practice));
    EXPECT_EQ(play.run.player().y(), 2.4);
    play.play_out();
    EXPECT_EQ(play.run.tallies().hits_taken, 0);
    // Of seventeen, six ticks apart.
    EXPECT_EQ(play.run.tallies().commits_collected, 8);
}

TEST(ATimedLaser, OnADeckHitsAtTheDecksHeight) {
    TrackItem deck = item_at(0, ItemKind::deck, "", 16);
    deck.lane = 0;
    deck.lanes = 3;
    deck.height = deck.from_height = 24;
    // Its low beam is on for the first 1.2 s of every 3.
    TrackPlay play(track_with({deck, hazard_at(9, "laser_grid/timed")}));
    play.play_out();
    EXPECT_EQ(play.run.tallies().hits_taken, 1);
}

RC_GTEST_PROP(AnyTrackWithinTheLimits, HasRoomForAllOfItAndReplaysExactly, (std::uint64_t seed)) {
    Rulebook rules = support::track_rules();
    rules.tuning.max_hp = 99;
    core::Random random(seed);
    const SharedTrack track = lay_out_track(support::any_track(seed, 15, 1));
    Replay replay = opening(TrackSetup{track});
    Events events;
    Run run(rules, replay.setup, events);
    while (run.state() != State::finished) {
        RC_ASSERT(run.track().hazards.room() > 0 && run.track().decks.room() > 0 && run.track().pickups.room() > 0);
        events.clear();
        step_on_tape(run, random.chance(0.05) ? pressing(static_cast<Button>(random.below(4))) : Input{}, events,
                     replay);
    }
    RC_ASSERT(run.summary().finished);
    RC_ASSERT(verify(rules, replay).fault.empty());
}

}  // namespace
}  // namespace runner
