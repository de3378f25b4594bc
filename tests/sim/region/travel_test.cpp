// Doors, fast travel, waking after a defeat, and a land that the story changes.
#include "sim/region/travel.hpp"

#include "sim/region/playground.hpp"

namespace region {
namespace {

/// A path to the south leads to the Yard, and a door there to the Attic.
struct Travelling : Playground {
    Travelling() {
        content.regions["yard"] = {
            .id = "yard", .start = "yard_gate", .spots = {{.id = "yard_gate", .at = {3, 4}, .name = "Gate", .yaw = 1}}};
        content.regions["attic"] = {.id = "attic", .start = "attic_stair", .spots = {{.id = "attic_stair"}}};
        content.scripts["stair"] = {.site = {"yard_gate"},
                                    .things = {{.home = {{"yard_gate"}}, .use = Use::door, .to = "attic_stair"}}};
        script().things = {
            {.home = beside_lawn({0, 10}), .use = Use::path, .radius = 2, .refusal = "Shut.", .to = "yard_gate"},
            {.home = beside_lawn({-9, 9}), .use = Use::corridor}};
    }

    void add_errand(StepKind kind, const Id& target) {
        content.quests["errand"] = {.id = "errand", .steps = {{.id = "go", .kind = kind, .target = target}}};
    }
};

TEST_F(Travelling, APathLeadsToItsSpotInAnotherRegionAndEndsTheVisit) {
    arrive();
    ASSERT_TRUE(play_until([&] { return visit->departure().has_value(); }, {.move = {0, 1}}));
    const vec3 left_at = feet();
    play(30, {.move = {0, 1}});
    EXPECT_EQ(feet(), left_at);
    EXPECT_EQ(events_of<Departed>(events).at(0).region, "yard");
    EXPECT_EQ(progress.region, "yard");
    EXPECT_EQ(progress.visits.at("yard"), (Visit{.at = {3, 4}, .yaw = 1, .hour = first_hour}));

    arrive(progress.visits.at("playground").at);
    play(30);
    EXPECT_FALSE(visit->departure()) << "a visit that begins in the path has not walked into it";
}

TEST_F(Travelling, APathThatIsShutSaysSoAndGuidesNobody) {
    add_errand(StepKind::reach, "yard_gate");
    script().things[0].needs = {{.flag = "open"}};
    arrive();
    EXPECT_EQ(visit->goal(), std::nullopt);
    walk_to({0, 10});
    EXPECT_FALSE(visit->departure());
    EXPECT_EQ(events_of<Narrated>(events).at(0).text, "Shut.");
}

TEST_F(Travelling, AnObjectiveTwoRegionsAwayIsGuidedToByTheFirstDoorAndADeedByTheCorridors) {
    add_errand(StepKind::reach, "attic_stair");
    arrive();
    EXPECT_EQ(visit->goal(), vec2(0, 10));
    add_errand(StepKind::deed, "jump");
    arrive();
    EXPECT_EQ(visit->goal(), vec2(-9, 9));
    walk_to({-8, 8});
    press_use();
    EXPECT_EQ(visit->departure(), Id());
}

TEST_F(Travelling, OnlyALandmarkThatHasBeenFoundCanBeTravelledTo) {
    arrive();
    visit->travel("crag", events);
    EXPECT_LT(glm::length(feet()), 0.1);
    progress.landmarks = {"crag", "yard_gate", "of_a_pack_that_is_gone"};
    EXPECT_FALSE(visit->can_travel_to("of_a_pack_that_is_gone"));
    visit->travel("crag", events);
    EXPECT_LT(glm::distance(feet(), {0, 10, -20}), 0.1);
    EXPECT_LT(ground_distance(visit->companion()->body().position, feet()), 7);
    visit->travel("yard_gate", events);
    EXPECT_EQ(visit->departure(), "yard");
}

TEST_F(Travelling, ADefeatWakesHoppyJustOutOfTheDensSightAndAFightStopsFastTravel) {
    content.creatures["ogre"] = {.id = "ogre", .health = 99, .damage = 99, .aggro = 10, .dens = {{.site = {"corner"}}}};
    progress.landmarks = {"lawn"};
    arrive({-38, 38});
    play(10);
    EXPECT_FALSE(visit->can_travel_to("lawn"));
    ASSERT_TRUE(play_until([&] { return !events_of<HeroWoke>(events).empty(); }));
    EXPECT_THAT(glm::distance(plan_of(feet()), {-40, 40}), testing::AllOf(testing::Gt(10), testing::Lt(21)));
    EXPECT_EQ(visit->hero().health(), visit->hero().max_health());
    play(core::to_ticks(10));
    EXPECT_FALSE(visit->in_fight());
}

TEST_F(Travelling, ASaveMadeWhileFallenOpensWholeAndClearOfTheDen) {
    content.creatures["ogre"] = {.id = "ogre", .aggro = 10, .dens = {{.site = {"corner"}}}};
    progress.visits["playground"] = {.at = {-39, 39}, .wounds = 99};
    visit.emplace(land(), story, events);
    EXPECT_EQ(visit->hero().health(), visit->hero().max_health());
    EXPECT_GT(glm::distance(plan_of(feet()), {-40, 40}), 10);
}

TEST_F(Travelling, AChangeOfTheLandEndsTheVisitBeforeAScriptThatWaitsOnItBegins) {
    const auto changed = std::make_shared<const RegionDef>(playground_record());
    content.regions.at("playground").changes = {{{{.flag = "merged"}}, changed}};
    script().triggers = {
        {.on = Cause::holds, .when = {{.story = {{.flag = "merged"}}}}, .then = {{.kind = EffectKind::tell}}}};
    arrive();
    story.raise("merged", events);
    play(2);
    EXPECT_EQ(visit->departure(), "playground");
    EXPECT_THAT(events_of<Narrated>(events), testing::IsEmpty());
    EXPECT_EQ(&as_it_stands(content.regions.at("playground"), content, progress), changed.get());
    arrive();
    EXPECT_FALSE(visit->departure());
    EXPECT_THAT(events_of<Narrated>(events), testing::SizeIs(1));
}

}  // namespace
}  // namespace region
