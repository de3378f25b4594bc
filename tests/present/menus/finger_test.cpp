// The menus on an upright phone, by taps alone: going places, sharing, and arriving by a link.
#include "data/replays/links.hpp"
#include "present/common/packs.hpp"
#include "present/menus/any_screen.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/menus/runner_menu.hpp"

namespace present {
namespace {

class ByFinger : public OnAnyScreen {
protected:
    ByFinger() {
        flowing.in_browser = true;
        listeners.on<Shared>([this](const Shared& link) { links.push_back(link.fragment); });
        listeners.on<Download>([this](const Download& wanted) { files.push_back(wanted.file); });
        listeners.on<FileWanted>([this](const auto&) { ++pickers; });
    }

    void touch_all(Scene& scene, std::initializer_list<std::string_view> labels_in_turn) {
        for (const std::string_view label : labels_in_turn) {
            touch_on(scene, label);
        }
    }

    std::vector<std::string> links;
    std::vector<core::NamedText> files;
    int pickers = 0;
};

TEST_F(ByFinger, OneTapOnTheHubStartsTheTutorialOrARun) {
    HubScene hub(flowing);
    touch_on(hub, "Classic");
    state.add_to_career({.met = {"tutorial"}});
    touch_on(hub, "Classic");
    EXPECT_EQ(routes.at(0).place, Place::tutorial);
    EXPECT_EQ(routes.at(1).place, Place::runner_game);
    EXPECT_THAT(labels(hub.menu()), testing::Not(testing::Contains("Quit Game")));
}

TEST_F(ByFinger, TheHubReachesEveryRegionOfALargePack) {
    for (const char* id : {"a", "b", "c", "d", "e", "f"}) {
        content.regions[id] = {.id = id, .name = id};
    }
    HubScene hub(flowing);
    touch_all(hub, {"The Meadow", "More Regions", "a", "f"});
    using testing::Field;
    EXPECT_THAT(routes, testing::ElementsAre(Field(&Route::region, "meadow"), Field(&Route::region, "a"),
                                             Field(&Route::region, "f")));
}

TEST_F(ByFinger, ARunIsSharedUnderItsNewNameAndItsLinkLandsOnItsVerifiedScore) {
    RunnerScene scene(flowing, {.seed = 1});
    play_to_game_over(scene);
    play_for(scene, 1);
    touch_on(scene, "Rename");
    scene.handle(input::Typed{"Ada", true});
    touch_on(scene, "Share");

    HubScene hub(flowing, landing(replays::open_link(links.at(0), flowing.rulesets)));
    const std::string score = std::to_string(state.leaderboard().entries().at(0).score);
    EXPECT_THAT(words(hub), testing::IsSupersetOf({std::string("Ada"), std::string("Verified"), score}));
    touch_all(hub, {"Watch", "Race its ghost", "Main Menu"});
    EXPECT_EQ(routes.at(0).place, Place::replay);
    EXPECT_EQ(routes.at(1).request->ghost->name, "Ada");
    EXPECT_THAT(words(hub), testing::Contains("Classic"));
}

TEST_F(ByFinger, ALandingCardVerifiesNoFalseClaim) {
    runner::Replay boast = caught_run();
    boast.claims.score += 1000;
    EXPECT_THAT(words(HubScene(flowing, landing(boast))), testing::Contains("Not verified"));
}

TEST_F(ByFinger, ADayAndASeedAreSharedAndPlayedFromTheirLinks) {
    HubScene hub(flowing);
    touch_all(hub, {"Daily Run", "Share"});
    tap(hub, {input::Action::page_on});
    hub.update(1);
    touch_on(hub, "Share");
    ASSERT_THAT(links, testing::ElementsAre("#daily=" + flowing.today(), "#seed=5"));
    for (const std::string& link : links) {
        HubScene linked(flowing, landing(replays::open_link(link, flowing.rulesets)));
        touch_on(linked, "Play");
    }
    EXPECT_EQ(routes.at(0).request->so_far.day, flowing.today());
    EXPECT_EQ(routes.at(1).request->so_far.setup.seed, 5);
}

TEST_F(ByFinger, AReplayIsWatchedRacedSharedAndDownloadedAndAnotherOpened) {
    const runner::Replay played = caught_run();
    HubScene hub(flowing);
    touch_all(hub, {"Replays", "Watch", "Race", "Share", "Download", "Open"});
    EXPECT_EQ(routes.at(0).place, Place::replay);
    EXPECT_TRUE(routes.at(1).request->ghost);
    EXPECT_EQ(replays::open_link(links.at(0), flowing.rulesets).claims, played.claims);
    EXPECT_EQ(replays::read_replay(files.at(0)).claims, played.claims);
    EXPECT_EQ(pickers, 1);
}

TEST_F(ByFinger, ABoardScrollsToItsLastRunWhichIsPickedAndThenRaced) {
    screen = ui::Grid({640, 360});
    caught_run();
    for (int rank = 1; rank < 10; ++rank) {
        state.submit({.run_id = std::to_string(rank), .name = "Ada", .score = 1'000'000});
    }
    RunnerMenu menu(flowing, Place::replay);
    menu.update(1);
    menu.handle(input::Drag{.from_x = 700, .from_y = 300, .x = 700, .y = -200, .last_y = 300});
    menu.update(1);
    touch_on(menu, "Hoppy");
    EXPECT_TRUE(routes.empty());
    touch_on(menu, "Race");
    EXPECT_EQ(routes.at(0).request->ghost->name, "Hoppy");
}

TEST_F(ByFinger, PracticeShowsARowAtTheFirstTapAndPlaysItAtTheSecond) {
    HubScene hub(flowing);
    touch_all(hub, {"Practice", "Stage 1"});
    EXPECT_TRUE(routes.empty());
    touch_on(hub, "Tap to play");
    EXPECT_EQ(routes.at(0).place, Place::runner_game);
}

TEST_F(ByFinger, ABrowsersSettingsMoveDataAndLeaveFramesToTheBrowser) {
    int openings = 0;
    listeners.on<PacksWanted>([&](const auto&) { ++openings; });
    HubScene hub(flowing);
    touch_on(hub, "Settings");
    EXPECT_THAT(words(hub), testing::Not(testing::Contains("Vertical sync")));
    touch_all(hub, {"Data", "Import or open a pack", "Export"});
    EXPECT_THAT(words(hub), testing::Not(testing::Contains("Packs")));
    const PackList packs;
    flowing.packs = &packs;
    touch_all(hub, {"Data", "Packs"});
    EXPECT_EQ(files.size(), 1);
    EXPECT_EQ(pickers, 1);
    EXPECT_EQ(openings, 1);
}

TEST_F(ByFinger, AnOptionChangesOnlyAtItsValueAndABindingCanBeCleared) {
    HubScene hub(flowing);
    touch_all(hub, {"Settings", "Text size"});
    EXPECT_EQ(state.settings(), saves::Settings{});
    touch_all(hub, {"Normal", "Controls", "A", "Clear"});
    EXPECT_NE(state.settings().text_size, saves::Settings{}.text_size);
    EXPECT_NE(state.settings().bindings, saves::Settings{}.bindings);
}

}  // namespace
}  // namespace present
