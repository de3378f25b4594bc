// Recording a run, and what is then done with it: the viewer, Show Me and the ghost.
#include "present/common/formatting.hpp"
#include "present/common/notices.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/menus/runner_menu.hpp"
#include "present/runner/drive/deeds.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/replay/show_me_scene.hpp"
#include "present/runner/staging.hpp"
#include "sim/region/events.hpp"
#include "support/saved_in.hpp"
#include "support/scratch_folder.hpp"

namespace present {
namespace {

class Watching : public Staged {
protected:
    using Key = input::Action;

    /// The autopilot's first `seconds`, after which it is left unfinished.
    runner::Replay piloted_run(double seconds) {
        Services piloted = services;
        piloted.autopilot = referee::Skill::perfect;
        RunDriver driver(piloted, {.seed = 1});
        while (driver.run().tick() < core::to_ticks(seconds)) {
            driver.advance(core::tick_seconds);
        }
        driver.close();
        return driver.replay();
    }
};

TEST_F(Watching, ABoardsRunIsWatchedFromTheDiskUnderTheNameThatWasTyped) {
    const support::ScratchFolder folder;
    state = support::saved_in(folder.path());
    {
        RunnerScene scene(services, {.seed = 1});
        play_to_game_over(scene);
        play_for(scene, 1);
        choose(scene, scene.game_over()->menu(), "Rename");
        scene.handle(input::Typed{"Ada"});
        scene.close();
    }
    RunnerMenu menu(services);
    choose(menu, menu.menu(), "Leaderboard");
    tap(menu, {Key::accept});
    ASSERT_EQ(routes.at(0).place, Place::replay);
    EXPECT_EQ(routes[0].request->so_far.name, "Ada");
    EXPECT_EQ(routes[0].request->so_far.claims.score, state.leaderboard().entries().at(0).score);
}

TEST_F(Watching, TheBoardTheListAndTheViewerGiveARunOneTime) {
    RunnerScene scene(services, {.seed = 1, .intro = runner::IntroMode::full});
    play_to_game_over(scene);
    const std::string on_board = clock_time(state.leaderboard().entries().at(0).duration);
    ASSERT_NE(on_board, clock_time(core::to_seconds(scene.replay().ticks())));
    HubScene hub(services, {.from = Place::replay});
    play_for(hub, 0.5);
    EXPECT_THAT(texts(hub), testing::Contains(on_board));
    EXPECT_THAT(texts(ReplayScene(services, scene.replay(), Place::hub)), testing::Contains("00:00 / " + on_board));
}

TEST_F(Watching, ARunOfAnEarlierRulesetIsFoundOnItsOwnBoardAndWatchedAndRacedUnderIt) {
    const runner::Replay old = caught_run();
    const std::vector<runner::Rulebook> earlier{rules};
    ++rules.ruleset.version;
    rules.tuning.base_speed += 3;
    services.rulesets = {rules, earlier};

    RunnerMenu menu(services, Place::replay);
    EXPECT_EQ(menu.board_id().ruleset, rules.ruleset);
    tap(menu, {Key::left});
    EXPECT_EQ(menu.board_id().ruleset, old.claims.ruleset);
    tap(menu, {Key::accept});
    ReplayPlayer player(services, routes.at(0).request->so_far);
    player.seek(old.ticks());
    EXPECT_EQ(player.playhead().run.hash(), old.claims.hash);

    tap(menu, {Key::demonstrate});
    RunnerScene raced(services, *routes.at(1).request);
    play_to_game_over(raced);
    EXPECT_EQ(raced.replay().claims, old.claims);
    EXPECT_EQ(state.leaderboard({}, old.claims.ruleset).entries().size(), 2);

    EXPECT_EQ(caught_run().claims.ruleset, rules.ruleset);
    EXPECT_EQ(state.leaderboard({}, rules.ruleset).entries().size(), 1);
}

TEST_F(Watching, AnEntryWithNoReplaySaysSo) {
    std::string refusal;
    listeners.on<Refusal>([&](const Refusal& heard) { refusal = heard.message; });
    state.submit({.run_id = "old", .score = 5});
    RunnerMenu menu(services, Place::replay);
    tap(menu, {Key::accept});
    EXPECT_TRUE(routes.empty());
    EXPECT_EQ(refusal, "There is no replay of that run.");
}

TEST_F(Watching, ARunThatIsLeftIsRecordedOnce) {
    const runner::Replay left = piloted_run(3);
    ASSERT_EQ(state.replays().ids().size(), 1);
    EXPECT_EQ(verify(rules, left).fault, "");
    EXPECT_EQ(left.marks, runner::Marks{runner::Mark::autopilot});
}

TEST_F(Watching, TheViewerPausesChangesSpeedAndSeeksToTheSameStates) {
    const runner::Replay replay = piloted_run(130);
    ReplayScene viewer(services, replay, Place::hub);
    const ReplayPlayer& player = viewer.player();
    play_for(viewer, 1);
    EXPECT_EQ(player.tick(), 60);
    tap(viewer, {Key::accept});
    play_for(viewer, 1);
    EXPECT_EQ(player.tick(), 60);
    tap(viewer, {Key::accept});
    tap(viewer, {Key::up});
    tap(viewer, {Key::up});
    play_for(viewer, 1);
    EXPECT_EQ(player.tick(), 300);

    // The timeline's right end, then back over the bookmark at two minutes.
    viewer.handle(input::Pointer{1090, 660, true});
    viewer.hold({});
    EXPECT_EQ(player.playhead().run.hash(), replay.claims.hash);
    for (int press = 0; press < 4; ++press) {
        tap(viewer, {Key::left});
    }
    EXPECT_EQ(player.tick(), 110 * 60);
    EXPECT_EQ(static_cast<std::uint32_t>(player.playhead().run.hash()), replay.legs[0].hashes.at(10));
    tap(viewer, {Key::page_back});
    tap(viewer, {Key::page_back});
    EXPECT_EQ(player.playhead().run.phase(), runner::Phase::boss);
}

TEST_F(Watching, TheTimelineFollowsADragAndPlaysOnWhenItIsLetGo) {
    ReplayScene viewer(services, piloted_run(20), Place::hub);
    const auto frame = [&](input::Pointer pointer, bool button_down) {
        viewer.handle(pointer);
        viewer.hold({.pointer = button_down});
        viewer.update(core::tick_seconds);
        return viewer.player().tick();
    };
    // The timeline runs from 254 to 1084, and the replay is 1200 ticks long.
    EXPECT_EQ(frame({669, 660, true}, true), 600);
    EXPECT_EQ(frame({0, 100}, true), 0);
    EXPECT_EQ(frame({461.5f, 100}, true), 300);
    EXPECT_EQ(frame({461.5f, 100}, false), 301);
    EXPECT_EQ(frame({900, 660}, false), 302);
}

TEST_F(Watching, ASeekPastAKillDoesNotSayThatTheBossWasOutlasted) {
    ReplayScene viewer(services, piloted_run(130), Place::hub);
    while (viewer.player().playhead().run.stage().index == 1 && !viewer.player().done()) {
        tap(viewer, {Key::page_on});
    }
    // Five seconds before stage 2 is within the 3.6 s defeat, which the 3 s card follows.
    tap(viewer, {Key::left});
    play_for(viewer, 3.5);
    EXPECT_THAT(texts(viewer), testing::IsSupersetOf({"STAGE 1 CLEAR", "Boss bonus"}));
}

TEST_F(Watching, AReplayEarnsNothing) {
    const runner::Replay replay = caught_run();
    const saves::Career career = state.career();
    const Deeds deeds(story, bus);
    int told = 0;
    listeners.on<region::Deed>([&](const auto&) { ++told; });
    ReplayScene viewer(services, piloted_run(20), Place::hub);
    play_until(viewer, [&] { return viewer.player().done(); });
    ShowMeScene show(services, RunRequest(replay));
    play_until(show, [&] { return show.act() == ShowMeScene::Act::offer; });
    EXPECT_EQ(told, 0);
    EXPECT_EQ(state.career(), career);
    EXPECT_EQ(state.leaderboard().entries().size(), 1);
}

TEST_F(Watching, ShowMeReplaysTheCatchThenAvoidsItThenHandsOver) {
    using Act = ShowMeScene::Act;
    std::uint64_t moment = 0;
    {
        ShowMeScene show(services, RunRequest(caught_run()));
        moment = show.run().hash();
        play_until(show, [&] { return show.run().summary().caught; });
        const core::Ticks catch_at = show.run().tick();
        play_until(show, [&] { return show.act() == Act::way_through; });
        EXPECT_EQ(show.run().hash(), moment);
        play_until(show, [&] { return show.run().tick() > catch_at + 60; });
        EXPECT_FALSE(show.run().summary().caught);
        play_until(show, [&] { return show.act() == Act::offer; });
        play_for(show, 0.5);
        choose(show, show.menu(), "Practise It");
    }
    RunnerScene practice(services, *routes.at(0).request);
    play_for(practice, 1.5);
    EXPECT_EQ(practice.run().hash(), moment);
    play_to_game_over(practice);
    play_for(practice, 1);
    EXPECT_EQ(state.leaderboard().entries().size(), 1);
    EXPECT_EQ(verify(rules, practice.replay()).fault, "");
    choose(practice, practice.game_over()->menu(), "Retry");
    EXPECT_EQ(RunnerScene(services, *routes.at(1).request).run().hash(), moment);
}

TEST_F(Watching, AGhostKeepsPaceWithTheSamePlayAndIsBeatenOnceItIsCaught) {
    const runner::Replay ghost = caught_run();
    int beaten = 0;
    listeners.on<Feat>([&](const Feat& feat) { beaten += feat.name == "ghost_beaten" ? 1 : 0; });
    RunnerScene scene(services, *race(ghost).request);
    play_for(scene, 4);
    EXPECT_EQ(scene.ghost()->run().hash(), scene.run().hash());
    EXPECT_THAT(texts(scene), testing::IsSupersetOf({"vs Hoppy", "0", "Abreast"}));
    tap(scene, {Key::toggle_autopilot});
    play_for(scene, 20);
    EXPECT_EQ(scene.ghost()->points_gap(), scene.run().score().points() - ghost.claims.score);
    EXPECT_EQ(beaten, 1);
}

}  // namespace
}  // namespace present
