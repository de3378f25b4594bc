// Packs that are edited while the game plays.
#include "game/packs/modder.hpp"

namespace game {
namespace {

using testing::HasSubstr;
using testing::Not;
using Reloading = Modder;

std::string first_hazard_of(const runner::Replay& replay) {
    const auto& items = replay.setup.track.layout->def().items;
    return std::ranges::find(items, runner::ItemKind::hazard, &runner::TrackItem::kind)->id;
}

TEST_F(Reloading, AChunkIsPlayedAgainWithinASecondOfItsEdit) {
    start_with(chunk_record("laser_grid/high"), {.trial = {.chunk = "mine"}});
    EXPECT_TRUE(running().replay().marks.has(runner::Mark::practice));
    wait(2);
    edit("mine/a.json", chunk_record("pr_backlog_low"));
    EXPECT_THAT(first_hazard_of(running().replay()), HasSubstr("pr_backlog_low"));
    EXPECT_LT(running().run().tick(), core::ticks_per_second);
}

TEST_F(Reloading, AFaultLeavesTheLastGoodRulesAndShowsUntilItIsMended) {
    start_with(chunk_record("laser_grid/high", 2));
    edit("mine/a.json", chunk_record("laser_grid/high", 7));
    wait(2 * present::PackBanner::open_seconds);
    EXPECT_EQ(tier_of_mine(), 2);
    EXPECT_THAT(screen(), HasSubstr("mine/a.json: /tier: found 7"));

    edit("mine/a.json", chunk_record("laser_grid/high", 3));
    EXPECT_EQ(tier_of_mine(), 3);
    EXPECT_THAT(screen(), Not(HasSubstr("/tier")));
}

TEST_F(Reloading, SwapFilesAndASaveInStepsDisturbNothing) {
    start_with(chunk_record("laser_grid/high"), {.trial = {.chunk = "mine"}});
    edit("mine/.a.json.swp", "junk");
    edit("mine/a.json~", "junk");
    edit("mine/a.json", chunk_record("laser_grid/high"));
    EXPECT_GT(running().run().tick(), 2 * core::ticks_per_second);

    // A little more at every frame, for longer than a look takes to come round.
    const std::string text = chunk_record("laser_grid/high", 2);
    for (std::size_t length = 0; length <= text.size(); ++length) {
        folder.write("data/packs/mine/a.json", text.substr(0, length));
        wait(core::tick_seconds);
        ASSERT_THAT(listed().faults, testing::IsEmpty());
    }
    wait(1);
    EXPECT_EQ(tier_of_mine(), 2);
}

TEST_F(Reloading, WaitsForARunThatCountsAndIsThereForTheRetry) {
    start_with(chunk_record("laser_grid/high"), {.scene = tools::StartScene::runner});
    edit("mine/a.json", chunk_record("laser_grid/high", 4));
    EXPECT_THAT(screen(), HasSubstr("A pack has changed"));
    while (!running().game_over()) {
        wait(1);
    }
    EXPECT_EQ(tier_of_mine(), 1);
    session->game().go(present::new_run(runner::Mode::classic, 1, runner::IntroMode::none));
    wait(0.5);
    EXPECT_EQ(tier_of_mine(), 4);
    EXPECT_EQ(running().run().state(), runner::State::running);
}

TEST_F(Reloading, ARegionCarriesOnAtTheSameSpotUntilItsRecordGoes) {
    const auto yard = [](std::string_view name) {
        return fmt::format(R"({{"type": "region", "id": "yard", "name": "{}", "size": 120, "start": "door",
                              "spots": [{{"id": "door", "at": [0, 20]}}]}})",
                           name);
    };
    start_with(yard("Yard"), {.scene = tools::StartScene::region, .region = "yard"});
    for (int tick = 0; tick < 60; ++tick) {
        session->advance({.held = {.move = {0, 1}}}, core::tick_seconds, picture);
    }
    wait(1);
    const region::vec2 spot = session->state().progress().visits.at("yard").at;
    ASSERT_GT(glm::distance(spot, region::vec2(0, 20)), 1);
    edit("mine/a.json", yard("Garden"));
    EXPECT_EQ(session->rules().content.regions.at("yard").name, "Garden");
    EXPECT_EQ(place(), present::Place::region);
    EXPECT_LT(glm::distance(session->state().progress().visits.at("yard").at, spot), 0.05f);

    edit("mine/a.json", chunk_record("laser_grid/high"));
    EXPECT_EQ(place(), present::Place::packs);
    EXPECT_THAT(screen(), HasSubstr(R"(no region "yard")"));
}

TEST_F(Reloading, TheHubKeepsItsPanelOpen) {
    start_with(chunk_record("laser_grid/high"));
    session->game().router().scene().return_to({.panel = "Settings", .tab = 1});
    edit("mine/a.json", chunk_record("laser_grid/high", 2));
    EXPECT_EQ(tier_of_mine(), 2);
    EXPECT_THAT(screen(), HasSubstr("Master volume"));
}

TEST_F(Reloading, ThePagePlaysAChunkOfAPackThatIsOffAndIsComeBackTo) {
    folder.write("data/packs/a.json", chunk_record("laser_grid/high"));
    start();
    open_packs();
    press(input::Action::page_on);
    press(input::Action::accept);
    EXPECT_THAT(first_hazard_of(running().replay()), HasSubstr("laser_grid/high"));
    session->game().go({.place = present::Place::runner_menu});
    wait(0.5);
    EXPECT_THAT(screen(), HasSubstr("Classic chunk"));
}

TEST_F(Reloading, AnUnfairChunkIsSaidToBe) {
    start_with(R"({"type": "chunk", "id": "mine", "tier": 1, "rows": [{"at": 0, "hazards": [
        {"hazard": "comment_flood", "lane": 0}, {"hazard": "comment_flood", "lane": 1}]},
        {"at": 0.1, "hazards": [{"hazard": "laser_grid/high"}]}, {"at": 0.2, "hazards": [{"hazard": "pr_backlog_low"}]}]})",
               {.trial = {.chunk = "mine"}});
    wait(1);
    EXPECT_THAT(screen(), HasSubstr("unfair"));
    edit("mine/a.json", chunk_record("laser_grid/high"));
    wait(1);
    EXPECT_THAT(screen(), Not(HasSubstr("unfair")));
}

}  // namespace
}  // namespace game
