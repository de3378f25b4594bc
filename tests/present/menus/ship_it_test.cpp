// Ship It's way through the hub, its own menu and its links.
#include "data/replays/links.hpp"
#include "present/common/notices.hpp"
#include "present/menus/any_screen.hpp"
#include "present/menus/hub_scene.hpp"
#include "present/menus/logbook/codex_entries.hpp"
#include "present/menus/runner_menu.hpp"

namespace present {
namespace {

using runner::Mode;

class ShipItMenus : public OnAnyScreen {
protected:
    ShipItMenus() {
        flowing.rulesets = runner::Rulesets(rules, {}, &support::ship_rules());
        state.add_to_career({.met = {"tutorial"}});
    }

    void ship_at(int severity) { state.add_to_career({.bests = {{saves::figure::severity, severity}}}); }
    const runner::Replay& last_opening() const { return routes.back().request.value().so_far; }
};

TEST_F(ShipItMenus, ItsCardIsFirstAndIsLeftOutWithoutItsRules) {
    EXPECT_THAT(labels(HubScene(services).menu()), testing::Not(testing::Contains("Ship It")));
    HubScene hub(flowing);
    EXPECT_EQ(labels(hub.menu()).at(0), "Ship It");
    EXPECT_EQ(labels(hub.menu()).at(1), "Classic");
    touch_on(hub, "Ship It");
    EXPECT_EQ(routes.at(0).place, Place::runner_game);
    EXPECT_EQ(routes[0].kind, (RunKind{Mode::ship, 1}));
    ship_at(1);
    HubScene later(flowing);
    touch_on(later, "Ship It");
    EXPECT_EQ(routes.at(1).place, Place::runner_menu);
    EXPECT_EQ(routes[1].kind, (RunKind{Mode::ship, 2}));
}

TEST_F(ShipItMenus, ALockedSeveritySaysWhatItAddsAndHowToUnlockItAndDoesNotPlay) {
    ship_at(1);
    RunnerMenu menu(flowing, Place::hub, {Mode::ship, 5});
    menu.update(1);
    touch_on(menu, "3");
    const auto debt = std::ranges::find(support::ship_rules().catalog.debts, 3, &runner::ModifierDef::severity);
    EXPECT_THAT(words(menu), testing::IsSupersetOf({debt->name, std::string("Ship severity 2 to unlock")}));
    touch_on(menu, "Play");
    EXPECT_THAT(routes, testing::IsEmpty());
    tap(menu, {input::Action::left});
    touch_on(menu, "Play");
    EXPECT_EQ(routes.at(0).kind, (RunKind{Mode::ship, 2}));
}

TEST_F(ShipItMenus, EachModesMenuTurnsOnlyToItsOwnBoards) {
    const runner::RulesetId& ship = support::ship_rules().ruleset;
    ship_at(1);
    state.submit({.score = 1});
    state.submit({.score = 2}, {}, {ship, 4});
    RunnerMenu classic(flowing, Place::replay);
    tap(classic, {input::Action::left});
    EXPECT_EQ(classic.board_id().ruleset.mode(), Mode::classic);
    RunnerMenu menu(flowing, Place::replay, {Mode::ship, 1});
    for (const int severity : {2, 4, 1}) {
        tap(menu, {input::Action::right});
        EXPECT_EQ(menu.board_id(), saves::BoardId(ship, severity));
    }
}

TEST_F(ShipItMenus, TheDailyRunIsAtTheFirstSeverityAndASeedAndPracticeAreAtTheOnePicked) {
    ship_at(2);
    RunnerMenu menu(flowing, Place::hub, {Mode::ship, 3});
    choose(menu, menu.menu(), "Daily, Seed, Practice");
    tap(menu, {input::Action::accept});
    EXPECT_EQ(kind_of(last_opening()), (RunKind{Mode::ship, 1}));
    EXPECT_EQ(last_opening().day, flowing.today());
    tap(menu, {input::Action::page_on});
    tap(menu, {input::Action::accept});
    EXPECT_EQ(kind_of(last_opening()), (RunKind{Mode::ship, 3}));
    EXPECT_TRUE(last_opening().marks.empty());

    tap(menu, {input::Action::page_on});
    const runner::Catalog& catalog = support::ship_rules().catalog;
    std::set<std::pair<int, int>> drills;
    for (std::size_t row = 0; row < catalog.set_pieces.size() + catalog.bosses.size(); ++row) {
        tap(menu, {input::Action::accept});
        runner::Replay unmarked = last_opening();
        EXPECT_TRUE(std::exchange(unmarked.marks, {}).has(runner::Mark::practice));
        EXPECT_TRUE(race(unmarked).request->so_far.marks.has(runner::Mark::practice));
        EXPECT_TRUE(landing(unmarked).request->so_far.marks.has(runner::Mark::practice));
        drills.emplace(unmarked.setup.route.set_piece, unmarked.setup.route.boss);
        tap(menu, {input::Action::down});
    }
    EXPECT_EQ(drills.size(), catalog.set_pieces.size() + catalog.bosses.size());
}

TEST_F(ShipItMenus, ALinkKeepsItsModeAndSeverityOrIsRefused) {
    const auto opened = [&](const std::string& link) { return kind_of(replays::open_link(link, flowing.rulesets)); };
    EXPECT_EQ(replays::seed_link(7, Mode::ship, 4), "#seed=7&mode=ship&severity=4");
    EXPECT_EQ(opened("#seed=7&mode=ship&severity=4"), (RunKind{Mode::ship, 4}));
    EXPECT_EQ(opened(replays::daily_link("2026-12-26", Mode::ship) + "&severity=4"), (RunKind{Mode::ship, 1}));
    EXPECT_EQ(opened("#seed=7&severity=4"), RunKind());
    for (const char* faulty : {"#seed=7&mode=shi", "#seed=7&mode=ship&severity=6", "#seed=7&mode=ship&severity="}) {
        EXPECT_THROW(opened(faulty), core::InputError) << faulty;
    }
    EXPECT_THROW(replays::open_link("#seed=7&mode=ship", rules), core::InputError);
}

TEST_F(ShipItMenus, TheHubAndTheMenuHoldOnAnyScreen) {
    ship_at(2);
    state.submit({.name = "Ada", .score = 1'234'567, .shipped = true}, {}, {support::ship_rules().ruleset, 3});
    for (const char* id : {"a", "b", "c"}) {
        HubScene hub(flowing);
        inspect(hub);
        content.regions[id] = {.id = id, .name = "The Dunes"};
    }
    RunnerMenu menu(flowing, Place::hub, {Mode::ship, 1});
    for (int severity = 1; severity <= runner::max_severity; ++severity) {
        menu.update(1);
        inspect(menu);
        tap(menu, {input::Action::right});
    }
    touch_on(menu, "Leaderboard");
    inspect(menu);
    expect_clean({"Commit, push, release", "Ship severity 4 to unlock", "Ship It, severity 3", "1,234,567"});
    EXPECT_THAT(cut_short, testing::IsEmpty());
}

TEST_F(ShipItMenus, ItsPagesAndLandingCardsHoldOnAnyScreen) {
    RunnerScene scene(flowing, RunRequest(opening_of({Mode::ship, 2}, {.seed = 1})));
    play_to_game_over(scene);
    runner::Replay marked = scene.replay();
    marked.marks = {runner::Mark::assisted};
    for (const runner::Replay& linked : {marked, daily_run("2020-01-01", Mode::ship).request->so_far}) {
        HubScene hub(flowing, landing(linked));
        inspect(hub);
    }
    HubScene replays(flowing, {.from = Place::replay});
    replays.update(1);
    inspect(replays);

    RunnerMenu menu(flowing, Place::hub, {Mode::ship, 1});
    choose(menu, menu.menu(), "Daily, Seed, Practice");
    HubScene hub(flowing);
    choose(hub, hub.menu(), "Logbook");
    for (const auto& [panel, tabs] : {std::pair<Scene*, int>(&menu, 3), {&hub, 5}}) {
        for (int tab = 0; tab < tabs; ++tab) {
            panel->update(1);
            inspect(*panel);
            tap(*panel, {input::Action::page_on});
        }
    }
    expect_clean({"Verified", "Ship It, severity 2", "SHIP IT DAILY", "A SEED AT SEVERITY 1", "Commits pushed"});
    EXPECT_THAT(cut_short, testing::IsEmpty());
}

TEST_F(ShipItMenus, TheCodexHasEachThingOfBothModesOnce) {
    std::multiset<std::string> ids;
    std::ranges::transform(codex_entries(flowing.rulesets), std::inserter(ids, ids.end()), &CodexEntry::id);
    for (const char* id : {"hazard/bug_swarm", "hazard/bulkhead", "boss/deadline", "boss/legacy_monolith",
                           "set_piece/grind", "perk/stash", "debt/no_docs"}) {
        EXPECT_EQ(ids.count(id), 1) << id;
    }
}

}  // namespace
}  // namespace present
