#include "sim/region/story/tale.hpp"

namespace region {
namespace {

TEST_F(Tale, AQuestCountsNothingUntilItIsTakenUp) {
    bus.publish(SpotReached{"gate"});
    bus.publish(QuestAccepted{"sequel"});
    EXPECT_TRUE(progress.quests.empty());

    bus.publish(QuestAccepted{"errand"});
    EXPECT_EQ(step(), "go");
    EXPECT_EQ(progress.tracked, "errand");
}

TEST_F(Tale, EachStepCountsOnlyWhatItNames) {
    resume_at("go");
    bus.publish(SpotReached{"elsewhere"});
    bus.publish(MonsterDefeated{.creature = "rat"});
    EXPECT_EQ(step(), "go");
    bus.publish(SpotReached{"gate"});
    bus.publish(MonsterDefeated{.creature = "rat"});
    bus.publish(MonsterDefeated{.creature = "bat"});
    EXPECT_EQ(tally_of(errand(), progress), 1);
    bus.publish(MonsterDefeated{.creature = "rat"});
    bus.publish(Deed{"power_up", "lgtm", 5});
    bus.publish(Deed{"power_up", "nitro", 2});
    EXPECT_EQ(tally_of(errand(), progress), 2);
    bus.publish(Deed{"power_up", "nitro", 2});
    EXPECT_EQ(step(), "pick");
}

TEST_F(Tale, ItemsGatheredEarlyCountAtOnce) {
    hand("plum", 2);
    resume_at("run");
    bus.publish(Deed{"power_up", "nitro", 3});
    EXPECT_EQ(step(), "bring");
}

TEST_F(Tale, ADeliveryPaysOnceAndMovesTheTrackerOn) {
    hand("plum", 5);
    resume_at("bring");
    story.quests.track("errand");
    bus.publish(Reported{"errand", "bob"});
    EXPECT_EQ(step(), "bring");

    bus.publish(Reported{"errand", "ann"});
    bus.publish(Reported{"errand", "ann"});
    EXPECT_EQ(progress.items, (ById<int>{{"muffler", 1}, {"plum", 3}}));
    EXPECT_EQ(progress.bits, 7);
    EXPECT_EQ(progress.tracked, "sequel");

    bus.publish(Reported{"sequel", "ann"});
    EXPECT_EQ(progress.tracked, "");
}

TEST_F(Tale, AQuestWhoseStepIsGoneStartsOverWithItsCachesRefilled) {
    progress.quests["errand"] = {.step = "cut", .count = 9};
    progress.taken = {"plum/tree", "pearl/reef"};
    story.quests.catch_up();
    EXPECT_EQ(progress.quests.at("errand"), QuestProgress{.step = "go"});
    EXPECT_EQ(progress.taken, std::set<Id>{"pearl/reef"});
}

TEST_F(Tale, ProgressInContentThatIsGoneIsKeptUnread) {
    progress = {.quests = {{"cut", {.step = "go", .count = 1}}}, .items = {{"pearl", 2}}, .scarf = "boa"};
    const Progress before = progress;
    story.quests.catch_up();
    story.quests.track("cut");
    bus.publish(SpotReached{"gate"});
    bus.publish(Reported{"cut", "ann"});
    EXPECT_EQ(story.satchel.food_for(3), nullptr);
    EXPECT_EQ(progress, before);
}

TEST_F(Tale, AVillagerIsAwaitingOnlyOnceTheGoodsAreInHand) {
    EXPECT_EQ(business_of(ann(), content, progress), QuestMarker::offer);
    resume_at("bring");
    hand("plum", 1);
    EXPECT_EQ(business_of(ann(), content, progress), QuestMarker::none);
    hand("plum", 1);
    EXPECT_EQ(business_of(ann(), content, progress), QuestMarker::awaited);
}

}  // namespace
}  // namespace region
