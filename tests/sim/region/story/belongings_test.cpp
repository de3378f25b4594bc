#include "sim/region/land/sample_land.hpp"
#include "sim/region/story/pickups.hpp"
#include "sim/region/story/tale.hpp"

namespace region {
namespace {

TEST_F(Tale, AShopSellsWhatCanBePaidForAndOnlyOneOfAScarf) {
    const ItemDef& muffler = content.items.at("muffler");
    progress.bits = 19;
    story.satchel.buy(muffler);
    EXPECT_EQ(story.satchel.sale_of(muffler), Satchel::Sale::too_dear);
    progress.bits = 45;
    story.satchel.buy(muffler);
    story.satchel.buy(muffler);
    EXPECT_EQ(story.satchel.sale_of(muffler), Satchel::Sale::owned);
    EXPECT_EQ(progress.bits, 25);
}

TEST_F(Tale, AScarfThatIsCarriedGoesOnAndOff) {
    const ItemDef& muffler = content.items.at("muffler");
    story.satchel.use(muffler, 0);
    EXPECT_EQ(progress.scarf, "");
    hand("muffler", 1);
    story.satchel.use(muffler, 0);
    EXPECT_EQ(progress.scarf, "muffler");
    story.satchel.use(muffler, 0);
    EXPECT_EQ(progress.scarf, "");
}

TEST_F(Tale, FoodIsEatenOnlyForWounds) {
    int healed = 0;
    const auto heard = bus.subscribe<Healed>([&](const Healed& event) { healed += event.health; });
    hand("plum", 1);
    for (const int wounds : {0, 5, 5}) {
        story.satchel.use(content.items.at("plum"), wounds);
        EXPECT_EQ(healed, wounds == 0 ? 0 : 2);
    }
    EXPECT_TRUE(progress.items.empty());
}

TEST_F(Tale, TheFoodChosenSuitsTheWoundsUnlessAQuestNeedsIt) {
    hand("plum", 2);
    hand("cake", 1);
    EXPECT_EQ(story.satchel.food_for(2)->id, "plum");
    EXPECT_EQ(story.satchel.food_for(7)->id, "cake");
    resume_at("bring");
    EXPECT_EQ(story.satchel.food_for(2)->id, "cake");
}

TEST_F(Tale, FoodThatAQuestWillNeedIsKeptAtEveryStepAndTheRestIsEaten) {
    int refusals = 0;
    const auto heard = bus.subscribe<FoodReserved>([&](const FoodReserved&) { ++refusals; });
    for (const Step& each : errand().steps) {
        resume_at(each.id);
        progress.items["plum"] = 3;
        story.satchel.use(content.items.at("plum"), 5);
        story.satchel.use(*story.satchel.food_for(5), 5);
        EXPECT_EQ(count_of("plum", progress), 2) << each.id;
    }
    EXPECT_EQ(refusals, 5);
    progress.quests["errand"] = {.done = true};
    story.satchel.use(content.items.at("plum"), 5);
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
    Pickups pickups(content, progress, land, bus);
    pickups.step({});
    ASSERT_EQ(pickups.pickups().size(), 1U);

    const Positions upon_it{.hero = {.position = pickups.pickups().front().position}};
    pickups.step(upon_it);
    pickups.step(upon_it);
    EXPECT_EQ(count_of("plum", progress), 1);
    EXPECT_TRUE(Pickups(content, progress, land, bus).pickups().empty());
}

TEST_F(Tale, DropsComeAtExactlyTheirChance) {
    Pickups pickups(content, progress, sample::paddock_land(), bus);
    for (int rat = 0; rat < 8; ++rat) {
        bus.publish(MonsterDefeated{.creature = "rat"});
    }
    for (int tick = 0; tick < 60; ++tick) {
        pickups.step({});
    }
    EXPECT_EQ(progress.bits, 8 * 2);
    EXPECT_EQ(count_of("plum", progress), 8 / 4);
}

}  // namespace
}  // namespace region
