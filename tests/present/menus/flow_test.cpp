// Every menu at every shape of picture: its text, and the size of whatever is pressed.
#include "present/common/notices.hpp"
#include "present/common/packs.hpp"
#include "present/menus/any_screen.hpp"
#include "present/menus/framing.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/menus/runner_menu.hpp"

namespace present {
namespace {

using Flow = OnAnyScreen;

TEST_F(Flow, TheHubHoldsWithAnyNumberOfRegions) {
    for (const char* id : {"a", "b", "c"}) {
        HubScene hub(flowing);
        inspect(hub);
        content.regions[id] = {.id = id, .name = "The Dunes"};
    }
    expect_clean({"Classic", "Daily Run", "The Meadow", "The Dunes", "More Regions", "Quit Game"});
    EXPECT_THAT(cut_short, testing::IsEmpty());
}

TEST_F(Flow, EveryPageHolds) {
    flowing.in_browser = true;
    flowing.marks = {runner::Mark::modded};
    const PackList packs;
    flowing.packs = &packs;
    state.rename("", std::string(16, 'W'));
    caught_run(std::numeric_limits<std::uint64_t>::max());
    state.submit({.run_id = "today", .name = "Ada", .score = 12'345}, flowing.today());
    state.add_to_career({.totals = {{"metres", 999'999'999}, {"ticks", 999'999'999}},
                         .bests = {{"stage", 3}},
                         .met = {"hazard/bug_swarm", "hazard/comment_flood", "hazard/build_shockwave"}});
    HubScene hub(flowing);
    for (const auto& [button, tabs] : {std::pair("Daily Run", 4), {"Logbook", 4}, {"Settings", 6}}) {
        choose(hub, hub.menu(), button);
        for (int tab = 0; tab < tabs; ++tab) {
            for (int row = 0; row < 4; ++row) {
                hub.update(1);
                inspect(hub);
                tap(hub, {input::Action::down});
            }
            tap(hub, {input::Action::page_on});
        }
        tap(hub, {input::Action::back});
    }
    expect_clean({"DAILY RUN", "PLAY A SEED", "Merge Conflict Hydra", "Download", "Hop, Skip, Commit", "Rookie Scarf",
                  "Comment Flood", "RECORDS", "Quality", "Music", "Lane left", "Rumble", "Game speed", "Packs"});
    EXPECT_THAT(cut_short, testing::IsEmpty());
}

TEST_F(Flow, TheRunnersMenuAndAFullBoardHold) {
    for (int rank = 0; rank < 10; ++rank) {
        state.submit(
            {.run_id = std::to_string(rank), .name = std::string(16, 'W'), .score = 123'456'789, .duration = 40'000});
    }
    RunnerMenu menu(flowing);
    menu.update(1);
    inspect(menu);
    touch_on(menu, "Leaderboard");
    inspect(menu);
    expect_clean({"Return to Main Menu", "LEADERBOARD", "Watch", "10"});
}

TEST_F(Flow, PauseAndGameOverHoldWithEveryButtonAndHugeFigures) {
    runner::Checkpoint veteran{.seed = 1, .stage_index = 120, .tallies = {.elapsed = 2'000'000, .distance = 999'999}};
    veteran.score.award(98'765'432);
    RunnerScene scene(flowing, {.checkpoint = veteran});
    tap(scene, {input::Action::pause});
    play_for(scene, 1);
    inspect(scene);
    tap(scene, {input::Action::pause});
    play_to_game_over(scene);
    play_for(scene, 1.5);
    inspect(scene);
    touch_on(scene, "Rename");
    inspect(scene);
    expect_clean({"PAUSED", "Retry Boss", "Share", "Copy Seed", "LEADERBOARD", "Save"});
    EXPECT_THAT(cut_short, testing::IsEmpty());
}

TEST_F(Flow, GameOverIsCentredInAnyPictureAndHoldsItsButtons) {
    for (const ui::vec2 pixels : {ui::vec2(360, 640), {844, 390}, {800, 600}, {1440, 1000}, {5120, 1440}}) {
        const ui::Grid shape(pixels);
        const GameOverLayout layout = game_over_layout(shape);
        EXPECT_NEAR(layout.sheet.centre().x, shape.edges().centre().x, 0.01);
        EXPECT_TRUE(encloses(layout.sheet, layout.main_buttons) && encloses(layout.sheet, layout.other_buttons));
    }
}

TEST_F(Flow, EachKindOfLandingCardHolds) {
    runner::Replay run = caught_run();
    run.name = std::string(16, 'W');
    run.marks = {runner::Mark::practice, runner::Mark::assisted, runner::Mark::autopilot};
    const runner::Replay seed{.setup = {.seed = std::numeric_limits<std::uint64_t>::max()}};
    for (const runner::Replay& linked : {run, seed, daily_run("2020-01-01").request->so_far}) {
        HubScene hub(flowing, landing(linked));
        inspect(hub);
    }
    expect_clean({"Verified", "Race its ghost", "18446744073709551615", "2020-01-01"});
}

TEST_F(Flow, TheCameraPutsItsSubjectInTheMiddleOfTheWindow) {
    for (const ui::vec2 pixels : {ui::vec2(360, 640), {1280, 720}}) {
        const ui::Grid shape(pixels);
        const ui::Rect window = ui::centred(shape.bounds().at(0.55f, 0.35f), 300, 300);
        const gfx::Camera camera = framing(shape, window, {{0, 1, 0}, 2}, {0, 1, 6});
        const auto on_screen = [&](float height) {
            const gfx::vec4 clip = camera.view_projection(pixels.x / pixels.y) * gfx::vec4(0, height, 0, 1);
            return shape.bounds().at(0.5f + clip.x / clip.w / 2, 0.5f - clip.y / clip.w / 2);
        };
        EXPECT_LT(glm::distance(on_screen(1), window.centre()), 2);
        // Perspective stretches what is off the camera's axis a little.
        EXPECT_NEAR(on_screen(0).y - on_screen(2).y, window.height, 12);
    }
}

TEST_F(Flow, AConfirmationKeepsClearOfANotchAndGoesByItselfOrAtATap) {
    screen = ui::Grid({390, 844}, 1, {.top = 47});
    NoticeStrip strip(state, bus);
    const auto shown = [&] {
        gfx::DrawList list(atlas);
        std::vector<ui::Placement> notes;
        strip.draw(ui::Canvas(list, screen, input::Device::touch).recording_to(notes));
        note_faults(notes);
        return notes;
    };
    bus.publish(Confirmation{"Link copied"});
    const ui::vec2 middle = shown().at(0).place.centre();
    EXPECT_FALSE(strip.handle(input::Pointer{middle.x, 600, true, true}));
    EXPECT_TRUE(strip.handle(input::Pointer{middle.x, middle.y, true, true}));
    EXPECT_TRUE(shown().empty());
    bus.publish(Confirmation{"Link copied"});
    strip.update(3, true);
    EXPECT_TRUE(shown().empty());
    expect_clean({"Link copied"});
}

}  // namespace
}  // namespace present
