// What Region passes from one of its systems to another.
#include "sim/region/region.hpp"

#include "sim/region/ground_plan.hpp"
#include "sim/region/land/sample_land.hpp"
#include "sim/region/story/tale.hpp"

namespace region {
namespace {

/// The tale in the paddock, with Ann beside the gate.
struct RegionVisit : Tale {
    void arrive(const Visit& visit = {}) {
        content.villagers.at("ann").routine = {{6, {"gate", {-1.5f, 0}}}};
        progress.visits[sample::paddock().id] = visit;
        region.emplace(sample::paddock_land(), story, events);
        play(1);
    }

    void play(core::Ticks ticks, const Controls& controls = {}) {
        for (; ticks > 0; --ticks) {
            region->step(controls, events);
        }
    }

    const Villager& villager() const { return region->village().villagers().front(); }

    std::optional<Region> region;
};

TEST_F(RegionVisit, BeginsWithItsEntryAndALandmarkIsRemarkedOnOnce) {
    resume_at("go");
    arrive();
    play(5);
    EXPECT_TRUE(std::holds_alternative<RegionEntered>(events.front()));
    const std::vector remarks = events_of<Remarked>(events);
    ASSERT_EQ(remarks.size(), 1U);
    EXPECT_EQ(remarks[0].text, "A gate!");
    EXPECT_EQ(step(), "fight");
}

TEST_F(RegionVisit, FoodAndALineOfDialogueHealHoppy) {
    content.dialogues.at("ann").lines.front().outcome.heal = true;
    hand("plum", 1);
    arrive({.wounds = 7});
    play(1, {.eat = true});
    play(fight::meal + 1);
    EXPECT_EQ(region->hero().health(), 12 - 7 + 2);
    play(1, {.interact = true});
    EXPECT_EQ(region->hero().health(), 12);
}

TEST_F(RegionVisit, AVillagerActsOutALineAndTalksUntilHoppyLeaves) {
    content.dialogues.at("ann").lines.front().emote = "nod";
    arrive();
    play(1, {.interact = true});
    EXPECT_TRUE(villager().talking);
    EXPECT_EQ(villager().emote, "nod");
    region->leave_conversation(events);
    EXPECT_FALSE(villager().talking);
    region->emote("wave", events);
    play(60);
    EXPECT_EQ(villager().emote, "wave");
}

TEST_F(RegionVisit, ADefeatedMonsterCountsTowardAQuestAndLeavesItsBits) {
    CreatureDef& rat = content.creatures.at("rat");
    rat.health = 1;
    rat.dens = {{.site = {"gate", {0, 22}}, .count = 1}};
    resume_at("fight");
    arrive({.at = {0, 20}});
    play(15, {.attack = true});
    EXPECT_EQ(tally_of(errand(), progress), 1);
    ASSERT_EQ(region->pickups().pickups().size(), 1U);
    EXPECT_EQ(region->pickups().pickups().front().count, 2);
}

TEST_F(RegionVisit, TheCompanionBitesAgainAfterAHitAndWakesWithHoppy) {
    CreatureDef& rat = content.creatures.at("rat");
    rat.health = 99;
    rat.dens = {{.site = {"gate", {0, 32}}, .count = 1}};
    arrive({.at = {0, 30}});
    play(core::to_ticks(4), {.block = true});
    ASSERT_EQ(events_of<CompanionBit>(events).size(), 1U);
    play(60, {.attack = true});
    play(core::to_ticks(4), {.block = true});
    EXPECT_GT(events_of<CompanionBit>(events).size(), 1U);

    rat.damage = 99;
    arrive({.at = {0, 30}});
    for (core::Ticks left = core::to_ticks(20); left > 0 && events_of<HeroWoke>(events).empty(); --left) {
        play(1);
    }
    EXPECT_GT(glm::distance(plan_of(region->hero().body().position), {0, 32}), rat.aggro);
    EXPECT_LT(ground_distance(region->companion()->body().position, region->hero().body().position), 3);
}

}  // namespace
}  // namespace region
