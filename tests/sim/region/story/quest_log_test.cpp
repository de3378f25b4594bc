#include "sim/region/story/tale.hpp"

namespace region {
namespace {

TEST_F(Tale, AQuestCountsNothingUntilItIsTakenUp) {
    story.reach("gate", events);
    story.accept("sequel", events);
    EXPECT_TRUE(progress.quests.empty());

    story.accept("errand", events);
    EXPECT_EQ(step(), "go");
    EXPECT_EQ(progress.tracked, "errand");
}

TEST_F(Tale, EachStepCountsOnlyWhatItNames) {
    resume_at("go");
    story.reach("elsewhere", events);
    story.defeat("rat", events);
    EXPECT_EQ(step(), "go");
    story.reach("gate", events);
    story.defeat("rat", events);
    story.defeat("bat", events);
    EXPECT_EQ(tally_of(errand(), progress), 1);
    story.defeat("rat", events);
    story.count({"power_up", "lgtm", 5}, events);
    story.count({"power_up", "nitro", 2}, events);
    EXPECT_EQ(tally_of(errand(), progress), 2);
    story.count({"power_up", "nitro", 2}, events);
    EXPECT_EQ(step(), "pick");
}

TEST_F(Tale, ItemsGatheredEarlyCountAtOnce) {
    hand("plum", 2);
    resume_at("run");
    story.count({"power_up", "nitro", 3}, events);
    EXPECT_EQ(step(), "bring");
}

TEST_F(Tale, AMissionsRewardCountsTowardAQuest) {
    content.missions = {{.id = "mission/hop",
                         .steps = {{.id = "deed", .kind = StepKind::deed, .target = "jump"}},
                         .reward = {.items = {{"plum", 2}}}}};
    resume_at("pick");
    story.begin_run(events);
    story.count({"jump"}, events);
    EXPECT_EQ(step(), "bring");
}

TEST_F(Tale, EachItemTowardAStepIsAnnouncedAndTheLastFinishesIt) {
    resume_at("pick");
    hand("plum", 1);
    hand("plum", 1);
    const std::vector advances = events_of<QuestAdvanced>(events);
    ASSERT_EQ(advances.size(), 2U);
    EXPECT_EQ(advances[0].count, 1);
    EXPECT_FALSE(advances[0].step_done);
    EXPECT_TRUE(advances[1].step_done);
}

TEST_F(Tale, ADeliveryPaysOnceAndMovesTheTrackerOn) {
    hand("plum", 5);
    resume_at("bring");
    story.track("errand", events);
    story.report("errand", "bob", events);
    EXPECT_EQ(step(), "bring");

    story.report("errand", "ann", events);
    story.report("errand", "ann", events);
    EXPECT_EQ(progress.items, (ById<int>{{"muffler", 1}, {"plum", 3}}));
    EXPECT_EQ(progress.bits, 7);
    EXPECT_EQ(progress.tracked, "sequel");

    story.report("sequel", "ann", events);
    EXPECT_EQ(progress.tracked, "");
}

TEST_F(Tale, AQuestWhoseStepIsGoneStartsOverWithItsCachesRefilled) {
    progress.quests["errand"] = {.step = "cut", .count = 9};
    progress.taken = {"plum/tree", "pearl/reef"};
    story.catch_up(events);
    EXPECT_EQ(progress.quests.at("errand"), QuestProgress{.step = "go"});
    EXPECT_EQ(progress.taken, std::set<Id>{"pearl/reef"});
}

TEST_F(Tale, ProgressInContentThatIsGoneIsKeptUnread) {
    progress = {.quests = {{"cut", {.step = "go", .count = 1}}}, .items = {{"pearl", 2}}, .scarf = "boa"};
    const Progress before = progress;
    story.catch_up(events);
    story.track("cut", events);
    story.reach("gate", events);
    story.report("cut", "ann", events);
    EXPECT_EQ(story.satchel().food_for(3), nullptr);
    EXPECT_EQ(progress, before);
}

TEST_F(Tale, AVillagerIsAwaitingOnlyOnceTheGoodsAreInHand) {
    EXPECT_EQ(quest_marker_of(ann(), content, progress), QuestMarker::offer);
    resume_at("bring");
    hand("plum", 1);
    EXPECT_EQ(quest_marker_of(ann(), content, progress), QuestMarker::none);
    hand("plum", 1);
    EXPECT_EQ(quest_marker_of(ann(), content, progress), QuestMarker::awaited);
}

TEST_F(Tale, AMainQuestThatStartsByItselfTakesTheTrackerFromASideQuest) {
    resume_at("go");
    progress.tracked = "errand";
    content.quests["saga"] = {.id = "saga", .main = true, .steps = {{.id = "chat", .target = "ann"}}};
    story.catch_up(events);
    EXPECT_EQ(progress.tracked, "saga");
}

TEST_F(Tale, TheTrackerMovesOnToAQuestsOwnSequelBeforeAnotherStory) {
    content.quests["another"] = {.id = "another", .main = true, .steps = {{.id = "chat", .target = "ann"}}};
    content.quests.at("errand").main = content.quests.at("sequel").main = true;
    resume_at("bring");
    progress.tracked = "errand";
    hand("plum", 2);
    story.report("errand", "ann", events);
    EXPECT_EQ(progress.tracked, "sequel");
}

}  // namespace
}  // namespace region
