#include <gmock/gmock.h>

#include "data/replays/links.hpp"
#include "data/tracks/track_code.hpp"
#include "present/runner/drive/deeds.hpp"
#include "present/runner/layouts.hpp"
#include "present/runner/menus/medal_won.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/replay/show_me_scene.hpp"

namespace present {
namespace {

using input::Action;
using referee::Medal;
using testing::Contains;
using testing::ElementsAre;

constexpr runner::Pulses one_beat = runner::pulses_a_beat;

/// Whoever keeps to the middle lane passes the checkpoint, and is caught at the second stack.
runner::TrackDef two_stacks() {
    using enum runner::ItemKind;
    runner::TrackDef track{.name = "Two Stacks", .length = 24 * one_beat};
    track.items = {{.at = 2 * one_beat, .kind = trail, .length = 3 * one_beat},
                   {.at = 9 * one_beat, .kind = checkpoint},
                   {.at = 14 * one_beat, .id = "pr_stack"},
                   {.at = 19 * one_beat, .id = "pr_stack"}};
    tidy(track);
    return track;
}

class OnATrack : public Layouts {
protected:
    OnATrack() {
        services.rulesets = support::shipped_rulesets();
        services.clock = [this] { return now += std::chrono::seconds(1); };
        listeners.on<MedalWon>([this](const MedalWon& news) { won.push_back(news.medal); });
    }

    /// As the router does.
    void arrive(Route route) {
        if (scene) {
            scene->close();
        }
        scene.emplace(services, *route.request);
    }

    void play_to_result() {
        play_until(*scene, [&] { return scene->track_result().has_value(); });
        play_for(*scene, 0.9);
    }

    void step_aside() {
        play_until(*scene, [&] { return scene->run().checkpoint().has_value(); });
        tap(*scene, {Action::lane_left});
    }

    void finish() {
        step_aside();
        play_to_result();
        ASSERT_TRUE(scene->run().summary().finished);
    }

    const ui::Menu& menu() const { return scene->track_result()->menu(); }
    const saves::Leaderboard& board() const {
        return state.leaderboard({}, saves::board_for(support::track_rules(), 1, track.get()));
    }

    std::chrono::system_clock::time_point now = std::chrono::sys_days(std::chrono::year(2026) / 12 / 26);
    runner::SharedTrack track = runner::lay_out_track(two_stacks());
    std::vector<Medal> won;
    std::optional<RunnerScene> scene;
};

TEST_F(OnATrack, RetryCutsToTheStartLineWhetherRunningPausedCaughtOrFinished) {
    const std::array<std::function<void()>, 4> moments{[&] { play_for(*scene, 1); },
                                                       [&] { tap(*scene, {Action::pause}); }, [&] { play_to_result(); },
                                                       [&] { finish(); }};
    arrive(track_run(track));
    for (const auto& reach : moments) {
        reach();
        routes.clear();
        tap(*scene, {Action::retry});
        ASSERT_EQ(routes.size(), 1U);
        EXPECT_TRUE(routes[0].at_once);
        arrive(routes[0]);
        EXPECT_EQ(scene->run().elapsed(), 0);
        play_for(*scene, 0.5);
        EXPECT_EQ(scene->run().elapsed(), core::to_ticks(0.5));
    }
}

TEST_F(OnATrack, AttemptsThatDoNotFinishSaveOnlyTheHintsThatTheyTaught) {
    bool credit = true;
    listeners.on<Credit>([&](const Credit& told) { credit = told.given; });
    arrive(track_run(track));
    play_for(*scene, 2);
    arrive(track_run(track));
    play_to_result();
    scene->close();
    EXPECT_TRUE(scene->run().caught());
    EXPECT_FALSE(credit);
    EXPECT_TRUE(state.replays().ids().empty());
    EXPECT_TRUE(board().entries().empty());
    EXPECT_TRUE(state.career().totals.empty());
    EXPECT_THAT(state.career().met, testing::Each(testing::StartsWith("learnt/")));
}

TEST_F(OnATrack, AFinishIsRankedOnItsOwnBoardAndCountsForNoOtherMode) {
    arrive(track_run(track));
    finish();
    ASSERT_EQ(board().entries().size(), 1U);
    EXPECT_EQ(board().entries()[0].score, scene->run().score().points());
    EXPECT_TRUE(state.leaderboards().empty());
    EXPECT_TRUE(state.career().totals.empty());
    EXPECT_TRUE(state.career().bests.empty());
    EXPECT_FALSE(scene->wants_text());
}

TEST_F(OnATrack, AMedalIsThatOfTheRefereeAndIsAnnouncedOnce) {
    arrive(track_run(track));
    finish();
    play_for(*scene, 2);
    const Medal earned =
        referee::judge_track(support::track_rules(), track).medals->earned_by(board().entries()[0].score);
    EXPECT_EQ(state.medal_on(track->digest()), earned);
    choose(*scene, menu(), "Retry");
    arrive(routes.back());
    finish();
    play_for(*scene, 2);
    EXPECT_THAT(won, ElementsAre(earned));
}

TEST_F(OnATrack, LeavingJustPastTheLineKeepsTheScoreTheMedalAndTheGhost) {
    arrive(track_run(track));
    EXPECT_FALSE(scene->ghost());
    step_aside();
    play_until(*scene, [&] { return scene->run().released(); });
    tap(*scene, {Action::retry});
    arrive(routes.back());
    EXPECT_EQ(board().entries().size(), 1U);
    EXPECT_GE(state.medal_on(track->digest()), Medal::bronze);
    EXPECT_TRUE(scene->ghost());

    arrive(track_run(track));
    finish();
    EXPECT_EQ(scene->ghost()->run().score().points(), board().entries()[0].score);
}

TEST_F(OnATrack, TheVerdictIsKeptThroughARestart) {
    arrive(track_run(track));
    tap(*scene, {Action::pause});
    play_for(*scene, core::tick_seconds);
    EXPECT_THAT(texts(*scene), Contains("Judging…"));
    play_for(*scene, 2);
    tap(*scene, {Action::retry});
    arrive(routes.back());
    tap(*scene, {Action::pause});
    play_for(*scene, core::tick_seconds);
    EXPECT_THAT(texts(*scene), Contains("Proved fair"));
}

TEST_F(OnATrack, AfterACatchPastACheckpointOnePressGoesOnFromItAndAFinishThenCounts) {
    arrive(track_run(track));
    play_to_result();
    EXPECT_THAT(texts(*scene), Contains("CAUGHT"));
    tap(*scene, {Action::accept});
    EXPECT_TRUE(routes.at(0).at_once);
    arrive(routes[0]);
    EXPECT_EQ(scene->run().elapsed(), runner::tick_at(runner::Music::drive, 9 * one_beat));
    finish();
    EXPECT_EQ(state.replays().open(board().entries().at(0).run_id, services.rulesets).legs.size(), 2U);
}

TEST_F(OnATrack, PracticeFromShowMeEarnsNothingAndLeadsBackToTheStart) {
    arrive(track_run(track));
    play_to_result();
    choose(*scene, menu(), "Show Me");
    scene.reset();
    {
        ShowMeScene show_me(services, *routes.back().request);
        play_until(show_me, [&] { return show_me.act() == ShowMeScene::Act::offer; });
        settle_and_inspect(show_me);
        EXPECT_THAT(labels(show_me.menu()), ElementsAre("Practise It", "Watch Again", "Checkpoint", "Retry", "Tracks"));
        choose(show_me, show_me.menu(), "Practise It");
    }
    arrive(routes.back());
    finish();
    EXPECT_TRUE(board().entries().empty());
    EXPECT_EQ(state.medal_on(track->digest()), Medal::none);
    tap(*scene, {Action::accept});
    arrive(routes.back());
    EXPECT_EQ(scene->run().elapsed(), 0);
    EXPECT_TRUE(scene->replay().marks.empty());
    expect_clean({"YOUR TURN"});
}

TEST_F(OnATrack, ACaughtRunAndItsTrackAreSharedAsLinksThatOpen) {
    std::vector<std::string> links;
    listeners.on<Shared>([&](const Shared& link) { links.push_back(link.fragment); });
    arrive(track_run(track));
    play_to_result();
    choose(*scene, menu(), "Share Run");
    choose(*scene, menu(), "Share Track");
    EXPECT_EQ(replays::open_link(links.at(0), services.rulesets).claims.score, scene->run().score().points());
    EXPECT_EQ(tracks::decode_track(links.at(1)), two_stacks());

    const ReplayScene viewer(services, scene->replay(), Place::hub);
    EXPECT_THAT(viewer.player().chapters().checkpoints,
                ElementsAre(runner::tick_at(runner::Music::drive, 9 * one_beat)));
    EXPECT_THAT(texts(viewer), Contains(testing::HasSubstr("Two Stacks")));
    EXPECT_THAT(texts(viewer), testing::Not(Contains(testing::HasSubstr("Severity"))));
}

TEST_F(OnATrack, AFinishLeadsToTheNextListedTrack) {
    const std::array listed{runner::ListedTrack{.track = two_stacks()}, runner::ListedTrack{.track = {.name = "Next"}}};
    services.tracks = listed;
    arrive(track_run(track));
    finish();
    tap(*scene, {Action::accept});
    EXPECT_EQ(routes.at(0).request->so_far.setup.track.layout->def().name, "Next");
}

TEST_F(OnATrack, TheAuthorsRunIsRacedOnlyIfItFinishes) {
    runner::TrackDef authored = two_stacks();
    authored.author_run = {{10, {.jump = true}}};
    EXPECT_FALSE(race_author(support::track_rules(), runner::lay_out_track(authored)).request->ghost);
    authored.author_run = {{240, {.left = true}}};
    track = runner::lay_out_track(authored);
    const Route route = race_author(support::track_rules(), track);
    EXPECT_EQ(route.request->ghost.value().claims.score,
              referee::judge_track(support::track_rules(), track).medals->author);
    arrive(route);
    finish();
    EXPECT_EQ(board().entries().size(), 1U);
}

TEST_F(OnATrack, EveryScreenFitsEveryDisplayWithTheLongestNames) {
    runner::TrackDef wordy = two_stacks();
    wordy.name = std::string(32, 'W');
    wordy.author = std::string(16, 'W');
    wordy.author_run = {{240, {.left = true}}};
    track = runner::lay_out_track(wordy);
    const std::array listed{runner::ListedTrack{.track = wordy}, runner::ListedTrack{}};
    services.tracks = listed;
    arrive(track_run(track));
    finish();
    settle_and_inspect(*scene);

    Route practice = track_run(track);
    practice.request->so_far.marks.add(runner::Mark::practice);
    arrive(practice);
    tap(*scene, {Action::pause});
    settle_and_inspect(*scene);
    tap(*scene, {Action::pause});
    inspect_until(*scene, [&] { return scene->track_result().has_value(); });
    settle_and_inspect(*scene);
    expect_clean({"FINISHED", "PAUSED", "CAUGHT", "From Checkpoint", "From the Start", "Next Track", "Proved fair"});
}

}  // namespace
}  // namespace present
