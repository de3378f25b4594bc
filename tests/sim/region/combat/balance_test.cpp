#include <gtest/gtest.h>

#include <algorithm>
#include <iostream>
#include <set>

#include "sim/region/combat/arena.hpp"
#include "sim/region/combat/bouts.hpp"

namespace region::sample {
namespace {

constexpr int starting_places = 8;

/// Prints the figures that docs/region-rules.md gives.
Tally tally_of_bouts(const Id& id, Player player, const std::function<Bout(int start)>& bout, int bouts) {
    Tally tally;
    for (int start = 0; start < bouts; ++start) {
        tally.add(bout(start));
    }
    std::cout << id << ", " << core::name_of(player) << ": " << tally.summary() << '\n';
    return tally;
}

Tally at_first_den(const Id& id, Player player) {
    const CreatureDef& foe = support::shipped_content().creatures.at(id);
    const auto bout = [&](int start) { return bout_in_paddock(foe, foe.dens.at(0).count, player, start); };
    return tally_of_bouts(id, player, bout, starting_places);
}

Tally at_the_rift(Player player, bool equipped, int bouts) {
    const auto bout = [&](int start) { return bout_at_home("unmerged", player, equipped, start); };
    return tally_of_bouts("unmerged", player, bout, bouts);
}

}  // namespace

TEST(Balance, AWatchfulPlayerBeatsEveryCreatureWithHalfTheirHeartsLeft) {
    for (const auto& [id, creature] : support::shipped_content().creatures) {
        const Bout bout = bout_in_paddock(creature, creature.dens.at(0).count, Player::watchful, 0);
        EXPECT_TRUE(bout.won) << id;
        EXPECT_LE(bout.damage, 6) << id;
    }
}

TEST(Balance, EachMonstersAnswerCostsLessThanHalfTheHealthThatMashingDoes) {
    for (const Id id : {"gremlin", "nitpicker", "heisenbug", "force_pusher"}) {
        const Tally answered = at_first_den(id, Player::person);
        const Tally mashed = at_first_den(id, Player::masher);
        EXPECT_EQ(answered.wins, starting_places) << id;
        EXPECT_LT(2 * answered.damage, mashed.damage) << id;
    }
}

TEST(Balance, NoTwoOfTheMeadowsMonstersAreOpenedTheSameWay) {
    std::set<unsigned> openers;
    for (const Id id : {"gremlin", "nitpicker", "heisenbug", "force_pusher", "unmerged"}) {
        openers.insert(support::shipped_content().creatures.at(id).phases.back().armour.openers);
    }
    EXPECT_EQ(openers.size(), 5U);
}

TEST(Balance, ANewcomerWhoOnlySwingsBeatsTheFirstMonstersWithHalfTheirHeartsLeft) {
    const Tally mashed = at_first_den("gremlin", Player::masher);
    EXPECT_EQ(mashed.wins, starting_places);
    EXPECT_LE(mashed.worst_damage, 6);
}

TEST(Balance, TheLastBossBeatsAMasherAndATurtleWhoHaveAllTheGearAndTwoMeals) {
    for (const Player player : {Player::masher, Player::turtle}) {
        const Tally tally = at_the_rift(player, true, starting_places);
        EXPECT_EQ(tally.defeats, starting_places) << core::name_of(player);
    }
}

TEST(Balance, APersonWithNoGearOrFoodBeatsTheLastBossInOneToTwoMinutes) {
    constexpr int bouts = starting_places;
    const Tally tally = at_the_rift(Player::person, false, bouts);
    EXPECT_EQ(tally.wins, bouts);
    EXPECT_GT(tally.shortest, core::to_ticks(60));
    EXPECT_LT(tally.ticks, bouts * core::to_ticks(120));
    EXPECT_GT(tally.damage, 0);
}

TEST(Balance, EveryGuardianBeatsAMasherAndLosesToAPerson) {
    for (const auto& [id, creature] : support::shipped_content().creatures) {
        if (creature.tactic == Tactic::guardian) {
            EXPECT_TRUE(bout_in_paddock(creature, 1, Player::masher, 1).fell) << id;
            EXPECT_TRUE(bout_in_paddock(creature, 1, Player::person, 1).won) << id;
        }
    }
}

TEST(Balance, DISABLED_ManyBoutsWithTheLastBoss) {
    constexpr int bouts = 100;
    EXPECT_EQ(at_the_rift(Player::masher, true, bouts).wins, 0);
    EXPECT_EQ(at_the_rift(Player::turtle, true, bouts).wins, 0);
    EXPECT_GT(at_the_rift(Player::person, false, bouts).wins, bouts * 9 / 10);
    EXPECT_GT(at_the_rift(Player::clumsy, true, bouts).wins, bouts / 2);
}

TEST(Balance, NoDenCanNoticeHoppyAtTheHatchOrBesideAVillager) {
    constexpr float pottering = 6;
    const WorldContent& content = support::shipped_content();
    std::vector<Site> havens{{"hatch"}, {"green"}};
    for (const auto& [id, villager] : content.villagers) {
        std::ranges::transform(villager.routine, std::back_inserter(havens), &Errand::site);
    }
    for (const DenState& den : dens_of(content, meadow_land())) {
        const float range = den.creature().aggro + fight::amble_radius + pottering;
        for (const Site& haven : havens) {
            for (const vec2 home : den.homes()) {
                EXPECT_GT(glm::distance(home, *meadow_land().locate(haven)), range) << den.creature().id;
            }
        }
    }
}

}  // namespace region::sample
