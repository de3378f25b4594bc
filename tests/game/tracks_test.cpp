// Tracks as they reach the whole game: links, pasted codes, dropped files and replays.
#include <gmock/gmock.h>

#include <fstream>

#include "data/replays/links.hpp"
#include "data/tracks/track_code.hpp"
#include "data/tracks/track_record.hpp"
#include "present/menus/tracks/tracks_menu.hpp"
#include "support/scratch_folder.hpp"
#include "support/shipped_rules.hpp"
#include "tools/play/session.hpp"

namespace game {
namespace {

using present::Place;

class ReceivingTracks : public testing::Test {
protected:
    void start(tools::StartScene scene = tools::StartScene::hub) {
        session.emplace(tools::PlayOptions{.scene = scene, .seed = 1});
        listeners.emplace(session->bus());
        listeners->on<present::Confirmation>([this](const auto& news) { told = news.message; });
        listeners->on<present::Refusal>([this](const auto& news) { refused = news.message; });
        listeners->on<present::Route>([this](const present::Route& taken) { routes.push_back(taken); });
        send({});
    }

    /// And waits out a fade.
    void send(const input::Input& first) {
        session->advance(first, 0, size);
        for (int frame = 0; frame < 10; ++frame) {
            session->advance({}, 1.0 / 15, size);
        }
    }

    void paste(const std::string& text) { send({.events = {input::Typed{text}}}); }
    void press(input::Action action) { send({.events = {input::Press{{action}}}}); }

    void drop(const std::string& name, const std::string& text) {
        std::ofstream(folder.path() / name) << text;
        send({.dropped = (folder.path() / name).string()});
    }

    std::vector<std::string> words() {
        std::vector<std::string> all;
        std::ranges::transform(session->game().placements(size), std::back_inserter(all), &ui::Placement::text);
        return all;
    }

    std::vector<runner::TrackDef> received() const {
        std::vector<runner::TrackDef> all;
        for (const std::string& id : session->state().tracks().ids(saves::Shelf::received)) {
            all.push_back(session->state().tracks().read(saves::Shelf::received, id));
        }
        return all;
    }

    /// Its hazard is out of the middle lane, so a run with no presses finishes.
    runner::Replay idle_run() const {
        runner::Replay replay = runner::opening(runner::TrackSetup{runner::lay_out_track(sent)});
        runner::Events events;
        runner::Run run(support::track_rules(), replay.setup, events);
        while (run.state() != runner::State::finished) {
            events.clear();
            step_on_tape(run, {}, events, replay);
        }
        replay.name = "Canary";
        return replay;
    }

    Place place() const { return session->game().router().place(); }

    static constexpr gfx::vec2 size{1280, 720};
    const runner::TrackDef sent{.name = "Hotfix Alley",
                                .author = "Nightly Build",
                                .length = 4 * runner::pulses_a_bar,
                                .items = {{.at = 8 * runner::pulses_a_beat, .lane = 0, .id = "pr_stack"}}};
    support::ScratchFolder folder;
    std::optional<tools::Session> session;
    std::optional<core::Listeners> listeners;
    std::vector<present::Route> routes;
    std::string told;
    std::string refused;
};

TEST_F(ReceivingTracks, ALinkLandsOnTheTrackAndOnePressPlaysIt) {
    start();
    session->game().open_link("https://example.org/" + tracks::track_link(sent));
    send({});
    const auto& menu = dynamic_cast<const present::TracksMenu&>(session->game().router().scene());
    for (int wait = 0; wait < 100 && menu.verdict() == nullptr; ++wait) {
        send({});
    }
    EXPECT_THAT(words(), testing::IsSupersetOf({"Hotfix Alley", "by Nightly Build", "Proved fair", "Gold", "Play"}));
    press(input::Action::accept);
    ASSERT_EQ(place(), Place::runner_game);
    EXPECT_EQ(routes.back().request->so_far.setup.track.layout->def(), sent);
}

TEST_F(ReceivingTracks, ACodeALinkAndAFileAllLandAndKeepOneCopy) {
    start();
    paste(tracks::track_code(sent));
    paste("Try this! https://example.org/" + tracks::track_link(sent));
    drop("alley.json", tracks::track_record(sent));
    drop("alley.txt", tracks::track_code(sent));
    EXPECT_THAT(routes, testing::AllOf(testing::SizeIs(4),
                                       testing::Each(testing::Field(&present::Route::place, Place::tracks_menu))));
    EXPECT_THAT(received(), testing::ElementsAre(sent));
    EXPECT_TRUE(session->rules().marks.empty()) << "It was taken for a pack.";
}

TEST_F(ReceivingTracks, WhatIsCutShortOrNoTrackIsRefusedWhereThePlayerIs) {
    start();
    const std::string code = tracks::track_code(sent);
    paste(code.substr(0, code.size() - 3));
    EXPECT_THAT(refused, testing::HasSubstr("cut short"));
    runner::TrackDef strange = sent;
    strange.items[0].id = "no_such_hazard";
    drop("strange.json", tracks::track_record(strange));
    EXPECT_THAT(refused, testing::HasSubstr("no_such_hazard"));
    session->game().open_link("a shopping list");
    EXPECT_THAT(refused, testing::HasSubstr("not a link"));
    EXPECT_THAT(routes, testing::IsEmpty());
    EXPECT_THAT(received(), testing::ElementsAre(strange)) << "It is kept for when its pack is there.";
}

TEST_F(ReceivingTracks, ARunOrAnEditGoesOnAndTheTrackIsKept) {
    for (const tools::StartScene scene : {tools::StartScene::runner, tools::StartScene::editor}) {
        listeners.reset();
        told.clear();
        start(scene);
        session->game().open_link(tracks::track_link(sent));
        send({});
        EXPECT_THAT(routes, testing::IsEmpty());
        EXPECT_THAT(received(), testing::ElementsAre(sent));
        EXPECT_THAT(told, testing::HasSubstr("Hotfix Alley"));
    }
}

TEST_F(ReceivingTracks, WhatIsPastedInTheEditorIsTheEditors) {
    start(tools::StartScene::editor);
    paste(tracks::track_code(sent));
    paste("https://example.org/#seed=7");
    EXPECT_THAT(routes, testing::IsEmpty());
    EXPECT_THAT(received(), testing::IsEmpty());
}

TEST_F(ReceivingTracks, ARunOnATrackLandsWithItsNameAndKeepsIt) {
    for (const bool as_link : {true, false}) {
        listeners.reset();
        start();
        if (as_link) {
            paste(replays::replay_link(idle_run()));
        } else {
            drop("run.replay", replays::replay_text(idle_run()));
        }
        EXPECT_THAT(words(),
                    testing::IsSupersetOf({"Hotfix Alley", "Verified", "Finished in", "Watch", "Race its ghost"}));
        // Four bars at 140 beats a minute, without the run-out past the line.
        EXPECT_THAT(words(), testing::Contains("00:06"));
        EXPECT_THAT(received(), testing::ElementsAre(sent));
    }
}

TEST_F(ReceivingTracks, TheListOfReplaysNamesARunsTrack) {
    start();
    session->state().keep_replay("run", idle_run());
    for (const input::Action action : {input::Action::down, input::Action::accept, input::Action::page_back}) {
        press(action);
    }
    EXPECT_THAT(words(), testing::IsSupersetOf({"Canary", "Track", "Hotfix Alley"}));
}

TEST_F(ReceivingTracks, TheAuthorIsRacedAndTheBestRunIsWatchedAndLeadsBack) {
    start();
    runner::TrackDef signed_off = sent;
    signed_off.author_run = {{10, {.jump = true}}};
    paste(tracks::track_code(signed_off));
    press(input::Action::right);
    press(input::Action::accept);
    ASSERT_EQ(place(), Place::runner_game);
    EXPECT_EQ(routes.back().request->ghost.value().legs.at(0).inputs, signed_off.author_run);

    listeners.reset();
    start();
    const runner::Replay best = idle_run();
    session->state().submit({.run_id = "run", .score = best.claims.score}, {}, saves::board_for(best));
    session->state().keep_replay("run", best);
    paste(tracks::track_code(sent));
    // More is the last button, and Watch best the first of those that it offers.
    for (const input::Action action : {input::Action::left, input::Action::accept, input::Action::accept}) {
        press(action);
    }
    ASSERT_EQ(place(), Place::replay);
    press(input::Action::back);
    EXPECT_EQ(place(), Place::tracks_menu);
    EXPECT_THAT(words(), testing::Contains("Hotfix Alley"));
}

}  // namespace
}  // namespace game
