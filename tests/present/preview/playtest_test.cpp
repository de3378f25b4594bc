#include "present/editor/preview/playtest.hpp"

#include "present/editor/preview/fair_start.hpp"
#include "present/editor/preview/playtest_ended.hpp"
#include "present/preview/small_tracks.hpp"
#include "present/runner/drive/deeds.hpp"
#include "present/runner/layouts.hpp"
#include "sim/referee/tracks/track_judge.hpp"

namespace present {
namespace {

using input::Action;

class Playtested : public Layouts {
protected:
    Playtested() {
        listeners.on<PlayheadCut>([this](const auto&) { ++cuts; });
        listeners.on<PlaytestEnded>([this](const auto&) { ++endings; });
        listeners.on<Credit>([this](const Credit& credit) { credited = credit.given; });
    }

    /// To the end of `one_wall`, round its wall.
    static void play_round_the_wall(Playtest& playtest) {
        play_for(playtest, 1);
        tap(playtest, {Action::lane_left, Action::accept});
        play_until(playtest, [&] { return playtest.over(); });
    }

    const runner::Rulebook& track_rules = support::track_rules();
    runner::SharedTrack one_wall = small_track({hazard_on_beat(8, 1, "nitpick_wall")}, 16);
    int cuts = 0;
    int endings = 0;
    bool credited = true;
};

TEST_F(Playtested, ItOpensBeforeTheCursorInALaneWhereNothingHitsForAMoment) {
    runner::TrackItems items;
    for (int beat = 8; beat < 60; beat += 8) {
        items.push_back({beats(beat), runner::ItemKind::hazard, beat % 16 == 0 ? 0 : 1, "comment_flood", beats(2)});
        items.push_back(hazard_on_beat(beat + 5, 0, "pr_backlog_low"));
    }
    const referee::Judgement judgement = referee::judge_track(track_rules, small_track(items, 64));
    ASSERT_TRUE(judgement.faults.empty());
    for (const referee::Judgement* known : {&judgement, static_cast<const referee::Judgement*>(nullptr)}) {
        for (int beat = 4; beat <= 64; ++beat) {
            const runner::TrackSetup start = fair_start(track_rules.catalog, judgement.track, beats(beat), known);
            const core::Ticks cursor = runner::tick_at(runner::Music::drive, beats(beat));
            EXPECT_LE(start.from, cursor - core::to_ticks(1.5));
            EXPECT_GE(start.from, cursor - core::to_ticks(7.5));
            runner::Events events;
            runner::Run run(track_rules, {.track = start}, events);
            while (run.tick() < core::to_ticks(0.7)) {
                run.step({}, events);
            }
            EXPECT_EQ(run.tallies().hits_taken, 0) << beat;
        }
    }
}

TEST_F(Playtested, ARunFromStartToFinishIsTheAuthorsAndTheRefereeFindsTheSameScore) {
    Playtest playtest(services, track_rules, one_wall, 0, nullptr);
    play_round_the_wall(playtest);
    EXPECT_EQ(playtest.reached(), beats(16));
    ASSERT_TRUE(playtest.author_run());
    runner::TrackDef authored = one_wall->def();
    authored.author_run = playtest.author_run()->presses;
    ASSERT_EQ(authored.author_run.size(), 1);
    EXPECT_EQ(authored.author_run.front().input, runner::pressing(runner::Button::left));
    EXPECT_EQ(referee::judge_track(track_rules, runner::lay_out_track(authored)).medals->author,
              playtest.author_run()->score);
}

TEST_F(Playtested, ALateStartTheAutopilotAnAssistOrAMarkMakesNoAuthorsRun) {
    const auto authors = [&](runner::Pulses from, bool piloted) {
        Playtest playtest(services, track_rules, one_wall, from, nullptr);
        if (piloted) {
            tap(playtest, {Action::toggle_autopilot});
        }
        play_round_the_wall(playtest);
        EXPECT_TRUE(playtest.run().released());
        return playtest.author_run().has_value();
    };
    EXPECT_FALSE(authors(beats(14), false));
    EXPECT_FALSE(authors(0, true));
    services.marks = {runner::Mark::tuned};
    EXPECT_FALSE(authors(0, false));
    services.marks = {};
    saves::Settings settings;
    settings.comfort.dodge_hints = true;
    state.change_settings(settings);
    EXPECT_FALSE(authors(0, false));
}

TEST_F(Playtested, ACatchReturnsToWhereItHappenedAndNothingIsRecorded) {
    int results = 0;
    listeners.on<recording::RunResult>([&](const auto&) { ++results; });
    const runner::SharedTrack walls =
        small_track({hazard_on_beat(6, 1, "nitpick_wall"), hazard_on_beat(12, 1, "nitpick_wall")});
    Playtest playtest(services, track_rules, walls, 0, nullptr);
    play_until(playtest, [&] { return playtest.over(); });
    playtest.interrupt();
    EXPECT_TRUE(playtest.run().caught());
    EXPECT_NEAR(playtest.reached(), beats(12), runner::pulses_a_beat / 4.0);
    EXPECT_FALSE(playtest.author_run());
    EXPECT_FALSE(credited);
    EXPECT_EQ(results, 0);
    EXPECT_EQ(state.career(), saves::Career{});
    EXPECT_EQ(endings, 1);
}

TEST_F(Playtested, AHitDoesNotHoldUpTheClock) {
    Playtest playtest(services, track_rules, one_wall, 0, nullptr);
    play_for(playtest, 5);
    EXPECT_EQ(playtest.run().tallies().hits_taken, 1);
    EXPECT_NEAR(playtest.run().elapsed(), core::to_ticks(5), 1);
}

TEST_F(Playtested, RetryStartsAgainAndPauseReturns) {
    Playtest playtest(services, track_rules, one_wall, beats(14), nullptr);
    const runner::Pulses start = playtest.reached();
    EXPECT_EQ(cuts, 1);
    play_for(playtest, 1);
    tap(playtest, {Action::retry});
    EXPECT_EQ(playtest.reached(), start);
    EXPECT_EQ(cuts, 2);
    tap(playtest, {Action::back, Action::roll});
    EXPECT_FALSE(playtest.over());
    tap(playtest, {Action::pause});
    EXPECT_TRUE(playtest.over());
    EXPECT_EQ(endings, 1);
}

TEST_F(Playtested, ItsButtonsFitEveryScreen) {
    Playtest playtest(services, track_rules, one_wall, 0, nullptr);
    settle_and_inspect(playtest);
    expect_clean({"Edit", "Again"});
}

}  // namespace
}  // namespace present
