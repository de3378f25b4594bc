#include "sim/region/land/sample_land.hpp"
#include "sim/region/story/pickups.hpp"
#include "sim/region/story/tale.hpp"

namespace region {
namespace {

TEST_F(Tale, AShopSellsWhatCanBePaidForAndOnlyOneOfAScarf) {
    const ItemDef& muffler = content.items.at("muffler");
    progress.bits = 19;
    story.buy(muffler, events);
    EXPECT_EQ(story.satchel().sale_of(muffler), Satchel::Sale::too_dear);
    progress.bits = 45;
    story.buy(muffler, events);
    story.buy(muffler, events);
    EXPECT_EQ(story.satchel().sale_of(muffler), Satchel::Sale::owned);
    EXPECT_EQ(progress.bits, 25);
}

TEST_F(Tale, AScarfThatIsCarriedGoesOnAndOff) {
    const ItemDef& muffler = content.items.at("muffler");
    story.use(muffler, 0, events);
    EXPECT_EQ(progress.scarf, "");
    hand("muffler", 1);
    story.use(muffler, 0, events);
    EXPECT_EQ(progress.scarf, "muffler");
    story.use(muffler, 0, events);
    EXPECT_EQ(progress.scarf, "");
}

TEST_F(Tale, FoodIsEatenOnlyForWounds) {
    hand("plum", 1);
    const ItemDef& plum = content.items.at("plum");
    EXPECT_EQ(story.use(plum, 0, events), 0);
    EXPECT_EQ(story.use(plum, 5, events), 2);
    EXPECT_EQ(story.use(plum, 5, events), 0);
    EXPECT_TRUE(progress.items.empty());
}

TEST_F(Tale, TheFoodChosenSuitsTheWoundsUnlessAQuestNeedsIt) {
    hand("plum", 2);
    hand("cake", 1);
    EXPECT_EQ(story.satchel().food_for(2)->id, "plum");
    EXPECT_EQ(story.satchel().food_for(7)->id, "cake");
    resume_at("bring");
    EXPECT_EQ(story.satchel().food_for(2)->id, "cake");
}

TEST_F(Tale, FoodThatAQuestWillNeedIsKeptAtEveryStepAndTheRestIsEaten) {
    for (const Step& each : errand().steps) {
        resume_at(each.id);
        progress.items["plum"] = 3;
        story.use(content.items.at("plum"), 5, events);
        story.use(*story.satchel().food_for(5), 5, events);
        EXPECT_EQ(count_of("plum", progress), 2) << each.id;
    }
    EXPECT_EQ(events_of<FoodReserved>(events).size(), 5U);
    progress.quests["errand"] = {.done = true};
    story.use(content.items.at("plum"), 5, events);
    EXPECT_EQ(count_of("plum", progress), 1);
}

TEST_F(Tale, TwoQuestsEachKeepTheirShare) {
    content.quests["sequel"].steps = {{.id = "more", .kind = StepKind::deliver, .target = "ann", .item = "plum"}};
    progress.quests["sequel"] = {.step = "more"};
    resume_at("bring");
    progress.items["plum"] = 3;
    EXPECT_NE(reserved_for("plum", content, progress), nullptr);
    progress.items["plum"] = 4;
    EXPECT_EQ(spare_of("plum", content, progress), 1);
    EXPECT_EQ(reserved_for("plum", content, progress), nullptr);
}

TEST_F(Tale, FoodIsNotKeptForAStepThatTheQuestItselfWillSupply) {
    content.quests["errand"].steps.push_back({.id = "on", .kind = StepKind::deliver, .target = "bo", .item = "cake"});
    progress.items["cake"] = 1;
    resume_at("bring");
    EXPECT_EQ(reserved_for("cake", content, progress), nullptr);
    resume_at("on");
    EXPECT_EQ(reserved_for("cake", content, progress), &errand());
}

TEST_F(Tale, ACacheIsTakenOnceForGood) {
    const Land& land = sample::paddock_land();
    content.items.at("plum").caches = {{.id = "tree", .site = {land.record().start, {5, 5}}}};
    Pickups pickups(story, land);
    pickups.step({}, events);
    ASSERT_EQ(pickups.pickups().size(), 1U);

    const Positions upon_it{.hero = {.position = pickups.pickups().front().position}};
    pickups.step(upon_it, events);
    pickups.step(upon_it, events);
    EXPECT_EQ(count_of("plum", progress), 1);
    EXPECT_TRUE(Pickups(story, land).pickups().empty());
}

TEST_F(Tale, DropsComeAtExactlyTheirChance) {
    Pickups pickups(story, sample::paddock_land());
    for (int rat = 0; rat < 8; ++rat) {
        pickups.drop_loot(content.creatures.at("rat"), vec3(0));
    }
    for (int tick = 0; tick < 60; ++tick) {
        pickups.step({}, events);
    }
    EXPECT_EQ(progress.bits, 8 * 2);
    EXPECT_EQ(count_of("plum", progress), 8 / 4);
}

}  // namespace
}  // namespace region
