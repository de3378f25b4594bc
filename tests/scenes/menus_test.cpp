#include "scenes/runner/menus/runner_menu.hpp"
#include "scenes/staging.hpp"
#include "support/scratch_folder.hpp"

namespace scenes {
namespace {

using Menus = Staged;
using platform::Action;

const runner::RunSetup at_second_boss{.checkpoint = runner::Checkpoint{.seed = 7, .stage_index = 2}};

TEST_F(Menus, TheRunnerMenuHasExactlyFourButtons) {
    const RunnerMenu menu(services);
    EXPECT_THAT(labels(menu.menu()), testing::ElementsAre("Play", "Leaderboard", "Return to Main Menu", "Quit Game"));
}

TEST_F(Menus, BackClosesTheLeaderboardBeforeItLeaves) {
    RunnerMenu menu(services);
    tap(menu, {Action::down});
    tap(menu, {Action::accept});
    EXPECT_TRUE(menu.board_open());
    tap(menu, {Action::back});
    EXPECT_FALSE(menu.board_open());
    EXPECT_TRUE(routes.empty());
    tap(menu, {Action::back});
    EXPECT_EQ(routes.at(0).place, Place::hub);
}

TEST_F(Menus, GameOverAsksForANameAndThenRetriesWithTheShortIntro) {
    RunnerScene scene(services, {.seed = 1});
    play_to_game_over(scene);
    EXPECT_THAT(labels(scene.game_over()->menu()), testing::ElementsAre("Retry", "Show Me", "Copy Seed", "Menu"));
    scene.handle(platform::Typed{"Зайка"});
    tap(scene, {Action::accept});
    EXPECT_EQ(state.leaderboard().entries().at(0).name, "Зайка");
    EXPECT_TRUE(routes.empty());
    tap(scene, {Action::accept});
    EXPECT_EQ(routes.at(0).intro, runner::IntroMode::brief);
    EXPECT_FALSE(routes.at(0).outing);
}

TEST_F(Menus, GameOverAndItsButtonsAreCentredInAnyPicture) {
    RunnerScene scene(services, {.seed = 1});
    play_to_game_over(scene);
    play_for(scene, 1);
    EXPECT_TRUE(scene.symmetric()) << "or clicks would miss the buttons";
    const std::vector<ui::Button>& buttons = scene.game_over()->menu().buttons();
    EXPECT_FLOAT_EQ(buttons.front().place.x + buttons.back().place.right(), ui::stage.width);
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    for (const ui::vec2 pixels : {ui::vec2(800, 600), {1440, 1000}, {5120, 1440}}) {
        gfx::DrawList list(glyphs);
        std::vector<ui::Placement> notes;
        scene.draw_interface(ui::Canvas(list, ui::Grid(pixels), {}).noting(notes));
        const ui::Placement& sheet = notes.front();
        EXPECT_NEAR(sheet.place.centre().x, sheet.screen.centre().x, 0.01);
        EXPECT_LT(sheet.place.x, buttons.front().place.x);
        EXPECT_GT(sheet.place.right(), buttons.back().place.right());
    }
}

TEST_F(Menus, ATypedNameIsKeptHoweverGameOverIsLeft) {
    RunnerScene backed_out(services, {.seed = 1});
    play_to_game_over(backed_out);
    backed_out.handle(platform::Typed{"Ada"});
    tap(backed_out, {Action::pause, Action::back});
    EXPECT_EQ(routes.at(0).place, Place::runner_menu);

    RunnerScene closed(services, {.seed = 2});
    play_to_game_over(closed);
    closed.handle(platform::Typed{"Bea"});
    closed.close();
    const auto named = [](const char* name) { return testing::Field(&storage::LeaderboardEntry::name, name); };
    EXPECT_THAT(state.leaderboard().entries(), testing::UnorderedElementsAre(named("Ada"), named("Bea")));
}

TEST_F(Menus, ACatchInAFightOffersRetryBossWithTheFocus) {
    RunnerScene scene(services, at_second_boss);
    play_to_game_over(scene);
    EXPECT_THAT(labels(scene.game_over()->menu()),
                testing::ElementsAre("Retry Boss", "Retry", "Show Me", "Copy Seed", "Menu"));
    EXPECT_TRUE(scene.game_over()->naming());
    tap(scene, {Action::accept});
    tap(scene, {Action::accept});
    const RunnerScene retried(services, routes.at(0).outing.value());
    EXPECT_EQ(retried.run().phase(), runner::Phase::boss);
    EXPECT_EQ(retried.run().stage().index, 2);
    EXPECT_TRUE(retried.replay().marks.empty());
}

TEST_F(Menus, PlainRetryAfterACatchInAFightStartsFromNothing) {
    RunnerScene scene(services, at_second_boss);
    play_to_game_over(scene);
    tap(scene, {Action::accept});
    choose(scene, scene.game_over()->menu(), "Retry");
    EXPECT_EQ(routes.at(0).place, Place::runner_game);
    EXPECT_EQ(routes[0].intro, runner::IntroMode::brief);
    EXPECT_FALSE(routes[0].outing);
}

TEST_F(Menus, RetryingABossThatWasReachedWithHelpIsUnrankedToo) {
    RunnerScene scene(services, Outing({at_second_boss, {runner::Mark::autopilot}}));
    play_to_game_over(scene);
    tap(scene, {Action::accept});
    EXPECT_TRUE(routes.at(0).outing.value().so_far.marks.has(runner::Mark::autopilot));
    EXPECT_TRUE(state.leaderboard().entries().empty());
}

TEST_F(Menus, GameOverSaysWhyTheBoardWasNotWritten) {
    const support::ScratchFolder folder;
    folder.write("leaderboard.json", R"({"meta":{"version":99},"entries":[]})");
    state = storage::GameState(folder.path());
    RunnerScene scene(services, {.seed = 1});
    play_to_game_over(scene);
    EXPECT_FALSE(scene.game_over()->naming());
    EXPECT_THAT(scene.game_over()->notices(), testing::Contains(testing::HasSubstr("leaderboard.json")));
}

}  // namespace
}  // namespace scenes
