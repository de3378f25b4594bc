#include "sim/region/people/village.hpp"

#include <gtest/gtest.h>

#include "sim/region/events_of.hpp"
#include "sim/region/ground_plan.hpp"
#include "sim/region/land/sample_land.hpp"

namespace region {
namespace {

/// By the gate from 6, and in the yard behind the house from 20.
VillagerDef commuter(const Id& id, vec2 offset = vec2(0)) {
    return {.id = id,
            .routine = {{6, {"gate", offset}, "sweep"}, {20, {"yard"}}},
            .answers = {{"", "shrug", "Eh?"}, {"wave", "bow", "Good day."}}};
}

WorldContent content_of_folk(const std::vector<VillagerDef>& folk) {
    WorldContent content;
    for (const VillagerDef& villager : folk) {
        content.villagers[villager.id] = villager;
    }
    return content;
}

struct Hamlet {
    explicit Hamlet(const std::vector<VillagerDef>& folk, float hour = 12)
        : content(content_of_folk(folk)),
          positions{.hero = {.position = {0, 0, 40}}, .hour = hour},
          village(content, sample::paddock_land(), hour) {}

    void pass(double seconds) {
        for (core::Ticks tick = 0; tick < core::to_ticks(seconds); ++tick) {
            village.step(positions, events);
        }
    }

    const Villager& first() const { return village.villagers().front(); }
    std::vector<Remarked> remarks() const { return events_of<Remarked>(events); }
    vec2 place() const { return plan_of(first().body.position); }

    WorldContent content;
    Events events;
    Positions positions;
    Village village;
};

TEST(Village, BeginsAtTheErrandOfTheHourWhichBeforeDawnIsLastNights) {
    EXPECT_EQ(Hamlet({commuter("ada")}, 12).place(), vec2(0, 0));
    EXPECT_EQ(Hamlet({commuter("ada")}, 21).place(), vec2(-30, 0));
    EXPECT_EQ(Hamlet({commuter("ada")}, 3).place(), vec2(-30, 0));
}

TEST(Village, LeavesOutThoseWhoLiveInAnotherRegion) {
    EXPECT_TRUE(Hamlet({{.id = "ada", .routine = {{6, {"elsewhere"}}}}}).village.villagers().empty());
}

TEST(Village, WalksRoundTheHouseToTheNextErrandAtTheRecordsPace) {
    Hamlet hamlet({commuter("ada")});
    hamlet.positions.hour = 20;
    hamlet.pass(10);
    EXPECT_NEAR(glm::length(hamlet.first().body.velocity), 1.2, 0.02);
    for (int look = 0; look < 100; ++look) {
        hamlet.pass(0.2);
        ASSERT_FALSE(sample::in_a_solid(sample::paddock_land(), hamlet.place()));
    }
    EXPECT_LT(glm::distance(hamlet.place(), vec2(-30, 0)), Routine::potter_radius + 0.3f);
}

TEST(Village, PottersNearTheErrandAndPlaysItsEmoteNowAndThen) {
    Hamlet hamlet({commuter("ada")});
    float furthest = 0;
    for (int second = 0; second < 120; ++second) {
        hamlet.pass(1);
        furthest = std::max(furthest, glm::length(hamlet.place()));
    }
    EXPECT_GT(furthest, 0.8);
    EXPECT_LT(furthest, Routine::potter_radius + 0.1f);
    EXPECT_EQ(hamlet.first().emote, "sweep");
    EXPECT_GE(hamlet.first().emotes_begun, 2);
}

TEST(Village, WalksRoundHoppyAndLooksAtHoppyOnlyWhenNear) {
    Hamlet hamlet({commuter("ada", {-30, 25})});
    hamlet.positions = {.hero = {.position = {-30, 0, 12}}, .hour = 20};
    hamlet.pass(1);
    EXPECT_FALSE(hamlet.first().look_at);
    for (int look = 0; look < 140; ++look) {
        hamlet.pass(0.1);
        ASSERT_GT(glm::distance(hamlet.place(), vec2(-30, 12)), 0.65);
    }
    EXPECT_LT(hamlet.place().y, 11);
    EXPECT_EQ(plan_of(hamlet.first().look_at.value()), vec2(-30, 12));
}

TEST(Village, StopsAndFacesHoppyInConversationAndThenGoesOn) {
    Hamlet hamlet({commuter("ada")});
    hamlet.positions.hour = 20;
    hamlet.pass(3);
    hamlet.positions.hero.position = hamlet.first().body.position + vec3(2, 0, 0);
    hamlet.village.set_talking("ada");
    hamlet.village.act_out("nod");
    hamlet.pass(5);
    EXPECT_EQ(hamlet.first().body.velocity, vec3(0));
    EXPECT_NEAR(turn_between(hamlet.first().body.yaw, yaw_of({1, 0})), 0, 0.05);
    EXPECT_EQ(hamlet.first().emote, "nod");
    hamlet.village.set_talking({});
    hamlet.pass(4);
    EXPECT_LT(hamlet.first().body.velocity.x, -1);
}

TEST(Village, ThoseWithinEightMetresAnswerAnEmoteAfterABeatNearestFirst) {
    Hamlet hamlet({commuter("ada", {6, 0}), commuter("bob", {0, 3}), commuter("cy", {-9, 0})});
    hamlet.positions.hero.position = vec3(0);
    hamlet.pass(0.1);
    hamlet.village.notice_emote("wave");
    hamlet.pass(0.3);
    EXPECT_TRUE(hamlet.remarks().empty());
    hamlet.pass(3);
    ASSERT_EQ(hamlet.remarks().size(), 2u);
    EXPECT_EQ(hamlet.remarks()[0].villager, "bob");
    EXPECT_EQ(hamlet.remarks()[1].villager, "ada");
    EXPECT_EQ(hamlet.remarks()[1].text, "Good day.");
    EXPECT_EQ(hamlet.first().emote, "bow");
}

TEST(Village, AnEmoteWithNoAnswerOfItsOwnGetsTheGeneralOneOrIsCopied) {
    Hamlet hamlet({commuter("ada", {2, 0}), {.id = "bob", .routine = {{6, {"gate", {-3, 0}}}}}});
    hamlet.positions.hero.position = vec3(0);
    hamlet.pass(0.1);
    hamlet.village.notice_emote("dance");
    hamlet.pass(3);
    ASSERT_EQ(hamlet.remarks().size(), 1u);
    EXPECT_EQ(hamlet.remarks()[0].text, "Eh?");
    EXPECT_EQ(hamlet.village.villagers()[1].emote, "dance");
}

/// One tick of one villager, who was `before`.
void expect_smooth_and_apart(const Villager& villager, const physics::CharacterState& before,
                             std::span<const Villager> all) {
    const physics::CharacterState& body = villager.body;
    ASSERT_LT(glm::distance(body.position, before.position + body.velocity / 60.0f), 1e-4) << villager.record->id;
    ASSERT_LT(ground_distance(body.velocity, before.velocity), 0.3) << villager.record->id;
    ASSERT_LT(std::abs(body.yaw - before.yaw), 0.1) << villager.record->id;
    for (const Villager& other : all) {
        ASSERT_TRUE(&other == &villager || ground_distance(other.body.position, body.position) > 0.6f)
            << villager.record->id;
    }
}

TEST(Village, TheShippedFolkGetToEveryErrandOfADaySmoothlyAndNeverTouch) {
    const Land& land = sample::meadow_land();
    Events events;
    Village village(support::shipped_content(), land, 0);
    const std::span folk = village.villagers();
    ASSERT_GE(folk.size(), 8u);
    std::map<const Errand*, vec2> unmet;
    for (const Villager& villager : folk) {
        for (const Errand& errand : villager.record->routine) {
            unmet[&errand] = land.locate(errand.site).value();
        }
    }
    Positions positions{.hero = {.position = {0, 0, 120}}};
    const core::Ticks day = core::to_ticks(land.record().day_seconds);
    std::vector<physics::CharacterState> before(folk.size());
    for (core::Ticks tick = 0; tick < day && !HasFatalFailure(); ++tick) {
        positions.hour = 24 * static_cast<float>(tick) / static_cast<float>(day);
        std::ranges::transform(folk, before.begin(), &Villager::body);
        village.step(positions, events);
        for (std::size_t index = 0; tick % 5 == 0 && index < folk.size(); ++index) {
            expect_smooth_and_apart(folk[index], before[index], folk);
            const std::vector<Errand>& routine = folk[index].record->routine;
            const auto next = std::ranges::upper_bound(routine, positions.hour, {}, &Errand::hour);
            const auto due = unmet.find(next == routine.begin() ? &routine.back() : &*std::prev(next));
            if (due != unmet.end() && glm::distance(due->second, plan_of(folk[index].body.position)) < 3) {
                unmet.erase(due);
            }
        }
    }
    for (const auto& [errand, place] : unmet) {
        ADD_FAILURE() << "Nobody came to " << errand->site.spot << " for the errand at " << errand->hour;
    }
}

}  // namespace
}  // namespace region
