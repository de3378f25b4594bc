// Plays through every screen and panel, and holds all the text that each really draws to the interface's rules.
#include "present/lab/lab_scene.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/menus/runner_menu.hpp"
#include "present/runner/hud/answer_icons.hpp"
#include "present/runner/layouts.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/replay/show_me_scene.hpp"
#include "present/runner/tutorial/tutorial_scene.hpp"

namespace present {
namespace {

TEST_F(Layouts, HoldThroughAWholeStageAndItsBoss) {
    services.autopilot = referee::Skill::perfect;
    RunnerScene scene(services, {.seed = 1, .intro = runner::IntroMode::full, .stage_index = 2});
    inspect_until(scene, [&] { return scene.run().stage().index == 3; });
    expect_clean({"STAGE 2", "Merge Conflict Hydra", "RESOLVED", "STAGE 2 CLEAR", "Unit Test"});
}

TEST_F(Layouts, ABossTauntsInPlaceOfItsNameAsANewPhaseBegins) {
    services.autopilot = referee::Skill::perfect;
    RunnerScene scene(services, {.seed = 1, .stage_index = 2, .at_boss = true});
    play_until(scene, [&] { return scene.run().encounter()->phase() == 2; });
    play_for(scene, 1);
    inspect(scene);
    expect_clean({"Four heads, and still no HEAD."});
    EXPECT_FALSE(seen.contains("Merge Conflict Hydra"));
    play_for(scene, 2.5);
    EXPECT_THAT(texts(scene), testing::Not(testing::Contains("Four heads, and still no HEAD.")));
}

TEST_F(Layouts, HoldInAPursuitWithHugeFigures) {
    runner::Checkpoint veteran{.seed = 1, .stage_index = 120, .tallies = {.elapsed = 2'000'000, .distance = 999'999}};
    veteran.score.award(98'765'432);
    RunnerScene scene(services, {.checkpoint = veteran});
    inspect_until(scene, [&] { return scene.run().caught(); });
    expect_clean({"Another hit ends the run", "STAGE 120"});
}

TEST_F(Layouts, HoldThroughPausePursuitAndGameOverWithHugeFigures) {
    runner::Checkpoint veteran{.seed = 1, .stage_index = 120, .tallies = {.elapsed = 2'000'000, .distance = 999'999}};
    veteran.score.award(98'765'432);
    RunnerScene scene(services, {.checkpoint = veteran});
    inspect_until(scene, [&] { return scene.run().health().threat() > 0.3; });
    tap(scene, {input::Action::pause});
    settle_and_inspect(scene);
    tap(scene, {input::Action::pause});
    inspect_until(scene, [&] { return scene.game_over().has_value(); });
    settle_and_inspect(scene);
    expect_clean({"PAUSED", "Another hit ends the run", "Retry Boss", "LEADERBOARD"});
}

TEST_F(Layouts, HoldInTheMenusWithTheWidestNames) {
    for (int rank = 0; rank < 10; ++rank) {
        state.submit(
            {.run_id = std::to_string(rank), .name = std::string(16, 'W'), .score = 123'456'789, .duration = 40'000});
    }
    HubScene hub(services);
    settle_and_inspect(hub);
    RunnerMenu menu(services);
    tap(menu, {input::Action::down});
    tap(menu, {input::Action::accept});
    settle_and_inspect(menu);
    expect_clean({"The Corridor", "Return to Main Menu", "LEADERBOARD"});
}

TEST_F(Layouts, TheHubsFirstPictureHasEveryButtonInPlace) {
    HubScene hub(services);
    inspect(hub);
    expect_clean({"The Corridor", "Daily Run", "Quit Game"});
}

TEST_F(Layouts, HoldOnEveryPageOfTheHubsPanels) {
    content = support::shipped_content();
    state.rename("", std::string(16, 'W'));
    caught_run(std::numeric_limits<std::uint64_t>::max());
    state.add_to_career({.totals = {{"metres", 999'999'999}, {"ticks", 999'999'999}},
                         .bests = {{"stage", 3}},
                         .met = {"hazard/bug_swarm", "hazard/comment_flood", "hazard/build_shockwave"}});
    HubScene hub(services);
    for (const char* button : {"Daily Run", "Logbook", "Settings"}) {
        choose(hub, hub.menu(), button);
        for (int tab = 0; tab < 5; ++tab) {
            for (int row = 0; row < 5; ++row) {
                hub.update(1);
                inspect(hub);
                tap(hub, {input::Action::down});
            }
            tap(hub, {input::Action::page_on});
        }
        tap(hub, {input::Action::back});
    }
    expect_clean({"DAILY RUN", "PLAY A SEED", "Merge Conflict Hydra", "Race its ghost", "Hop, Skip, Commit",
                  "Rookie Scarf", "Comment Flood", "RECORDS", "Frame cap", "Music", "Lane left", "Rumble",
                  "Game speed"});
}

TEST_F(Layouts, HoldInTheTutorialTheViewerShowMeAndARace) {
    content = support::shipped_content();
    runner::Replay replay = caught_run();
    replay.name = std::string(16, 'W');
    replay.marks = {runner::Mark::practice, runner::Mark::assisted, runner::Mark::autopilot};
    {
        TutorialScene tutorial(services, Place::runner_menu);
        for (int lesson = 0; lesson < 7; ++lesson) {
            play_for(tutorial, 6);
            inspect(tutorial);
            tap(tutorial, {action_for(tutorial.lessons().asking().value_or(Answer::roll))});
        }
    }
    {
        ReplayScene viewer(services, replay, Place::hub);
        inspect_until(viewer, [&] { return viewer.player().done(); });
    }
    {
        ShowMeScene show(services, RunRequest(replay));
        inspect_until(show, [&] { return show.act() == ShowMeScene::Act::offer; });
        settle_and_inspect(show);
    }
    state.change_settings({.comfort = {.dodge_hints = true}});
    RunnerScene racing(services, *race(replay).request);
    inspect_until(racing, [&] { return racing.run().health().pursued(); });
    expect_clean({"APPROVED", "Seek", "THE WAY THROUGH", "Practise It", "Abreast", "Assisted"});
}

TEST_F(Layouts, HoldInAPauseWithMissions) {
    content = support::shipped_content();
    RunnerScene scene(services, {.seed = 1});
    tap(scene, {input::Action::pause});
    settle_and_inspect(scene);
    expect_clean({"PAUSED", "First Commit"});
}

TEST_F(Layouts, HoldInAFightWithHintsAGhostAndAPursuit) {
    content = support::shipped_content();
    state.change_settings({.comfort = {.dodge_hints = true}});
    RunnerScene fight(services, {.seed = 1, .at_boss = true});
    play_to_game_over(fight);
    RunnerScene scene(services, *race(fight.replay()).request);
    inspect_until(scene, [&] { return scene.run().caught(); });
    expect_clean({"One more hit ends it", "Another hit ends the run", "Abreast"});
}

TEST_F(Layouts, HoldInTheLab) {
    LabScene lab(services);
    settle_and_inspect(lab);
    expect_clean({"Foot slip", "Creature", "Orbit"});
}

TEST_F(Layouts, EvenTheSmallestTextHasAnOutlineOneAndAHalfUnitsThick) {
    gfx::DrawList list(glyphs);
    ui::Canvas(list, ui::Grid({1280, 720}), {}).text({100, 100}, "I", ui::outlined(ui::body(ui::small_text)));
    // A glyph's field runs from 0 to 1 across twice the atlas's spread.
    const float ems =
        list.overlay.vertices().front().weight * 2 * gfx::GlyphAtlas::spread / gfx::GlyphAtlas::pixels_per_em;
    EXPECT_GE(ems * ui::small_text, 1.5);
}

TEST_F(Layouts, TheInspectionNoticesEachKindOfFault) {
    const ui::Placement panel{{0, 0, 100, 40}};
    const auto fault_of = [&](ui::Rect place, float size) {
        return layout_fault({panel, {place, 1, "text", ui::body(size), ui::standard_grid().edges()}}, 1);
    };
    EXPECT_EQ(fault_of({10, 10, 50, 14}, 18), "");
    EXPECT_EQ(fault_of({10, 10, 50, 14}, 17), "is too small");
    EXPECT_EQ(fault_of({60, 10, 50, 14}, 18), "crosses the edge of a panel");
    EXPECT_EQ(fault_of({200, 10, 50, 14}, 18), "has neither a panel nor an outline");
    EXPECT_EQ(fault_of({1250, 10, 50, 14}, 18), "leaves the screen");

    const auto fault_of_target = [](ui::Rect place) {
        return target_fault({{.place = {0, 0, 70, 70}, .target = true}, {.place = place, .target = true}}, 1,
                            ui::Grid({360, 640}));
    };
    EXPECT_EQ(fault_of_target({70, 0, 66, 66}), "");
    EXPECT_EQ(fault_of_target({70, 0, 66, 60}), "is too small");
    EXPECT_EQ(fault_of_target({60, 0, 66, 66}), "overlaps another");
    EXPECT_EQ(fault_of_target({500, 0, 66, 66}), "leaves the screen");
}

}  // namespace
}  // namespace present
