#include "sim/runner/harness/play.hpp"
#include "sim/runner/harness/staging.hpp"

namespace runner {
namespace {

Play under_fire(const std::vector<std::string_view>& beats, int stage = 1) {
    return Play(with_beats(unarmed(immortal(boss_rush())), beats), {.seed = 1, .stage_index = stage});
}

TEST(Barrage, PlansAndTelegraphsOnOneTickAndFiresWhenTheWarningEnds) {
    Play play = under_fire({"orb"});
    const Ticks warned = play.until<BossAttackTelegraph>().tick;
    EXPECT_EQ(play.news(),
              (Lines{"boss_cinematic_ended intro_full", "boss_attack_planned", "boss_attack_telegraph 2 orb 0.9"}));
    const auto fired = play.until<BossProjectileFired>();
    EXPECT_EQ(fired.tick, warned + 54);
    EXPECT_EQ(fired.lane_mask, 0b010);
    EXPECT_EQ(fired.speed, 26);
    EXPECT_EQ(play->track().hazards.back().id, fired.projectile);
    EXPECT_EQ(play->track().hazards.back().foot.z, -14);
    EXPECT_EQ(play.until<DamageTaken>().kind, "projectile");
}

TEST(Barrage, AimsAtTheLaneThatHoppyIsHeadingFor) {
    Play play = under_fire({"orb"});
    play.until<BossAttackTelegraph>();
    play.wait(94);
    play.step(press_left);
    EXPECT_EQ(play.until<BossAttackTelegraph>().lane_mask, 0b001);
    EXPECT_GT(play->player().x(), -1);
}

TEST(Barrage, CountsADodgedProjectile) {
    Play play = under_fire({"orb"});
    play.until<BossProjectileFired>();
    play.step(press_left);
    play.wait(40);
    EXPECT_EQ(play->tallies().hazards_dodged, 1);
}

TEST(Barrage, KeepsAFlakyLaneHiddenUntilItCommits) {
    Play play = under_fire({"flaky"});
    const auto warning = play.until<BossAttackTelegraph>();
    EXPECT_DOUBLE_EQ(warning.seconds, 1.05);
    play.wait(26);
    EXPECT_EQ(play->encounter()->attacks().front().shown_lanes(), warning.lane_mask);
    const auto commit = play.until<BossAttackCommitted>();
    EXPECT_EQ(commit.tick, warning.tick + 27);
    EXPECT_DOUBLE_EQ(commit.seconds, 0.6);
    EXPECT_EQ(play->encounter()->attacks().front().shown_lanes(), commit.lane_mask);
    EXPECT_EQ(play.until<BossProjectileFired>().lane_mask, commit.lane_mask);
}

TEST(Barrage, AnnouncesEachHeadAndFiresEachShot) {
    Play heads = under_fire({"four_heads"});
    heads.until<BossAttackTelegraph>();
    EXPECT_EQ(heads.count<BossAttackPlanned>(), 4);
    EXPECT_EQ(heads.count<BossAttackTelegraph>(), 4);
    Play wall = under_fire({"legacy_wall"});
    wall.until<BossProjectileFired>();
    EXPECT_EQ(wall.count<BossAttackTelegraph>(), 1);
    EXPECT_EQ(wall.count<BossProjectileFired>(), 2);
}

TEST(Barrage, DealsItsBeatsInOrderAndStartsOverWithEachPhase) {
    Play play(with_magnet(immortal(boss_rush())), {.seed = 1});
    const auto next = [&] { return play.until<BossAttackTelegraph>().kind; };
    for (const std::string_view kind : {"orb", "orb", "low", "orb"}) {
        EXPECT_EQ(next(), kind);
    }
    while (play->encounter()->phase() < 3) {
        play.until<BossPhaseChanged>();
    }
    EXPECT_EQ(next(), "scatter");
    EXPECT_EQ(next(), "low");
}

TEST(Barrage, HitsExactlyTheLanesAndTicksThatItPlanned) {
    for (const AttackDef& beat : shipped_rules().catalog.attacks) {
        for (const Input steer : {press_left, Input{}, press_right}) {
            SCOPED_TRACE(beat.id);
            Rulebook rules = with_beats(unarmed(immortal(boss_rush())), {beat.id});
            rules.tuning.boss_attack_interval_min = 60;
            rules.tuning.hit_iframes = Duration(0);
            Play play(rules, {.seed = 2});
            const Ticks warned = play.until<BossAttackPlanned>().tick;
            play.step(steer);
            play.wait(240);

            const auto hits = play.all<DamageTaken>();
            std::size_t expected = 0;
            for (const auto& planned : play.all<BossAttackPlanned>()) {
                if (has_lane(planned.attack.impact_mask, play->player().lane())) {
                    const Ticks contact = hits.at(expected++).tick - warned;
                    EXPECT_NEAR(contact, planned.attack.enter, 1);
                }
            }
            EXPECT_EQ(hits.size(), expected);
        }
    }
}

Ticks least_room(const Attack& earlier, const Attack& later) {
    if (earlier.shape().variant == "high" && later.shape().variant == "high") {
        return 66;
    }
    return earlier.impact_mask == 0b111 || later.impact_mask == 0b111 ? 48 : 33;
}

/// Checks a whole fight, in which telegraphs should be at least `interval` apart.
void expect_spaced(Play play, Ticks interval) {
    play.until<BossRetreated>();
    const auto planned = play.all<BossAttackPlanned>();
    ASSERT_GT(planned.size(), 20);
    for (std::size_t index = 1; index < planned.size(); ++index) {
        const auto& earlier = planned[index - 1];
        const auto& later = planned[index];
        if (later.attack.head == 0) {
            EXPECT_GE(later.tick - earlier.tick, interval);
            const Ticks room = (later.tick + later.attack.enter) - (earlier.tick + earlier.attack.enter);
            EXPECT_GE(room, least_room(earlier.attack, later.attack));
        }
    }
}

TEST(AttackSpacing, HoldsForEveryPairOfBeatsAtTheSlowestTempoAndTheFastest) {
    for (const AttackDef& first : shipped_rules().catalog.attacks) {
        for (const AttackDef& second : shipped_rules().catalog.attacks) {
            if (first.id <= second.id) {
                SCOPED_TRACE(first.id + " and " + second.id);
                expect_spaced(under_fire({first.id, second.id}, 3), 84);
                expect_spaced(under_fire({first.id, second.id}, 60), 33);
            }
        }
    }
}

TEST(AttackSpacing, DelaysNothingThatAlreadyHasRoom) {
    Play play = under_fire({"orb"});
    const Ticks first = play.until<BossAttackTelegraph>().tick;
    EXPECT_EQ(play.until<BossAttackTelegraph>().tick, first + 96);
}

}  // namespace
}  // namespace runner
