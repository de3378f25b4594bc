#include <gtest/gtest.h>

#include "sim/referee/quest/fighter.hpp"
#include "sim/region/combat/arena.hpp"

namespace region::sample {
namespace {

struct Bout {
    bool won = false;
    int damage = 0;
    core::Ticks ticks = 0;
};

/// The first den of a shipped creature, moved to the paddock, against Hoppy with no gear, food or companion.
Bout bout_with(const Id& id, bool mashing) {
    static const RegionDef record = [] {
        RegionDef lonely = paddock();
        lonely.companion.clear();
        return lonely;
    }();
    static const Land land(record);
    WorldContent content;
    CreatureDef& foe = content.creatures[id] = support::shipped_content().creatures.at(id);
    foe.dens = {{.site = {"gate", {0, 8}}, .count = foe.dens.at(0).count}};
    foe.drops.clear();
    Progress progress;
    Events events;
    Story story(content, progress);
    Region region(land, story, events);

    Bout bout;
    for (; bout.ticks < core::to_ticks(120) && !bout.won && region.hero().health() > 0; ++bout.ticks) {
        const vec2 here = plan_of(region.hero().body().position);
        const vec2 there = plan_of(region.monster_system().foes().front().position);
        const Controls blind{.move = way_between(here, there), .attack = glm::distance(here, there) < foe.radius + 2};
        region.step(mashing ? blind : referee::fight(region).value_or(Controls{.move = blind.move}), events);
        bout.won = region.monster_system().foes().empty();
    }
    for (const HeroStruck& struck : events_of<HeroStruck>(events)) {
        bout.damage += struck.damage;
    }
    return bout;
}

}  // namespace

TEST(Balance, AWatchfulPlayerBeatsEveryCreatureWithHalfTheirHeartsLeft) {
    for (const auto& [id, creature] : support::shipped_content().creatures) {
        const Bout bout = bout_with(id, false);
        EXPECT_TRUE(bout.won) << id;
        EXPECT_LE(bout.damage, 6) << id;
    }
}

TEST(Balance, AButtonMasherIsHurtByTheSturdyAndBeatenByTheGuardian) {
    EXPECT_GT(bout_with("gremlin", true).damage, 0);
    EXPECT_GT(bout_with("force_pusher", true).damage, 0);
    EXPECT_FALSE(bout_with("unmerged", true).won);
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
