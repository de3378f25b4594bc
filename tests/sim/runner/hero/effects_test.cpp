#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

/// A row that a Hoppy in the middle lane runs past.
ChunkRow aside(Ticks at) {
    return row(at, "bug_swarm", 0);
}

/// Steps until `kind` is collected.
Ticks collect(Play& play, PowerUp kind) {
    while (play.until<PowerUpCollected>().kind != kind) {
    }
    return play->tick();
}

TEST(Shield, BlocksOneHitAndThenGives48TicksOfSafety) {
    Play play(staged({.rows = {bug(30), bug(78), bug(79)}, .gifts = {PowerUp::approve_shield}, .speed = 15}));
    play.until<PowerUpCollected>();
    EXPECT_EQ(play.news(),
              (Lines{"power_up_collected approve_shield 0", "bonus_awarded 25 pickup", "shield_changed true"}));
    const Ticks blocked = play.until<DamageBlocked>().tick;
    EXPECT_EQ(play.news(), (Lines{"damage_blocked bug_swarm shield", "shield_changed false"}));
    play.wait(60);
    EXPECT_EQ(play.timeline("damage", blocked),
              (Lines{"0: damage_blocked bug_swarm shield", "48: damage_blocked bug_swarm iframes",
                     "49: damage_taken bug_swarm 1"}));
    EXPECT_EQ(play->tallies().blocked_hits, 2);
}

TEST(Shield, IsSparedByIframesAndThenEndsThePursuit) {
    Play play(staged({.rows = {bug(0), bug(40), bug(120)}, .gifts = {PowerUp::approve_shield}, .gift_at = 20}));
    EXPECT_EQ(play.until<DamageBlocked>().reason, Block::iframes);
    EXPECT_TRUE(play->effect(PowerUp::approve_shield).active);
    play.until<DamageBlocked>();
    EXPECT_EQ(play.news(), (Lines{"damage_blocked bug_swarm shield", "shield_changed false", "health_changed 2 2",
                                  "pursuit_recovered shield", "pursuit_alert clear 0"}));
}

TEST(Shield, DoesNotStackButADuplicateStillPays) {
    Play play(staged({.rows = {aside(30)}, .gifts = {PowerUp::approve_shield, PowerUp::super_jump}, .rounds = 3}));
    collect(play, PowerUp::approve_shield);
    collect(play, PowerUp::approve_shield);
    EXPECT_EQ(play.news(), (Lines{"power_up_collected approve_shield 0", "bonus_awarded 25 pickup"}));
    EXPECT_EQ(play->tallies().power_ups, 3);
}

TEST(Lgtm, BlocksEverythingFor300Ticks) {
    Play play(staged({.rows = {bug(30), bug(280), bug(310)}, .gifts = {PowerUp::lgtm}}));
    const Ticks collected = collect(play, PowerUp::lgtm);
    EXPECT_EQ(play->effect(PowerUp::lgtm).remaining, 300);
    play.wait(400);
    EXPECT_EQ(play.timeline("power_up", collected),
              (Lines{"0: power_up_collected lgtm 5", "300: power_up_expired lgtm"}));
    EXPECT_EQ(play.heard("damage"),
              (Lines{"damage_blocked bug_swarm lgtm", "damage_blocked bug_swarm lgtm", "damage_taken bug_swarm 1"}));
}

TEST(Lgtm, IsRefreshedAndNotStacked) {
    Play play(staged({.rows = {aside(20)}, .gifts = {PowerUp::lgtm, PowerUp::super_jump}, .rounds = 3}));
    const Ticks first = collect(play, PowerUp::lgtm);
    const Ticks second = collect(play, PowerUp::lgtm);
    ASSERT_LT(second, first + 300);
    EXPECT_EQ(play.until<PowerUpExpired>().tick, second + 300);
}

TEST(Nitro, BoostsFor480TicksThenEasesDownSafelyFor60) {
    Play play(staged({.gifts = {PowerUp::nitro}}));
    const Ticks collected = collect(play, PowerUp::nitro);
    play.wait(479);
    EXPECT_EQ(play->pace().speed(), 15);
    EXPECT_EQ(play->protection(), Block::nitro);
    EXPECT_EQ(play->score().multiplier(), 2);
    play.wait(31);
    EXPECT_DOUBLE_EQ(play->pace().speed(), 13.5);
    EXPECT_EQ(play->score().multiplier(), 1);
    play.wait(29);
    EXPECT_EQ(play->protection(), Block::iframes);
    play.step();
    EXPECT_EQ(play->protection(), std::nullopt);
    EXPECT_EQ(play->pace().speed(), 12);
    EXPECT_EQ(play.timeline("power_up", collected),
              (Lines{"0: power_up_collected nitro 8", "480: power_up_expired nitro"}));
    EXPECT_DOUBLE_EQ(play->score().exact(), 25 + (play->tick() + 480) / 6.0);
}

TEST(Nitro, IsCappedAt38) {
    Play play(staged({.gifts = {PowerUp::nitro}, .speed = 32}));
    collect(play, PowerUp::nitro);
    play.step();
    EXPECT_EQ(play->pace().speed(), 38);
    EXPECT_EQ(play->tallies().max_speed_reached, 38);
}

TEST(SuperJump, IsOneStoredChargeSpentAtTakeOff) {
    Play play(staged({.gifts = {PowerUp::super_jump}}));
    collect(play, PowerUp::super_jump);
    play.wait(900);
    EXPECT_EQ(play->protection(), std::nullopt);
    play.step(press_jump);
    EXPECT_EQ(play.news(), (Lines{"player_action super_jump", "power_up_expired super_jump"}));
    play.wait(27);
    EXPECT_NEAR(play->player().y(), 3.111, 5e-4);
    play.wait(57 - 28);
    EXPECT_EQ(play.news(), Lines{"player_action land"});
    play.step(press_jump);
    EXPECT_EQ(play.news(), Lines{"player_action jump"});
}

TEST(SuperJump, IsSafeInFlightAndForHalfASecondAfter) {
    const Course course{.rows = {row(40, "comment_flood")}, .gifts = {PowerUp::super_jump}};
    Play play(staged(course));
    play.approach(20);
    play.step(press_jump);
    EXPECT_EQ(play.until<DamageBlocked>().reason, Block::super_jump);
    play.until<PlayerAction>();
    play.wait(30);
    EXPECT_EQ(play->protection(), Block::super_jump);
    play.step();
    EXPECT_EQ(play->protection(), std::nullopt);
}

TEST(CodeReview, PaysHalfAgainUntilAHitGetsThrough) {
    Play play(staged({.rows = {aside(30), bug(700)}, .gifts = {PowerUp::code_review}}));
    collect(play, PowerUp::code_review);
    const double before = play->score().exact();
    play.wait(600);
    EXPECT_NEAR(play->score().exact() - before, 150, 1e-9);
    play.until<DamageTaken>();
    EXPECT_EQ(play.news().back(), "power_up_expired code_review");
    EXPECT_EQ(play->score().multiplier(), 1);
    EXPECT_EQ(play->summary().best_multiplier, 1.5);
}

TEST(CodeReview, OutlastsABlockedHitAndMultipliesWithNitro) {
    Play play(staged({.rows = {bug(30)}, .gifts = {PowerUp::nitro, PowerUp::code_review}, .rounds = 2}));
    collect(play, PowerUp::code_review);
    EXPECT_EQ(play.news().back(), "bonus_awarded 25 pickup");
    play.until<DamageBlocked>();
    play.step();
    EXPECT_EQ(play->score().multiplier(), 3);
    EXPECT_EQ(play->score().bonus_total(), 50);
}

TEST(AutoFix, ClearsWhatIsWithin60MetresAndPaysTenForEach) {
    // At 0.2 m a tick, the rows are about 7, 58 and 62 m ahead when the pickup is touched.
    Play play(staged({.rows = {bug(30), bug(285), bug(305)}, .gifts = {PowerUp::auto_fix}}));
    play.until<PowerUpCollected>();
    EXPECT_EQ(play.news(),
              (Lines{"power_up_collected auto_fix 0", "bonus_awarded 25 pickup", "hazard_cleared 1 bug_swarm",
                     "hazard_cleared 2 bug_swarm", "hazards_blasted 2", "bonus_awarded 20 blast"}));
    play.wait(400);
    EXPECT_EQ(play->tallies().hazards_blasted, 2);
    EXPECT_EQ(play->tallies().hazards_dodged, 0);
    EXPECT_EQ(play->tallies().hits_taken, 1);
}

TEST(AutoFix, LeavesWhatIsSpentOrBehind) {
    for (const auto& [passed, gift_at] : {std::pair{bug(0), 5}, std::pair{aside(0), 15}}) {
        Play play(staged({.rows = {passed}, .gifts = {PowerUp::auto_fix}, .gift_at = gift_at}));
        EXPECT_EQ(play.until<HazardsBlasted>().count, 0);
        EXPECT_EQ(play->track().hazards.size(), 1);
    }
}

TEST(Pickups, AreTakenBeforeTheSameTicksHazards) {
    // At 1 m a tick, both come within reach on the tick that they draw level.
    Rulebook rules = staged({.rows = {bug(10)}, .gifts = {PowerUp::approve_shield}, .gift_at = 10, .speed = 60});
    Play play(rules);
    play.until<PowerUpCollected>();
    EXPECT_EQ(play.news().at(3), "damage_blocked bug_swarm shield");
}

TEST(Pickups, ARaisedOneNeedsAJump) {
    Rulebook rules = staged({.gifts = {PowerUp::lgtm}});
    rules.catalog.chunks.front().pickups.front().raised = true;
    for (const Input input : {Input{}, press_jump}) {
        Play play(rules);
        EXPECT_EQ(play->track().pickups.front().centre.y, 2.2);
        play.wait(10);
        play.step(input);
        play.wait(60);
        EXPECT_EQ(play->tallies().power_ups, input.jump ? 1 : 0);
    }
}

/// Why a wall is blocked that Hoppy jumps into with both power-ups.
Block blocked_with(PowerUp first, PowerUp second) {
    Play play(immortal(staged({.rows = {row(30, "comment_flood")}, .gifts = {first, second}, .rounds = 2})));
    collect(play, second);
    play.approach(15);
    play.step(press_jump);
    return play.until<DamageBlocked>().reason;
}

TEST(BlockOrder, IsLgtmNitroSuperJumpIframesShield) {
    EXPECT_EQ(blocked_with(PowerUp::nitro, PowerUp::lgtm), Block::lgtm);
    EXPECT_EQ(blocked_with(PowerUp::lgtm, PowerUp::nitro), Block::lgtm);
    EXPECT_EQ(blocked_with(PowerUp::nitro, PowerUp::super_jump), Block::nitro);
    EXPECT_EQ(blocked_with(PowerUp::lgtm, PowerUp::approve_shield), Block::lgtm);

    Play hurt(staged({.rows = {bug(0), row(40, "comment_flood")}, .gifts = {PowerUp::super_jump}, .gift_at = 15}));
    collect(hurt, PowerUp::super_jump);
    hurt.step(press_jump);
    EXPECT_EQ(hurt.until<DamageBlocked>().reason, Block::super_jump);
    EXPECT_GT(hurt->health().iframes_left(), 0);
}

}  // namespace
}  // namespace runner
