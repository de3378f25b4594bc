// Things, triggers, effects, scenes and races.
#include "sim/referee/quest/quest_bot.hpp"
#include "sim/region/playground.hpp"
#include "sim/region/story/progress_merge.hpp"

namespace region {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

struct Scripted : Playground {
    static Effect raising(const Id& flag) { return {.kind = EffectKind::flag, .target = flag}; }

    /// Says whether the flag "solved" was raised within a minute.
    bool bot_solves() {
        referee::QuestBot bot;
        for (core::Ticks left = core::to_ticks(60); left > 0 && !progress.flags.contains("solved"); --left) {
            visit->step(bot.decide(*visit, {.script = &script()}).controls, events);
        }
        return progress.flags.contains("solved");
    }

    /// A gate 30 m to the south, which a run reaches in a little under 5 s and a sprint in a little over 3.
    void lay_race() {
        script().things = {{.home = beside_lawn({1, 0}), .use = Use::touch}};
        script().race = RaceDef{.seconds = 4, .gates = {{beside_lawn({0, 15})}, {beside_lawn({0, 30})}}};
        script().triggers = {{.on = Cause::use, .then = {{.kind = EffectKind::race}}},
                             {.on = Cause::race_won, .then = {raising("won")}}};
    }

    RaceEnded race(const Controls& controls) {
        arrive();
        press_use();
        play_until([&] { return !visit->scripts().race(); }, controls);
        return events_of<RaceEnded>(events).back();
    }
};

TEST_F(Scripted, ASignIsReadOnlyFromBesideIt) {
    script().things = {{.home = beside_lawn({0, -5}), .use = Use::read, .name = "Sign", .text = "Keep left."}};
    arrive();
    press_use();
    EXPECT_THAT(events_of<Narrated>(events), IsEmpty());
    walk_to({0, -3.5f});
    press_use();
    EXPECT_EQ(events_of<Narrated>(events).at(0).text, "Keep left.");
}

TEST_F(Scripted, TriggersOfOneCauseAreAllJudgedBeforeAnyEffectHappens) {
    script().things = {{.id = "bell", .home = beside_lawn({0, -1}), .use = Use::ring, .value = 2}};
    const Check at_zero{.counter = "sum", .least = 0, .most = 0};
    script().triggers = {
        {.when = {at_zero}, .then = {{.kind = EffectKind::add, .target = "sum", .amount = 1, .plus = "value"}}},
        {.when = {{.counter = "sum", .minus = "value", .least = 1, .most = 1}}, .then = {raising("three")}}};
    arrive();
    press_use();
    EXPECT_THAT(progress.flags, IsEmpty());
    play(30, {.attack = true});
    EXPECT_THAT(progress.flags, testing::ElementsAre("three")) << "a sword rings it too";
}

TEST_F(Scripted, AFlagPaysOnceAndMeetsAQuestsStep) {
    content.quests["ring"] = {.id = "ring", .steps = {{.id = "it", .kind = StepKind::flag, .target = "rung"}}};
    script().things = {{.home = beside_lawn({0, -1}), .use = Use::touch}};
    script().triggers = {{.then = {{.kind = EffectKind::flag, .target = "rung", .reward = {.bits = 5}}}}};
    arrive();
    EXPECT_EQ(visit->goal(), vec2(0));
    press_use();
    press_use();
    EXPECT_EQ(progress.bits, 5);
    EXPECT_TRUE(progress.quests.at("ring").done);
}

TEST_F(Scripted, AWaitHoldsBackTheRestAndTheScriptsThingsMeanwhile) {
    script().things = {{.home = beside_lawn({0, -1}), .use = Use::touch}};
    script().triggers = {{.then = {{.kind = EffectKind::light, .target = "this", .color = 0xff0000},
                                   {.kind = EffectKind::wait, .seconds = 1},
                                   {.kind = EffectKind::reset, .target = "this"}}}};
    arrive();
    press_use();
    play(50);
    EXPECT_EQ(thing(0).color, 0xff0000U);
    EXPECT_EQ(visit->within_reach(), nullptr);
    play(10);
    EXPECT_EQ(thing(0).color, std::nullopt);
    EXPECT_EQ(visit->within_reach(), &thing(0));
}

TEST_F(Scripted, TheBotCarriesOneThingAndPushesAnotherOntoTheirPlates) {
    script().things = {{.id = "cherry", .home = beside_lawn({5, 5}), .use = Use::carry},
                       {.id = "block", .home = beside_lawn({-5, 5}), .use = Use::push},
                       {.id = "bowl", .home = beside_lawn({5, 12}), .use = Use::plate},
                       {.id = "base", .home = beside_lawn({-2, 0}), .use = Use::plate}};
    script().triggers = {{.on = Cause::holds,
                          .when = {{.thing = "cherry", .on = "bowl"}, {.thing = "block", .on = "base"}},
                          .then = {raising("solved")}}};
    script().solution = {{.thing = "cherry", .onto = "bowl"}, {.thing = "block", .onto = "base"}};
    arrive();
    ASSERT_TRUE(bot_solves());
    play(60);
    EXPECT_EQ(thing(0).position, thing(2).position);
    EXPECT_EQ(thing(1).position, thing(3).position);
}

TEST_F(Scripted, APushedThingStopsAtAWallAndCanBeSentHome) {
    script().things = {{.home = beside_lawn({0, -12}), .use = Use::push}};
    arrive({0, -10});
    play(core::to_ticks(4), {.move = {0, -1}});
    EXPECT_NEAR(thing(0).position.z, -20 + 3 + 0.6, 0.06) << "the crag's radius and its own";
    play(10);
    press_use();
    EXPECT_EQ(thing(0).position, thing(0).home);
}

TEST_F(Scripted, ALoadGoesHomePastItsLeashAndLeavesNoHandForTheSword) {
    script().things = {{.home = beside_lawn({0, -1}), .use = Use::carry, .leash = 10}};
    arrive();
    press_use();
    play(30, {.attack = true});
    EXPECT_THAT(events_of<HeroSwung>(events), IsEmpty());
    play(30);
    walk_to({0, 8});
    EXPECT_EQ(visit->scripts().things().carried(), &thing(0));
    walk_to({0, 10});
    EXPECT_EQ(visit->scripts().things().carried(), nullptr);
    EXPECT_EQ(thing(0).position, thing(0).home);
}

TEST_F(Scripted, ASceneHoldsHoppyAndItsEffectsHappenOnceWhetherOrNotItIsSkipped) {
    const Effect tick{.kind = EffectKind::tell};
    script().scenes = {{.id = "view", .shots = {{.seconds = 1, .then = {tick}}, {.seconds = 1, .then = {tick}}}}};
    script().triggers = {{.on = Cause::holds, .then = {{.kind = EffectKind::scene, .target = "view"}, tick}}};
    for (const bool skipping : {false, true}) {
        events.clear();
        arrive();
        play(30);
        play(20, {.move = {1, 0}});
        EXPECT_NEAR(feet().x, 0, 1e-4);
        EXPECT_THAT(events_of<Narrated>(events), SizeIs(1));
        if (skipping) {
            visit->skip_scene(events);
        }
        play(skipping ? 2 : 100);
        EXPECT_THAT(events_of<Narrated>(events), SizeIs(3));
        EXPECT_THAT(events_of<SceneEnded>(events), SizeIs(1));
    }
}

TEST_F(Scripted, ARaceIsWonOnlyByBeatingTheRivalAndTheBestRunIsKept) {
    lay_race();
    const RaceEnded slow = race({.move = {0, 1}});
    EXPECT_EQ(slow.result, RaceResult::lost);
    EXPECT_TRUE(slow.best);
    EXPECT_NEAR(core::to_seconds(slow.ticks), (30 - 3) / fight::run_speed, 0.15)
        << "it stands still through the countdown";
    const RaceEnded fast = race({.move = {0, 1}, .sprint = true});
    EXPECT_EQ(fast.result, RaceResult::won);
    EXPECT_TRUE(progress.flags.contains("won"));
    EXPECT_FALSE(race({.move = {0, 1}}).best);
    EXPECT_EQ(progress.races.at("game").ticks, fast.ticks);
}

TEST_F(Scripted, TheGhostOfTheBestRunKeepsLevelWithTheSameRunAndTheRivalWithItsTime) {
    lay_race();
    race({.move = {0, 1}});
    arrive();
    press_use();
    play(Race::countdown + core::to_ticks(2), {.move = {0, 1}});
    const Race& running = visit->scripts().race().value();
    EXPECT_LT(glm::distance(running.ghost_of(running.best()).position, feet()), 0.25);
    EXPECT_NEAR(running.ghost_of(running.rival()).position.z, 15, 0.6);
}

TEST_F(Scripted, ARaceIsGivenUpByRunningAway) {
    lay_race();
    EXPECT_EQ(race({.move = {-0.6f, -0.8f}, .sprint = true}).result, RaceResult::given_up);
    EXPECT_THAT(progress.races, IsEmpty());
}

TEST_F(Scripted, TheFasterOfTwoCopiesRunsIsKept) {
    const Progress faster{.races = {{"a", {.ticks = 10}}, {"b", {.ticks = 30}}}};
    Progress ours{.races = {{"a", {.ticks = 20}}, {"b", {.ticks = 20}}}};
    Progress saved = ours;
    unite(content, faster, ours);
    merge_changes(content, {}, faster, saved);
    EXPECT_EQ(ours.races, (ById<RaceRun>{{"a", {.ticks = 10}}, {"b", {.ticks = 20}}}));
    EXPECT_EQ(saved.races, ours.races);
}

TEST_F(Scripted, WhatACompanionWouldSayGoesOnACardWhereThereIsNone) {
    const RegionDef record{.id = "playground", .size = 80, .start = "lawn", .spots = {{.id = "lawn"}}};
    const Land lonely(record);
    script().triggers = {{.on = Cause::holds, .then = {{.kind = EffectKind::say, .text = "Hello?"}}}};
    Region(lonely, story, events).step({}, events);
    EXPECT_THAT(events_of<Remarked>(events), IsEmpty());
    EXPECT_EQ(events_of<Narrated>(events).at(0).text, "Hello?");
}

TEST_F(Scripted, AVillagerRemarksOnceOnWhatHoppyDoesInSight) {
    content.dialogues["ann"] = {.openings = {{.line = "hello"}}, .lines = {{.id = "hello"}}};
    content.villagers["ann"] = {.id = "ann",
                                .routine = {{6, {"lawn", {0, 9}}}},
                                .dialogue = "ann",
                                .notices = {{.of = Sight::swing, .text = "Careful!"}}};
    arrive();
    EXPECT_THAT(events_of<Remarked>(events), IsEmpty());
    play(core::to_ticks(10), {.attack = true});
    ASSERT_THAT(events_of<Remarked>(events), SizeIs(1));
    EXPECT_EQ(events_of<Remarked>(events)[0].villager, "ann");
}

}  // namespace
}  // namespace region
