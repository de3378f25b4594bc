#include <gtest/gtest.h>

#include <ranges>

#include "sim/runner/ship/ship_staging.hpp"

namespace runner {
namespace {

/// One boss of one phase, whose only tool does 20 damage. With no attack named, its shots pass far overhead.
Rulebook duel_of(FightRule rule, std::string_view attack = {}) {
    Rulebook rules = support::ship_rules();
    Catalog& catalog = rules.catalog;
    catalog.tools = {{.kind = "tool", .damage = 20, .weight = 1, .height = 1}};
    catalog.bosses.resize(1);
    catalog.bosses[0].hp = 1000;
    catalog.bosses[0].finale = false;
    const int beat = support::attack_index(catalog, attack.empty() ? "orb" : attack);
    catalog.bosses[0].phases = {
        {.telegraph = 1, .attack_interval = 30, .beats = {beat}, .accepted_tools = {0}, .rule = rule}};
    if (attack.empty()) {
        catalog.hazards[catalog.attacks[beat].projectile].bottom = 5;
        catalog.hazards[catalog.attacks[beat].projectile].top = 6;
    }
    return rules;
}

/// Steers for the next tool that is, or is not, the weak point's until its bolt lands.
BoltLanded shoot(Play& play, bool weak) {
    const int before = play.count<BoltLanded>();
    while (play.count<BoltLanded>() == before && play->encounter()) {
        const auto& pickups = play->track().pickups;
        const auto* tool = std::ranges::find_if(pickups, [&](const Pickup& pickup) {
            return pickup.centre.z < 0 && (pickup.aim != Aim::glancing) == weak;
        });
        const int lane = play->player().lane();
        const int wanted = tool == pickups.end() ? lane : tool->lane;
        play.step({.left = wanted<lane, .right = wanted> lane});
    }
    return play.all<BoltLanded>().back();
}

TEST(Duel, TheWeakPointPaysInFullAndMoreInAStreakAndAMissEndsThat) {
    Play play(duel_of(FightRule::aim), {.at_boss = true});
    for (const int damage : {20, 25, 30, 30}) {
        EXPECT_EQ(shoot(play, true).damage, damage);
    }
    EXPECT_EQ(shoot(play, false).damage, static_cast<int>(20 * play->tuning().glancing_damage));
    EXPECT_EQ(shoot(play, true).damage, 20);
    EXPECT_EQ(unpushed(play), 5 * play->tuning().weak_point_commits);
}

TEST(Duel, TheWeakPointShowsInItsToolsLaneForASecond) {
    Play play(duel_of(FightRule::aim), {.at_boss = true});
    for (int shot = 0; shot < 8; ++shot) {
        const int lane = shoot(play, true).lane;
        const Ticks collected = play.all<ToolCollected>().back().tick;
        for (const auto& moved : play.all<WeakPointMoved>() | std::views::reverse) {
            if (moved.tick <= collected) {
                EXPECT_EQ(moved.lane, lane);
                EXPECT_GE(collected - moved.tick, core::ticks_per_second);
                break;
            }
        }
    }
}

TEST(Duel, ARollSendsAReturnableShotBack) {
    Play play(duel_of(FightRule::collect, "bounce"), {.at_boss = true});
    play.wait(play.until<BossAttackPlanned>().attack.enter - 10);
    play.step(press_roll);
    play.until<ShotReturned>();
    const auto bolt = play.until<BoltLanded>();
    EXPECT_TRUE(bolt.returned);
    EXPECT_EQ(bolt.damage, play->tuning().returned_shot_damage);
    EXPECT_EQ(play->tallies().hits_taken, 0);
}

TEST(Duel, ALockGoesToWhoeverIsInItsLaneFirst) {
    Play play(duel_of(FightRule::race), {.at_boss = true});
    EXPECT_EQ(shoot(play, true).damage, 20);
    EXPECT_TRUE(play.all<LockClaimed>().back().won);
    // Hoppy is in the next one's lane by now. No two in a row share a lane, so standing still loses the one after.
    play.until<BoltLanded>();
    EXPECT_FALSE(play.until<LockClaimed>().won);
    EXPECT_EQ(shoot(play, false).streak, 0);
}

TEST(Duel, AFloodLeaksCommitsAndHealsItsBossUntilAToolFreesIt) {
    Rulebook rules = duel_of(FightRule::flood);
    rules.catalog.bosses[0].tool_interval = 4;
    rules.tuning.flood_interval = Duration(5.5);
    Play play(rules, {.at_boss = true});
    shoot(play, true);
    const int lane = play.until<LaneFlooded>().lane;
    EXPECT_EQ(lane, play->player().lane());
    const int hp = play->encounter()->hp();
    while (play.count<LaneFreed>() == 0 && play->encounter()) {
        play.step();
    }
    EXPECT_EQ(play->ship()->duel->flood_age(lane), 0);
    EXPECT_GT(play.count<CommitLeaked>(), 0);
    EXPECT_GT(play->encounter()->hp(), hp);
}

TEST(Duel, TheMultiplierFallsAStepAtATimeAsItGoesOn) {
    Rulebook rules = duel_of(FightRule::aim);
    rules.catalog.debts.push_back({.severity = 1, .effects = {{Trigger::weak_point, 2, Outcome::multiplier, 2}}});
    Play play(rules, {.at_boss = true});
    const Ticks began = play.until<BossCinematicEnded>().tick;
    shoot(play, true);
    shoot(play, true);
    int before = 0;
    for (; play.count<MultiplierFell>() == 0 && play->encounter(); play.step()) {
        before = play->ship()->branch.multiplier();
    }
    const auto fell = play.all<MultiplierFell>().at(0);
    EXPECT_NEAR(fell.tick - began, 12 * core::ticks_per_second, 1);
    EXPECT_EQ(play->ship()->branch.multiplier(), before - 1);
}

TEST(Duel, ADefeatPushesEverything) {
    Rulebook rules = duel_of(FightRule::aim);
    rules.catalog.bosses[0].hp = 45;
    Play play(rules, {.at_boss = true});
    shoot(play, true);
    shoot(play, true);
    EXPECT_EQ(play.count<BossDefeated>(), 1);
    EXPECT_EQ(play->tallies().commits_pushed, 2 * play->tuning().weak_point_commits);
}

}  // namespace
}  // namespace runner
