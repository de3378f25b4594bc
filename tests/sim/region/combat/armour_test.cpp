#include <gtest/gtest.h>

#include <iostream>

#include "engine/core/random.hpp"
#include "sim/region/combat/arena.hpp"
#include "sim/region/combat/bouts.hpp"
#include "sim/region/combat/monsters/phases.hpp"

namespace region::sample {
namespace {

CreatureDef armoured(AttackKind kind, Opener opener, vec2 place = {0, 5}, int count = 1) {
    CreatureDef made = creature(Tactic::melee, place, count);
    made.phases = {{.attacks = {usual_attack(kind, made)}, .armour = {.covers = ArmourSide::all}}};
    made.phases[0].armour.add(opener);
    return made;
}

/// A first swing, from a metre off that side of it.
void swing_from(Arena& arena, float turn, int combo = 0, float height = 0) {
    const physics::CharacterState& body = arena.monster().body;
    const vec2 out = heading(body.yaw + turn);
    const Blow blow{body.position + vec3(out.x, height, out.y), yaw_of(-out), 2, 1, 2, 0};
    arena.monster_system.take_swing({blow, combo}, arena.events);
}

/// Within the schema's ranges, and no deadlier than the shipped creatures.
CreatureDef any_creature(core::Random& random) {
    const auto any = [&](float low, float high) { return low + (high - low) * static_cast<float>(random.unit()); };
    CreatureDef made{.id = "beast", .tactic = static_cast<Tactic>(random.below(5)), .radius = any(0.2f, 2)};
    made.height = any(0.5f, 4);
    made.health = 8 + random.below(40);
    made.damage = 1 + random.below(2);
    made.speed = any(0.5f, 7);
    made.reach = any(1, made.tactic == Tactic::melee || made.tactic == Tactic::guardian ? 4 : 12);
    made.windup = any(0.25f, 1.2f);
    made.recovery = any(0.1f, 1.5f);
    made.turn_rate = any(0.6f, 10);
    made.aggro = 14;
    made.leash = 40;
    for (int phase = 0, phases = 1 + random.below(2); phase < phases; ++phase) {
        Phase& part = made.phases.emplace_back(Phase{.below = phase == 0 ? 1 : 0.5f});
        for (int attacks = 1 + random.below(3); attacks > 0; --attacks) {
            AttackDef& attack = part.attacks.emplace_back(usual_attack(static_cast<AttackKind>(random.below(8)), made));
            attack.unblockable = attack.unblockable || random.chance(0.3);
            attack.low = attack.low != random.chance(0.2);
            attack.exposes = random.chance(0.2);
            attack.count = random.chance(0.3) ? 2 + random.below(4) : 1;
            attack.pattern = static_cast<Volley>(random.below(3));
            attack.interval = random.chance(0.5) ? any(0, 1) : 0;
        }
        part.armour = {.covers = static_cast<ArmourSide>(random.below(3)), .only_attacking = random.chance(0.2)};
        part.armour.add(static_cast<Opener>(random.below(8)));
        part.armour.needs = 1 + random.below(3);
    }
    return made;
}

Tally against_any_creatures(int bouts) {
    Tally tally;
    for (int seed = 0; seed < bouts; ++seed) {
        core::Random random(static_cast<std::uint64_t>(seed));
        const CreatureDef foe = any_creature(random);
        const Bout bout = bout_in_paddock(foe, 1 + random.below(2), Player::watchful, seed);
        tally.add(bout);
        if (!bout.won) {
            std::cout << "Not won with seed " << seed << '\n';
        }
    }
    std::cout << tally.summary() << '\n';
    return tally;
}

}  // namespace

class EveryAttack : public testing::TestWithParam<AttackKind> {};
INSTANTIATE_TEST_SUITE_P(Monsters, EveryAttack,
                         testing::Values(AttackKind::swipe, AttackKind::missile, AttackKind::dart, AttackKind::charge,
                                         AttackKind::shockwave, AttackKind::beam, AttackKind::leap,
                                         AttackKind::eruption));

TEST_P(EveryAttack, GoesThroughTheLidIfUnblockable) {
    CreatureDef foe = armoured(GetParam(), Opener::parry);
    foe.phases[0].attacks[0].unblockable = true;
    Arena arena({foe});
    ASSERT_TRUE(arena.play_until_blow_in(6));
    arena.play(20, {.block = true});
    ASSERT_EQ(arena.blows().size(), 1U);
    EXPECT_EQ(arena.hero.health(), 11);
}

TEST_P(EveryAttack, IsClearedByAJumpOnlyIfLow) {
    for (const bool low : {false, true}) {
        CreatureDef foe = armoured(GetParam(), Opener::jump);
        foe.phases[0].attacks[0].low = low;
        Arena arena({foe});
        ASSERT_TRUE(arena.play_until_blow_in(15));
        arena.play(1, {.jump = true});
        arena.play(30);
        EXPECT_EQ(arena.blows().at(0).defence, low ? Defence::jumped : Defence::none);
        EXPECT_EQ(arena.monster().open, low);
    }
}

TEST(Attacks, AShockwaveCannotBeRolledThrough) {
    Arena arena({armoured(AttackKind::shockwave, Opener::roll)});
    ASSERT_TRUE(arena.play_until_blow_in(8));
    arena.play(1, {.move = {0, 1}, .dodge = true});
    arena.play(30);
    EXPECT_EQ(arena.hero.health(), 11);
    EXPECT_FALSE(arena.monster().open);
}

TEST(Attacks, OneForCloseQuartersIsPassedOverFromAfar) {
    CreatureDef foe = armoured(AttackKind::swipe, Opener::parry, {0, 9});
    foe.phases[0].attacks[0].if_nearer = 3;
    foe.phases[0].attacks.push_back(usual_attack(AttackKind::beam, foe));
    Arena arena({foe});
    ASSERT_TRUE(arena.play_until([&] { return !arena.windups().empty(); }));
    EXPECT_EQ(arena.monster().attack.kind, AttackKind::beam);
}

TEST(Armour, TurnsSwingsFromTheSideThatItCoversAndSaysSo) {
    CreatureDef foe = armoured(AttackKind::swipe, Opener::parry);
    foe.phases[0].armour.covers = ArmourSide::front;
    Arena arena({foe});
    swing_from(arena, 1.4f);
    EXPECT_EQ(arena.monster().health, 40);
    EXPECT_EQ(events_of<ArmourHeld>(arena.events).size(), 1U);
    swing_from(arena, 1.6f);
    EXPECT_EQ(arena.monster().health, 38);
}

TEST(Armour, BringsAHintAfterThreeSwingsAndWearsOutAtTheTwelfth) {
    Arena arena({armoured(AttackKind::swipe, Opener::parry)});
    for (int swing = 1; swing <= 12; ++swing) {
        swing_from(arena, 0);
        EXPECT_EQ(events_of<Remarked>(arena.events).size(), swing < 3 ? 0U : 1U);
        EXPECT_EQ(arena.monster().health, swing < 12 ? 40 : 38);
    }
    EXPECT_FALSE(arena.monster().open);
}

TEST(Armour, OpensToAsManyParriesAsItNeedsTakesDoubleAndClosesAgain) {
    CreatureDef foe = armoured(AttackKind::swipe, Opener::parry);
    foe.phases[0].armour.needs = 2;
    Arena arena({foe});
    for (const bool open : {false, true}) {
        ASSERT_TRUE(arena.play_until_blow_in(6));
        arena.play(8, {.block = true});
        EXPECT_EQ(arena.monster().open, open);
    }
    swing_from(arena, 0);
    EXPECT_EQ(arena.monster().health, 36);
    arena.play(core::to_ticks(2.5));
    EXPECT_TRUE(arena.monster().guarded);
}

TEST(Armour, ThatIsSharedOpensAWholeDenToALateRollAndNotToAnEarlyOne) {
    for (const core::Ticks lead : {10, 30}) {
        CreatureDef foe = armoured(AttackKind::dart, Opener::roll, {0, 5}, 3);
        foe.phases[0].armour.shared = true;
        Arena arena({foe});
        ASSERT_TRUE(arena.play_until_blow_in(lead));
        arena.play(1, {.move = {1, 0}, .dodge = true});
        arena.play(40);
        EXPECT_EQ(std::ranges::count_if(arena.monster_system.monsters(), &Monster::open), lead == 10 ? 3 : 0);
    }
}

TEST(Armour, OpensToItsOwnMissileAWallABlockAFinisherAndAPlunge) {
    Arena thrower({armoured(AttackKind::missile, Opener::send_back)});
    ASSERT_TRUE(thrower.play_until_blow_in(6));
    thrower.play(40, {.block = true});
    EXPECT_TRUE(thrower.monster().open);

    Arena charger({armoured(AttackKind::charge, Opener::crash, {0, -10})}, {.at = {0, -18}});
    ASSERT_TRUE(charger.play_until([&] { return !charger.windups().empty(); }));
    charger.play_until([&] { return charger.monster_system.warnings().empty(); }, {.move = {1, 0}});
    EXPECT_TRUE(charger.monster().open);

    Arena blocked({armoured(AttackKind::swipe, Opener::block)});
    ASSERT_TRUE(blocked.play_until([&] { return !blocked.blows().empty(); }, {.block = true}));
    EXPECT_TRUE(blocked.monster().open);

    for (const Opener opener : {Opener::finisher, Opener::plunge}) {
        Arena arena({armoured(AttackKind::swipe, opener)});
        swing_from(arena, 0, fight::finisher);
        EXPECT_EQ(arena.monster().open, opener == Opener::finisher);
        swing_from(arena, 0, 0, 1);
        EXPECT_TRUE(arena.monster().open);
    }
}

TEST(Armour, IsDownThroughTheRecoveryOfAnAttackThatExposesIt) {
    CreatureDef foe = armoured(AttackKind::swipe, Opener::parry);
    foe.phases[0].attacks[0].exposes = true;
    Arena arena({foe});
    ASSERT_TRUE(arena.play_until([&] { return !arena.monster().guarded; }));
    EXPECT_EQ(arena.monster().act, Monster::Act::recovering);
    ASSERT_TRUE(arena.play_until([&] { return arena.monster().guarded; }));
    EXPECT_EQ(arena.monster().act, Monster::Act::chasing);
}

TEST(Phases, BeginAtTheirShareOfHealthWithTheirOwnArmourAndAttacks) {
    CreatureDef foe = armoured(AttackKind::leap, Opener::roll);
    foe.phases[0].below = 0.25f;
    foe.phases.insert(foe.phases.begin(), usual_phases(foe).front());
    Arena arena({foe});
    arena.bite(arena.monster(), 29);
    EXPECT_FALSE(arena.monster().guarded);
    arena.bite(arena.monster(), 1);
    EXPECT_TRUE(arena.monster().guarded && arena.monster().roaring);
    EXPECT_EQ(arena.monster().attack.kind, AttackKind::leap);
}

TEST(Phases, AreReadWithTheCreaturesOwnNumbersWhereAnAttackGivesNone) {
    const CreatureDef& boss = support::shipped_content().creatures.at("unmerged");
    ASSERT_EQ(boss.phases.size(), 3U);
    const AttackDef& wave = boss.phases[2].attacks.at(0);
    EXPECT_EQ(wave.damage, boss.damage);
    EXPECT_EQ(wave.windup, boss.windup);
    EXPECT_TRUE(wave.low && wave.unblockable);
    EXPECT_FLOAT_EQ(boss.phases[0].attacks.back().arc, half_turn);
    EXPECT_EQ(answer_to(boss.phases[1]), Opener::send_back);
}

TEST(Fighter, BeatsCreaturesMadeAtRandom) {
    EXPECT_EQ(against_any_creatures(60).wins, 60);
}

TEST(Fighter, DISABLED_BeatsManyCreaturesMadeAtRandom) {
    EXPECT_GE(against_any_creatures(1000).wins, 990);
}

}  // namespace region::sample
