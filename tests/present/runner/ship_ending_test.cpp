// How a run of Ship It ends, shipped or caught, and the ways on from there.
#include <sstream>

#include "present/runner/ending/release_notes.hpp"
#include "present/runner/replay/replay_scene.hpp"
#include "present/runner/replay/show_me_scene.hpp"
#include "present/runner/ship_screens.hpp"
#include "system/files/read_pack.hpp"

namespace present {
namespace {

TEST_F(ShipScreens, FitThroughTheCelebrationTheNotesTheCreditsAndTheResults) {
    content = support::shipped_content();
    RunnerScene scene(services, at_boss_of(5, 1, 98'765'432));
    play_until(scene, by_hand_until(scene, [&] { return scene.run().released(); }));
    inspect_until(scene, [&] { return scene.ending().has_value(); });
    play_for(scene, 3);
    inspect(scene);
    tap(scene, {input::Action::accept});
    inspect_until(scene, [&] { return scene.game_over().has_value(); });
    for (int button = 0; button < 3; ++button) {
        settle_and_inspect(scene);
        tap(scene, {input::Action::next});
    }
    expect_clean({"v1.0 SHIPPED", "tag: v1.0", "There is no higher grade", "Hoppy", "THANKS FOR PLAYING", "GRADE S",
                  "Next Severity", "Run On", "Again"});
}

TEST_F(ShipScreens, AReleaseOffersTheSeverityThatItOpenedAndSaysWhatThatAdds) {
    RunnerScene scene(services, short_run(1));
    play_to_results(scene);
    ASSERT_TRUE(scene.game_over());
    EXPECT_THAT(labels(scene.game_over()->menu()),
                testing::ElementsAre("Next Severity", "Run On", "Again", "Share", "Rename", "Menu"));
    const auto added = std::ranges::find(ship.catalog.debts, 2, &runner::ModifierDef::severity);
    EXPECT_THAT(texts(scene), testing::Contains(testing::HasSubstr(added->story)));
    tap(scene, {input::Action::accept});
    choose(scene, scene.game_over()->menu(), "Again");
    EXPECT_EQ(routes.at(0).kind, (RunKind{runner::Mode::ship, 2}));
    EXPECT_EQ(routes.at(1).kind, (RunKind{runner::Mode::ship, 1}));
}

TEST_F(ShipScreens, TheAutopilotsReleaseOpensNoSeverityAndRunsOnFromAFork) {
    services.autopilot = referee::Skill::expert;
    RunnerScene scene(services, short_run(1));
    play_to_results(scene);
    ASSERT_TRUE(scene.game_over());
    EXPECT_THAT(labels(scene.game_over()->menu()), testing::ElementsAre("Run On", "Again", "Share", "Menu"));
    tap(scene, {input::Action::accept});
    const RunnerScene onward(services, *routes.at(0).request);
    EXPECT_TRUE(onward.run().ship()->fork);
    EXPECT_EQ(onward.run().score().points(), scene.run().score().points());
}

TEST_F(ShipScreens, TheViewerPlaysARunThatShippedToItsCelebration) {
    runner::Replay shipped;
    {
        RunnerScene scene(services, short_run(2));
        play_until(scene, by_hand_until(scene, [&] { return scene.ending().has_value(); }));
        shipped = scene.replay();
    }
    ReplayScene viewer(services, shipped, Place::hub);
    inspect_until(viewer, [&] { return viewer.player().done(); });
    EXPECT_TRUE(viewer.player().playhead().run.released());
    expect_clean({"STAGE 1/1", "v1.0 SHIPPED"});
}

TEST_F(ShipScreens, ACatchInAFightIsRetriedAndShownUnderTheRunsOwnRules) {
    RunnerScene scene(services, ship_run({.seed = 1, .at_boss = true, .route = {.severity = 3}}));
    play_to_game_over(scene);
    play_for(scene, 1);
    for (const char* label : {"Retry Boss", "Retry", "Show Me"}) {
        choose(scene, scene.game_over()->menu(), label);
    }
    const RunnerScene retried(services, *routes.at(0).request);
    EXPECT_EQ(&retried.run().rules(), &ship);
    EXPECT_EQ(retried.run().ship()->route.severity(), 3);
    EXPECT_TRUE(retried.run().encounter());
    EXPECT_EQ(routes.at(1).kind, (RunKind{runner::Mode::ship, 3}));

    ShowMeScene show(services, *routes.at(2).request);
    play_until(show, [&] { return show.act() == ShowMeScene::Act::way_through; });
    play_until(show, [&] { return show.act() == ShowMeScene::Act::offer; });
    play_for(show, 1);
    choose(show, show.menu(), "Practise It");
    const RunnerScene practice(services, *routes.at(3).request);
    EXPECT_EQ(&practice.run().rules(), &ship);
    EXPECT_FALSE(practice.run().caught());
}

TEST_F(ShipScreens, TheNextGradeIsAsFarOffAsTheTuningPutsIt) {
    ship.tuning.grade_scores = {1000, 2000, 5000, 9000};
    EXPECT_EQ(next_grade_line(ship.tuning, {.score = 400, .grade = runner::Grade::d}), "600 more for a C");
    EXPECT_EQ(next_grade_line(ship.tuning, {.score = 2000, .grade = runner::Grade::b}), "3,000 more for an A");
}

TEST_F(ShipScreens, TheCreditsNameOnlyTheLibrariesAndFontsThatTheNoticesDo) {
    const std::string notices =
        files::read_named(files::shipped_folder().parent_path().parent_path() / "THIRD-PARTY.md").text;
    runner::Events events;
    const Credits credits(runner::Run(ship, {.seed = 1}, events));
    std::string heading;
    int checked = 0;
    for (const CreditLine& line : credits.lines()) {
        heading = line.kind == CreditLine::Kind::heading ? line.text : heading;
        if (line.kind != CreditLine::Kind::name || (heading != "// Set in" && heading != "// Built with")) {
            continue;
        }
        std::istringstream names(line.text);
        for (std::string name; std::getline(names >> std::ws, name, ','); ++checked) {
            EXPECT_THAT(notices, testing::HasSubstr(name));
        }
    }
    EXPECT_GE(checked, 10);
}

}  // namespace
}  // namespace present
