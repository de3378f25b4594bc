// Gliding, swimming, climbing, burrowing and riding.
#include "sim/referee/quest/traveller.hpp"
#include "sim/region/land/ground/relief.hpp"
#include "sim/region/moves/tuning.hpp"
#include "sim/region/playground.hpp"
#include "support/shipped_rules.hpp"

namespace region {
namespace {

using Moves = Playground;

constexpr Controls northward{.move = {0, -1}};
constexpr Controls eastward{.move = {1, 0}};

TEST_F(Moves, AreGrantedByAQuestThatIsDoneAndAnnouncedAsItEnds) {
    content.quests["dip"] = {.id = "dip",
                             .steps = {{.id = "go", .kind = StepKind::reach, .target = "corner"}},
                             .reward = {.moves = {Move::swim}}};
    arrive();
    EXPECT_FALSE(has_move(Move::swim, content, progress));
    walk_to({-40, 40});
    EXPECT_TRUE(has_move(Move::swim, content, progress));
    EXPECT_FALSE(has_move(Move::glide, content, progress));
    EXPECT_EQ(events_of<MoveGranted>(events).size(), 1U);
}

TEST_F(Moves, ACragIsClimbedAtTheClimbingSpeedAndMantledOnto) {
    grant(Move::climb);
    arrive({0, -14});
    ASSERT_TRUE(play_until(Motion::climbing, northward));
    play(30, northward);
    const float before = feet().y;
    play(60, northward);
    EXPECT_NEAR(feet().y - before, moves::climb_speed, 0.05);
    ASSERT_TRUE(play_until(Motion::on_foot, northward));
    play(5);
    EXPECT_NEAR(feet().y, 10, 0.01);
    EXPECT_TRUE(progress.landmarks.contains("crag"));
}

TEST_F(Moves, NothingIsClimbedWithoutTheMoveOrWhereThereIsNoHold) {
    arrive({0, -14});
    EXPECT_FALSE(play_until(Motion::climbing, northward));
    EXPECT_FALSE(progress.landmarks.contains("crag")) << "its foot is not its top";
    grant(Move::climb);
    arrive({-14, 0});
    play(60, {.move = {-1, 0}});
    EXPECT_EQ(motion(), Motion::on_foot);
    arrive({0, 60});
    EXPECT_FALSE(play_until(Motion::climbing, {.move = {0, 1}})) << "the cliffs that close the land";
}

TEST_F(Moves, AClimbGoesRightRoundACragAndBackDownToItsFoot) {
    grant(Move::climb);
    arrive({0, -14});
    play_until([&] { return feet().y > 3; }, northward);
    float turned = 0;
    for (core::Ticks left = core::to_ticks(12); left > 0 && std::abs(turned) < full_turn; --left) {
        const float before = yaw_of(plan_of(feet()) - vec2(0, -20));
        play(1, {.move = right_hand(visit->hero().traversal().climb().value().facing())});
        turned += turn_between(before, yaw_of(plan_of(feet()) - vec2(0, -20)));
    }
    EXPECT_GE(std::abs(turned), full_turn);
    ASSERT_TRUE(play_until(Motion::on_foot, {.move = {0, 1}}));
    EXPECT_LT(feet().y, 0.1);
}

TEST_F(Moves, ASteepHillIsClimbedOverItsBrowFromEverySide) {
    const RegionDef record{.id = "playground",
                           .size = 120,
                           .start = "lawn",
                           .hills = {{.radius = 16, .height = 18, .plateau = 0.4f}},
                           .spots = {{.id = "lawn", .at = {0, 40}}}};
    const Land mesa(record);
    grant(Move::climb);
    for (int side = 0; side < 24; ++side) {
        progress.visits["playground"] = {.at = heading(full_turn * static_cast<float>(side) / 24) * 19.0f};
        visit.emplace(mesa, story, events);
        for (core::Ticks left = core::to_ticks(15); left > 0 && glm::length(plan_of(feet())) > 2; --left) {
            play(1, {.move = way_between(plan_of(feet()), vec2(0))});
        }
        EXPECT_LT(glm::length(plan_of(feet())), 2) << side;
    }
    visit.reset();
}

TEST_F(Moves, AGlideSinksAndFliesAtItsSpeedsUntilTheButtonIsLetGo) {
    grant(Move::glide);
    arrive({0, -20});
    ASSERT_NEAR(feet().y, 10, 0.01) << "a visit that ended on the crag begins there";
    const Controls gliding{.move = {0, 1}, .glide = true};
    ASSERT_TRUE(play_until(Motion::gliding, gliding));
    play(60, gliding);
    const vec3 before = feet();
    play(60, gliding);
    EXPECT_NEAR(before.y - feet().y, moves::glide_sink, 0.02);
    EXPECT_NEAR(ground_distance(before, feet()), moves::glide_speed, 0.05);
    play(1, {.move = {0, 1}});
    EXPECT_EQ(motion(), Motion::on_foot);
}

TEST_F(Moves, AHeldHopOnTheLevelIsOnlyAHop) {
    grant(Move::glide);
    arrive();
    play(1, {.glide = true, .jump = true});
    play(90, {.glide = true});
    EXPECT_THAT(events_of<MotionChanged>(events), testing::IsEmpty());
}

TEST_F(Moves, AnUpdraftLiftsAGlideToItsTopAndNoFarther) {
    grant(Move::glide);
    script().things = {{.home = beside_lawn({0, 0}), .use = Use::updraft, .radius = 12, .height = 12}};
    arrive();
    play(1, {.glide = true, .jump = true});
    play(core::to_ticks(4), {.glide = true});
    EXPECT_THAT(feet().y, testing::AllOf(testing::Gt(10.5), testing::Lt(12.5)));
}

TEST_F(Moves, OneWhoCannotSwimIsBroughtBackToTheShallowsAndTheCompanionSaysWhy) {
    arrive({12, 0});
    ASSERT_TRUE(play_until(Motion::floundering, eastward));
    EXPECT_THAT(events_of<Remarked>(events).back().text, testing::HasSubstr("deep"));
    ASSERT_TRUE(play_until(Motion::on_foot, eastward));
    EXPECT_LT(land().water_depth_at(plan_of(feet())), wading_depth + 0.05f);
    EXPECT_FALSE(play_until([&] { return glm::distance(plan_of(feet()), {32, 0}) < 5; }, eastward)) << "the island";
}

TEST_F(Moves, ASwimmerFloatsAtTheDraughtAndWalksOutOntoTheIsland) {
    grant(Move::swim);
    arrive({12, 0});
    ASSERT_TRUE(play_until([&] { return land().water_depth_at(plan_of(feet())) > 1.2f; }, eastward));
    play(90);
    EXPECT_EQ(motion(), Motion::swimming);
    EXPECT_NEAR(land().afloat(plan_of(feet())).y - feet().y, moves::draught, 0.02);
    play(30, {.attack = true});
    EXPECT_THAT(events_of<HeroSwung>(events), testing::IsEmpty());
    EXPECT_TRUE(
        play_until([&] { return motion() == Motion::on_foot && visit->is_at(*land().find_spot("isle")); }, eastward));
}

TEST_F(Moves, AHoleRefusesUntilHoppyCanBurrowAndThenComesUpAtTheOther) {
    script().things = {{.id = "in", .home = beside_lawn({0, -1}), .use = Use::hole, .refusal = "No.", .to = "out"},
                       {.id = "out", .home = {{"pillar"}}, .use = Use::hole, .to = "in"}};
    arrive();
    press_use();
    EXPECT_EQ(events_of<Narrated>(events).at(0).text, "No.");
    grant(Move::burrow);
    press_use();
    ASSERT_EQ(motion(), Motion::burrowing);
    play_until(Motion::on_foot);
    play(90);
    EXPECT_TRUE(visit->is_at(*land().find_spot("pillar")));
}

TEST_F(Moves, ARideGoesOutAlongItsRouteAndComesBackWhenTakenAgain) {
    script().things = {
        {.home = beside_lawn({0, 1}), .use = Use::ride, .route = {beside_lawn({0, 20}, 5), beside_lawn({-20, 20})}}};
    arrive();
    press_use();
    ASSERT_TRUE(play_until([&] { return feet().y > 5; }));
    ASSERT_TRUE(play_until(Motion::on_foot));
    EXPECT_LT(glm::distance(plan_of(feet()), {-20, 20}), 0.5);
    play(60);
    walk_to({-20, 21});
    press_use();
    ASSERT_EQ(motion(), Motion::riding);
    ASSERT_TRUE(play_until(Motion::on_foot));
    EXPECT_LT(glm::distance(plan_of(feet()), {0, 1}), 0.5);
}

/// With every move, at random, from a spot of a shipped region. Returns whether the bot could then walk to the start.
bool roams_and_returns(const Land& land, const WorldContent& content, int seed) {
    core::Random random(seed);
    const RegionDef& record = land.record();
    Progress progress{
        .quests = {{"lessons", {.done = true}}},
        .visits = {{record.id, {.at = record.spots[random.below(static_cast<int>(record.spots.size()))].at}}}};
    Story story(content, progress);
    Events events;
    Region visit(land, story, events);
    Controls controls;
    for (core::Ticks tick = 0; tick < core::to_ticks(15); ++tick, events.clear()) {
        if (tick % 50 == 0) {
            controls = {.move = heading(full_turn * static_cast<float>(random.unit())),
                        .sprint = random.chance(0.5),
                        .glide = random.chance(0.7)};
        }
        controls.jump = random.chance(0.02);
        visit.step(controls, events);
        const vec3 feet = visit.hero().body().position;
        if (feet.y < land.height_at(plan_of(feet)) - 1 || past_edge(record, plan_of(feet)) > 5) {
            return false;
        }
    }
    // With no landmarks there is no fast travel to hide a trap.
    referee::Traveller traveller;
    const auto home = [&] { return glm::distance(plan_of(visit.hero().body().position), land.start()) < 3; };
    for (core::Ticks left = core::to_ticks(90); left > 0 && !home(); --left, events.clear()) {
        visit.step(traveller.toward(visit, land.start()).controls, events);
    }
    return home();
}

TEST(ShippedMoves, NeverTakeHoppyThroughTheGroundOutOfTheLandOrIntoATrap) {
    const WorldContent content{.quests = {{"lessons",
                                           {.id = "lessons",
                                            .steps = {{.id = "learn"}},
                                            .reward = {.moves = {Move::glide, Move::swim, Move::climb}}}}}};
    for (const auto& [id, record] : support::shipped_content().regions) {
        const Land land(record);
        for (int seed = 0; seed < 12; ++seed) {
            EXPECT_TRUE(roams_and_returns(land, content, seed)) << id << ", seed " << seed;
        }
    }
}

}  // namespace
}  // namespace region
