// Things, cards, races and travel, played through the scene as a player would.
#include "engine/input/gestures.hpp"
#include "present/region/hud/hud_layout.hpp"
#include "present/region/visiting.hpp"

namespace present {
namespace {

using input::Action;
using region::Use;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// The Meadow with no scripts but the test's, whose things stand north of a Hoppy who faces them.
class AmongThings : public Visiting {
protected:
    AmongThings() {
        content.scripts.clear();
        content.scripts["test"] = {.id = "test", .site = {start().id}};
        progress.visits["meadow"] = {.at = start().at, .hour = 12};
        content.regions["yonder"] = {.id = "yonder",
                                     .name = "Yonder",
                                     .size = 100,
                                     .start = "far_gate",
                                     .spots = {{.id = "far_gate", .name = "The Far Gate"}}};
    }

    const region::Spot& start() const {
        const region::RegionDef& meadow = content.regions.at("meadow");
        return *std::ranges::find(meadow.spots, meadow.start, &region::Spot::id);
    }

    region::ScriptDef& script() { return content.scripts.at("test"); }

    region::ThingDef& add(Use use, region::vec2 offset) {
        return script().things.emplace_back(region::ThingDef{.id = "thing" + std::to_string(script().things.size()),
                                                             .prop = region::Prop{.kind = region::PropKind::crate},
                                                             .home = {{start().id, offset}},
                                                             .use = use});
    }

    void press(input::Actions meanings) {
        tap(meanings);
        play(0.5);
    }

    void walk(float forward, double seconds) {
        scene->hold({.move = {.forward = forward}});
        play(seconds);
        scene->hold({});
        play(0.4);
    }

    void hold_a_phone() {
        grid = ui::Grid({360, 640});
        device = input::Device::touch;
    }

    /// As the game hands it out: the touch, and then its gestures, of which a tap on a hotspot is a press.
    void touch(input::Touch::Phase phase, ui::vec2 point) {
        drawn();
        const input::Touch raw{phase, 0, point.x, point.y};
        scene->handle(raw);
        for (const input::InputEvent& gesture : gestures.read(raw, 1.5f)) {
            const auto hotspot =
                std::ranges::find_if(hotspots, [&](const ui::Hotspot& it) { return ui::is_click(gesture, it.place); });
            scene->handle(hotspot == hotspots.end() ? gesture : input::Press{hotspot->actions, device});
        }
        scene->hold({});
    }

    void tap_at(ui::vec2 point) {
        touch(input::Touch::Phase::down, point);
        play(0.1);
        touch(input::Touch::Phase::up, point);
        play(0.8);
    }

    /// The lowest on the screen, since the map names a landmark above the list that does.
    ui::vec2 last_place_of(const std::string& text) {
        ui::vec2 place(0);
        for (const ui::Placement& note : drawn()) {
            place = note.text == text && note.place.centre().y > place.y ? note.place.centre() : place;
        }
        EXPECT_GT(place.y, 0) << text;
        return place;
    }

    region::vec2 here() const { return region::plan_of(region().hero().body().position); }

    input::Gestures gestures;
};

TEST_F(AmongThings, AFingerReadsASignGoesThroughADoorAndTravelsFromTheMap) {
    hold_a_phone();
    add(Use::read, {0, -1.2f}).text = "Mind the gap.";
    region::ThingDef& door = add(Use::door, {0, 6});
    door.to = "green";
    progress.landmarks = {"far_gate"};
    arrive();
    play(0.5);

    tap_at(place_of("Read"));
    EXPECT_THAT(texts(), Contains("Mind the gap."));
    tap_at(place_of("Close"));
    EXPECT_THAT(texts(), Not(Contains("Mind the gap.")));

    touch(input::Touch::Phase::down, {100, 800});
    touch(input::Touch::Phase::move, {100, 840});
    for (int tick = 0; tick < 240 && here().y < start().at.y + 4.5f; ++tick) {
        play(core::tick_seconds);
    }
    touch(input::Touch::Phase::up, {100, 840});
    play(0.3);
    tap_at(place_of("Enter"));
    EXPECT_LT(glm::distance(here(), region().land().find_spot("green")->at), 3);

    tap_at(minimap_centre(grid));
    tap_at(last_place_of("The Far Gate"));
    EXPECT_THAT(routes, testing::IsEmpty()) << "a tap on a row only shows it";
    tap_at(place_of("Travel"));
    ASSERT_THAT(routes, ElementsAre(testing::Field(&Route::place, Place::region)));
    EXPECT_EQ(routes[0].region, "yonder");
    EXPECT_FALSE(scene->wants_pointer());
}

TEST_F(AmongThings, ASignsCardStaysWhileHoppyDoesAndGoesOnWalkingOff) {
    region::ThingDef& sign = add(Use::read, {0, -1.2f});
    sign.name = "Notice";
    sign.text = "Mind the gap.";
    arrive();
    play(0.5);
    EXPECT_THAT(texts(), Contains("Read · Notice"));
    press({Action::interact});
    play(20);
    EXPECT_THAT(texts(), Contains("Mind the gap."));
    walk(-1, 1);
    EXPECT_THAT(texts(), Not(Contains("Mind the gap.")));
}

TEST_F(AmongThings, ACardDoesNotSwallowThePressThatRingsABellAgain) {
    add(Use::ring, {0, -1.2f});
    script().triggers = {{.then = {{.kind = region::EffectKind::tell, .text = "Dong."}}}};
    int rung = 0;
    core::Listeners listeners(bus);
    listeners.on<region::ThingHandled>([&](const auto&) { ++rung; });
    arrive();
    play(0.5);
    press({Action::interact});
    EXPECT_THAT(texts(), Contains("Dong."));
    press({Action::interact});
    EXPECT_EQ(rung, 2);
}

TEST_F(AmongThings, ThePadsSharedButtonUsesAThingAndDoesNotJumpAndTheHatchLeadsToTheCorridor) {
    add(Use::corridor, {0, -1.2f});
    arrive();
    play(0.5);
    tap({Action::hop, Action::interact});
    play(0.1);
    EXPECT_TRUE(region().hero().body().grounded);
    EXPECT_THAT(routes, ElementsAre(testing::Field(&Route::place, Place::runner_menu)));
}

TEST_F(AmongThings, TheMapSaysWhyItCannotTravelAndOtherwiseGoesThere) {
    arrive();
    progress.landmarks = {"green"};
    press({Action::map});
    press({Action::down});
    press({Action::accept});
    EXPECT_THAT(texts(), Contains("Find it first to travel there."));
    press({Action::up});
    press({Action::accept});
    EXPECT_FALSE(scene->wants_pointer());
    EXPECT_LT(glm::distance(here(), region().land().find_spot("green")->at), 3);
}

TEST_F(AmongThings, LabelsInAHeapAreEachShownAndNoneOverlapsAnother) {
    for (int index = 0; index < 3; ++index) {
        add(Use::touch, {0.1f * static_cast<float>(index), -4}).label = "commit " + std::to_string(index);
    }
    arrive();
    play(0.5);
    std::vector<ui::Rect> places;
    for (const ui::Placement& note : drawn()) {
        if (note.text.starts_with("commit ")) {
            EXPECT_TRUE(std::ranges::none_of(places, [&](ui::Rect other) { return other.overlaps(note.place); }));
            places.push_back(note.place);
        }
    }
    EXPECT_EQ(places.size(), 3);
}

TEST_F(AmongThings, ARaceCountsDownNamesItsRivalAndGivesItsResult) {
    script().race = {.title = "Dash", .rival = "Hare", .seconds = 30, .gates = {{.place = {{start().id, {0, -8}}}}}};
    script().triggers = {{.on = region::Cause::holds, .then = {{.kind = region::EffectKind::race}}}};
    arrive();
    play(0.4);
    EXPECT_THAT(texts(), testing::IsSupersetOf({"3", "Dash", "0:00.00", "Gate 1/1", "0:30.00"}));
    EXPECT_EQ(std::ranges::count(texts(), "Hare"), 2) << "on the clock, and over the ghost";
    play(2.7);
    walk(1, 1.5);
    EXPECT_THAT(texts(), testing::IsSupersetOf({"YOU WIN!", "New best!"}));
    EXPECT_THAT(texts(), Contains(race_time(progress.races.at("test").ticks)));
    EXPECT_EQ(race_time(60 * 65 + 12), "1:05.20");
}

TEST_F(AmongThings, ANewMoveIsTaughtForTheDeviceInUseAndListedInTheSatchel) {
    content.quests["lesson"] = {.id = "lesson", .steps = {{.id = "only"}}, .reward = {.moves = {region::Move::glide}}};
    progress.quests["lesson"].done = true;
    arrive();
    bus.publish(region::MoveGranted{region::Move::glide});
    play(1);
    EXPECT_THAT(texts(), Contains(HasSubstr("Hold Space")));
    device = input::Device::pad;
    EXPECT_THAT(texts(), Contains(HasSubstr("Hold A ")));
    press({Action::satchel});
    EXPECT_THAT(texts(), testing::AllOf(Contains("Glide"), Not(Contains("Swim"))));
}

TEST_F(AmongThings, TheTrackerAndTheJournalNameAnotherRegionOrTheCorridor) {
    content.quests["trip"] = {
        .id = "trip",
        .title = "Trip",
        .steps = {{.id = "go", .kind = region::StepKind::reach, .text = "Go", .target = "far_gate"},
                  {.id = "run", .kind = region::StepKind::deed, .text = "Run", .target = "jump"}}};
    progress.quests["trip"].step = "go";
    arrive();
    progress.tracked = "trip";
    play(0.5);
    EXPECT_THAT(texts(), Contains("→ Yonder"));
    progress.quests["trip"].step = "run";
    EXPECT_THAT(texts(), Contains("→ The Corridor"));
    press({Action::journal});
    EXPECT_THAT(texts(), Contains("Where: The Corridor"));
}

}  // namespace
}  // namespace present
