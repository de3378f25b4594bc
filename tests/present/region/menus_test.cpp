#include "present/region/visiting.hpp"
#include "sim/region/events.hpp"

namespace present {
namespace {

using input::Action;
using testing::Contains;

using RegionMenus = Visiting;

TEST_F(RegionMenus, LosingFocusStopsTheClockAndFreesTheMouse) {
    arrive();
    EXPECT_TRUE(scene->steers_by_mouse());
    scene->interrupt();
    const float hour = region().hour();
    play(0.5);
    EXPECT_EQ(region().hour(), hour);
    EXPECT_FALSE(scene->steers_by_mouse());

    click_on("Resume");
    play(0.1);
    EXPECT_GT(region().hour(), hour);
    EXPECT_TRUE(scene->steers_by_mouse());
}

TEST_F(RegionMenus, AHitStopDelaysTicksAndKeepsThePressMadeDuringIt) {
    arrive();
    bus.publish(region::HeroStruck{.monster = -1, .defence = region::Defence::parried});
    const float hour = region().hour();
    tap({Action::attack});
    play(0.1);
    EXPECT_EQ(region().hour(), hour);
    play(0.05);
    EXPECT_EQ(region().hero().act(), region::Hero::Act::attacking);
}

TEST_F(RegionMenus, NeitherTheEatKeyNorTheSatchelEatsAQuestsPie) {
    progress.quests["cherry_picking"] = {.step = "pie"};
    progress.items = {{"pie", 1}};
    progress.visits["meadow"] = {.at = {0, 75}, .wounds = 8};
    arrive();
    play(7);
    tap({Action::eat});
    play(0.5);
    EXPECT_THAT(texts(), Contains("KEPT FOR A QUEST"));
    tap({Action::satchel});
    play(1);
    EXPECT_THAT(texts(), Contains("Kept for Cherry-Picking"));
    tap({Action::accept});
    EXPECT_EQ(progress.items["pie"], 1);
    EXPECT_EQ(region().hero().health(), region().hero().max_health() - 8);
}

TEST_F(RegionMenus, ASaveWithoutThePieIsSentToCherryWhoGivesOneMore) {
    progress.quests["hello_world"] = {.step = "village"};
    progress.quests["cherry_picking"] = {.step = "pie"};
    progress.tracked = "cherry_picking";
    arrive();
    EXPECT_THAT(texts(), Contains("Get Apple Pie from Cherry"));
    for (int visit = 0; visit < 2; ++visit) {
        scene.reset();
        meet("cherry");
        EXPECT_EQ(progress.items["pie"], 1);
    }
}

TEST_F(RegionMenus, TheTrackerLeadsAwayFromTheLastDenOnceItIsEmpty) {
    content.creatures.at("gremlin").dens = {{.site = {"hatch", {0, -6}}, .count = 1}};
    content.creatures.at("gremlin").health = 1;
    progress.quests["regression_testing"] = {.step = "fight"};
    progress.tracked = "regression_testing";
    arrive();
    const std::span monsters = region().monster_system().monsters();
    const auto gremlin = std::ranges::find(monsters, &content.creatures.at("gremlin"), &region::Monster::record);
    const region::vec3 den = gremlin->body.position;
    // The companion sees to it.
    play(5);
    EXPECT_THAT(texts(), Contains(testing::StartsWith("None are left")));
    // A Regression is 1.3 m high, and so is seen from 32 + 16 × 1.3 m.
    EXPECT_GT(glm::distance(region().goal().value(), region::plan_of(den)), 52.8);
}

TEST_F(RegionMenus, AVisitIsStillRecordedAfterTheProgressIsReplacedUnderIt) {
    arrive();
    progress = region::Progress{};
    play(0.1);
    EXPECT_EQ(progress.visits.at("meadow").hour, region().hour());
}

TEST_F(RegionMenus, TheFirstPressFinishesTheTypingAndAClickAnswers) {
    const std::string question = "A question that is long enough to be still typing after half a second?";
    script("kern", {{.id = "ask", .text = question, .choices = {{.text = "No"}, {.text = "Yes", .next = "glad"}}},
                    {.id = "glad", .text = "Good."}});
    meet("kern");
    EXPECT_THAT(texts(), testing::Not(Contains(question)));
    tap({Action::accept});
    EXPECT_THAT(texts(), Contains(question));
    play(1);
    click_on("Yes");
    EXPECT_EQ(region().conversation().line()->id, "glad");
    tap({Action::pause, Action::back});
    EXPECT_EQ(region().conversation().line(), nullptr);
    EXPECT_TRUE(scene->steers_by_mouse());
}

TEST_F(RegionMenus, OnePressTooManyDoesNotBeginAConversationAgain) {
    script("kern", {{.id = "only", .text = "Bye."}});
    meet("kern");
    for (int press = 0; press < 2; ++press) {
        tap({Action::interact});
        play(0.1);
        EXPECT_EQ(region().conversation().line(), nullptr);
    }
    play(1);
    tap({Action::interact});
    play(0.1);
    EXPECT_NE(region().conversation().line(), nullptr);
}

TEST_F(RegionMenus, TheShopSellsWhatCanBeAffordedButNotToAHurriedPress) {
    content.villagers.at("patch").sells = {"apple"};
    content.items.at("apple").price = 7;
    progress.bits = 10;
    script("patch", {{.id = "hello", .text = "Look.", .outcome = {.shop = true}}});
    meet("patch");
    tap({Action::accept});
    tap({Action::accept});
    EXPECT_EQ(progress.bits, 10);
    play(1);
    tap({Action::accept});
    tap({Action::accept});
    EXPECT_EQ(progress.bits, 3);
    EXPECT_EQ(progress.items["apple"], 1);
    EXPECT_THAT(texts(), Contains("4 bits short"));
}

TEST_F(RegionMenus, SkippingPatchsTalkBuysNothingHoweverLongItGoesOn) {
    progress.bits = 100;
    script("patch", {{.id = "hello", .text = "Hello.", .next = "weather"},
                     {.id = "weather", .text = "Fine day.", .next = "wares"},
                     {.id = "wares", .text = "Look.", .outcome = {.shop = true}}});
    meet("patch");
    for (int press = 0; press < 30; ++press) {
        tap({Action::interact});
        play(0.25);
    }
    EXPECT_THAT(texts(), Contains("Patch's Wares"));
    EXPECT_EQ(progress.bits, 100);
    play(1);
    tap({Action::interact});
    EXPECT_LT(progress.bits, 100);
}

TEST_F(RegionMenus, SkippingLinesDoesNotAnswerTheQuestionThatFollowsThem) {
    script("kern", {{.id = "first", .text = "Well.", .next = "ask"},
                    {.id = "ask", .text = "Ours?", .choices = {{.text = "Ours"}, {.text = "Theirs"}}}});
    meet("kern");
    for (int press = 0; press < 6; ++press) {
        tap({Action::interact});
        play(0.15);
    }
    EXPECT_THAT(texts(), Contains("Theirs"));
}

TEST_F(RegionMenus, TheSatchelFeedsHoppyAndPutsOnAScarf) {
    content.items["woolly"] = {.id = "woolly", .name = "Woolly", .kind = region::ItemKind::scarf};
    content.items.at("apple").heals = 2;
    progress.items = {{"apple", 1}, {"woolly", 1}};
    progress.visits["meadow"] = {.at = {0, 70}, .hour = 9, .wounds = 5};
    arrive();
    tap({Action::satchel});
    tap({Action::accept});
    EXPECT_EQ(region().hero().max_health() - region().hero().health(), 3);
    tap({Action::accept});
    EXPECT_EQ(progress.scarf, "woolly");
}

TEST_F(RegionMenus, TheJournalTracksTheQuestThatIsChosen) {
    for (const char* id : {"first", "second"}) {
        content.quests[id] = {
            .id = id, .title = id, .steps = {{.id = "wait", .kind = region::StepKind::deed, .target = id}}};
    }
    arrive();
    for (const char* id : {"second", "first"}) {
        tap({Action::journal});
        play(0.3);
        click_on(id);
        EXPECT_EQ(progress.tracked, id);
        tap({Action::journal});
    }
}

TEST_F(RegionMenus, TheMapNamesOnlyWhatHasBeenFound) {
    progress.landmarks = {"pond"};
    arrive();
    tap({Action::map});
    play(0.3);
    EXPECT_THAT(texts(), Contains(region().land().find_spot("pond")->name));
    EXPECT_THAT(texts(), testing::Not(Contains(region().land().find_spot("ruin")->name)));
}

TEST_F(RegionMenus, TheWheelPlaysTheEmoteThatTheStickPointsAt) {
    arrive();
    std::vector<region::Id> played;
    core::Listeners listeners(bus);
    listeners.on<region::Emoted>([&](const auto& emoted) { played.push_back(emoted.emote); });
    tap({Action::emote});
    scene->hold({.move = {.right = 1}});
    play(0.2);
    tap({Action::accept});
    EXPECT_THAT(played, testing::ElementsAre("bow"));
}

}  // namespace
}  // namespace present
