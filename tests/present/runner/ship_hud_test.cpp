// Ship It's HUD, tips and pause menu: that they fit every screen, and that what they say is so.
#include "present/art/icons.hpp"
#include "present/runner/hud/ship/fork_cards.hpp"
#include "present/runner/hud/ship/modifiers.hpp"
#include "present/runner/hud/ship/notices.hpp"
#include "present/runner/hud/ship/stakes.hpp"
#include "present/runner/ship/doors.hpp"
#include "present/runner/ship_screens.hpp"
#include "sim/runner/rulebook/place.hpp"
#include "system/files/read_pack.hpp"

#include <nlohmann/json.hpp>

namespace present {
namespace {

using testing::Contains;

TEST_F(ShipScreens, FitThroughAStageWithItsTipsGatesAndSetPiece) {
    content = support::shipped_content();
    state.change_settings({.comfort = {.dodge_hints = true}});
    RunnerScene scene(services, ship_run({.seed = 1}));
    inspect_until(scene, by_hand_until(scene, [&] { return scene.run().elapsed() > core::to_ticks(55); }));
    expect_clean({"STAGE 1 OF 5", "STAGE 1/5", "PUSH", "PASS ×2", "Merge", "Follow the trail to collect commits."});
}

TEST_F(ShipScreens, FitThroughAFightAForkAndAPauseWithEveryDebtOfTheLastSeverity) {
    content = support::shipped_content();
    RunnerScene scene(services, at_boss_of(4, runner::max_severity, 98'765'432));
    inspect_until(scene, by_hand_until(scene, [&] { return scene.run().stage().index == 5; }));
    tap(scene, {input::Action::pause});
    play_for(scene, 1);
    // How many pages there are depends on the display.
    for (const Display& display : displays()) {
        live_grid = display.grid;
        for (int page = 0; page < 6; ++page) {
            scene.update(0);
            inspect_on(display, scene);
            tap(scene, {input::Action::page_on});
        }
    }
    expect_clean({"Aim for the weak point", "CHOOSE A DOOR", "PERKS AND DEBTS", "MISSIONS", "Severity 5"});
    EXPECT_FALSE(seen.contains("STAGE 4 CLEAR"));
    ASSERT_EQ(modifiers_held(scene.run()).size(), 4 + 2 * 4);
    for (const HeldModifier held : modifiers_held(scene.run())) {
        EXPECT_THAT(seen, Contains(held.def->story));
    }
}

TEST_F(ShipScreens, FitThroughAPursuitAndGameOver) {
    content = support::shipped_content();
    RunnerScene scene(services, at_boss_of(4, 1, 98'765'432));
    inspect_until(scene, [&] { return scene.game_over().has_value(); });
    settle_and_inspect(scene);
    expect_clean({"One more hit ends it", "Retry Boss", "Commits pushed", "Commits lost", scene.run().place().name});
}

TEST_F(ShipScreens, EveryDoorIsToldInFullAndAboveTheMiddleOfEveryScreen) {
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        runner::Events events;
        const runner::Checkpoint at_fork{.seed = seed, .route = {ship, seed, 1, {}}, .released = true};
        runner::Run run(ship, {.checkpoint = at_fork}, events);
        while (run.stage().phase_clock < core::ticks_per_second) {
            events.clear();
            run.step({}, events);
        }
        for (const Display& display : displays()) {
            gfx::DrawList list(glyphs);
            std::vector<ui::Placement> notes;
            draw_fork_cards(ui::Canvas(list, display.grid, display.device).recording_to(notes), Playhead(run));
            std::string said;
            for (std::size_t index = 0; index < notes.size(); ++index) {
                said += notes[index].text;
                EXPECT_EQ(notes[index].text.empty() ? "" : layout_fault(notes, index), "") << display.name;
                EXPECT_LT(notes[index].place.bottom(), 0.42f * display.grid.bounds().height) << display.name;
            }
            for (const runner::Door& door : run.ship()->fork->doors) {
                EXPECT_THAT(said, testing::HasSubstr(place_behind(ship.catalog, door).name)) << display.name;
                for (const HeldModifier behind : modifiers_behind(ship.catalog, door)) {
                    EXPECT_THAT(said, testing::HasSubstr(behind.def->name + behind.def->story)) << display.name;
                }
            }
        }
    }
}

TEST_F(ShipScreens, AGateGivesWhatItsOfferSaidWhateverThePerksAndDebts) {
    // As debts of the first severity, they are held from the start.
    runner::ModifierDef costly{.id = "costly", .severity = 1};
    costly.traits.add(runner::Trait::push_loss, 0.2);
    costly.effects = {{runner::Trigger::gate_passed, 2, runner::Outcome::multiplier, 1},
                      {runner::Trigger::gate_passed, 1, runner::Outcome::interest, -0.1}};
    ship.catalog.debts.push_back(costly);
    runner::Events events;
    runner::Run run(ship, {.seed = 1}, events);
    referee::Autopilot pilot(ship.tuning, referee::Skill::human, 1);
    int pushes = 0;
    int passes = 0;
    while (run.state() == runner::State::running) {
        const int worth = push_worth(run);
        const std::optional<GateOffer> offer = next_gate_offer(run);
        const int carried = run.ship()->branch.unpushed();
        events.clear();
        run.step(pilot.decide(referee::look_at(run)), events);
        // The offer cannot know of a commit that comes on the gate's own tick.
        const auto is_commit = [](const auto& event) { return std::holds_alternative<runner::CommitCollected>(event); };
        if (!offer || carried == 0 || std::ranges::any_of(events, is_commit)) {
            continue;
        }
        for (const runner::Event& event : events) {
            if (const auto* push = std::get_if<runner::Pushed>(&event)) {
                ++pushes;
                EXPECT_EQ(push->points, worth);
            } else if (std::holds_alternative<runner::GatePassed>(event)) {
                ++passes;
                EXPECT_EQ(run.ship()->branch.multiplier(), offer->if_passed.multiplier());
                EXPECT_EQ(run.ship()->branch.unpushed(), offer->if_passed.unpushed());
            }
        }
    }
    EXPECT_GE(pushes, 1);
    EXPECT_GE(passes, 2);
}

TEST_F(ShipScreens, ASetPieceIsNamedAndExplainedTwoSecondsBeforeItStarts) {
    services.autopilot = referee::Skill::expert;
    RunnerScene scene(services, ship_run({.seed = 1}));
    const std::optional<runner::Zone>& zone = scene.run().track().set_piece;
    play_until(scene, [&] { return zone && -zone->near_z < 2 * scene.run().pace().speed(); });
    EXPECT_EQ(scene.run().ship()->set_piece, nullptr);
    EXPECT_GT(set_piece_banner_presence(scene.run()), 0.99f);
    EXPECT_THAT(texts(scene), testing::IsSupersetOf({zone->piece->name, zone->piece->story}));
}

TEST_F(ShipScreens, EachTipIsShownUntilItHasBeenReadAndNeverInALaterRun) {
    const auto tips_of_a_run = [&] {
        std::set<std::string> shown;
        RunnerScene scene(services, ship_run({.seed = 1}));
        play_until(scene, by_hand_until(scene, [&] {
                       if (scene.tips()->tip()) {
                           shown.insert(scene.tips()->tip()->id);
                       }
                       return scene.run().stage().index == 2;
                   }));
        scene.close();
        return shown;
    };
    const std::initializer_list<std::string> basics{"tip/commits", "tip/whole_trail", "tip/gate",   "tip/multiplier",
                                                    "tip/spill",   "tip/aim",         "tip/return", "tip/fork"};
    EXPECT_THAT(tips_of_a_run(), testing::IsSupersetOf(basics));
    const std::set<std::string> second = tips_of_a_run();
    for (const std::string& id : basics) {
        EXPECT_TRUE(state.has_learnt(id)) << id;
        EXPECT_FALSE(second.contains(id)) << id;
    }
}

TEST_F(ShipScreens, TheAutopilotIsTaughtNothing) {
    services.autopilot = referee::Skill::expert;
    RunnerScene scene(services, ship_run({.seed = 1}));
    play_until(scene, [&] { return scene.tips()->tip() || scene.run().elapsed() > core::to_ticks(8); });
    scene.close();
    EXPECT_FALSE(scene.tips()->tip());
    EXPECT_FALSE(state.has_learnt("tip/commits"));
}

TEST_F(ShipScreens, EveryOtherTipFallsDueSomewhereInTwoWholeRuns) {
    std::set<std::string> due;
    for (const std::uint64_t seed : {1, 2}) {
        runner::Events events;
        runner::Run run(ship, {.seed = seed}, events);
        referee::Autopilot pilot(ship.tuning, referee::Skill::human, seed);
        while (run.state() != runner::State::finished) {
            events.clear();
            run.step(pilot.decide(referee::look_at(run)), events);
            for (const Tip& tip : run.tick() % 10 == 0 ? tips_due(run) : std::vector<Tip>()) {
                due.insert(tip.id);
            }
        }
    }
    EXPECT_THAT(due, testing::IsSupersetOf({"tip/ramp", "tip/high_road", "tip/gap", "tip/moving_deck", "tip/near_miss",
                                            "tip/hazard/bulkhead", "tip/flood", "tip/lock"}));
}

TEST_F(ShipScreens, EachPerkAndDebtHasAnIconOfItsOwnAndTheSchemasOfferNoOtherNames) {
    std::set<const art::Icon*> icons;
    for (const auto* modifiers : {&ship.catalog.perks, &ship.catalog.debts}) {
        for (const runner::ModifierDef& modifier : *modifiers) {
            EXPECT_TRUE(icons.insert(&art::icon_named(modifier.look.model)).second) << modifier.id;
        }
    }
    for (const char* file : {"perk.schema.json", "debt.schema.json"}) {
        const auto schema =
            nlohmann::json::parse(files::read_named(files::shipped_folder().parent_path() / "schemas" / file).text);
        for (const std::string icon : schema["properties"]["look"]["properties"]["model"].at("enum")) {
            EXPECT_EQ(&art::icon_named(icon) == &art::icon_named(""), icon == "star") << icon;
        }
    }
}

}  // namespace
}  // namespace present
