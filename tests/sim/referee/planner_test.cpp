// The planner reasons about two extreme bodies and whole spans of ticks. These tests hold its plans against one real
// body with each press mistimed on its own, real hazard motion and the exact contact test.
#include <gtest/gtest.h>

#include "engine/core/random.hpp"
#include "sim/referee/proof/boss_proof.hpp"
#include "sim/referee/proof/chunk_proof.hpp"
#include "sim/runner/boss/escalation.hpp"
#include "support/shipped_rules.hpp"

namespace referee {
namespace {

using Presses = std::map<Ticks, runner::Input>;

/// Half of the presses land at an extreme, since that is where a wrong bound would show.
Presses mistime(const Plan& plan, core::Random& random) {
    const Ticks latest = 2 * human_reflexes.jitter;
    Presses presses;
    for (const Move& move : plan) {
        const Ticks lateness = random.chance(0.5) ? latest * random.below(2) : random.below(latest + 1);
        presses[move.from + lateness] = input_for(move.press);
    }
    return presses;
}

/// `boxes_at` gives the hitboxes on a tick.
bool is_hit(const runner::Tuning& tuning, int lane, Presses presses, Ticks ticks, const auto& boxes_at) {
    runner::Player player(tuning, lane);
    for (Ticks tick = 1; tick <= ticks; ++tick) {
        player.step(tuning, presses[tick]);
        for (const runner::Box& box : boxes_at(tick)) {
            if (runner::touches(player.hurtbox(tuning), box)) {
                return true;
            }
        }
    }
    return false;
}

const auto& any_of(const auto& choices, core::Random& random) {
    return choices[random.below(static_cast<int>(choices.size()))];
}

Mark full_width(Ticks first, double bottom, double top) {
    return {{first, first + 4}, {{-2.8, bottom, 0}, {2.8, top, 0}}};
}

std::optional<Plan> human_way(std::initializer_list<Mark> marks) {
    Trial trial;
    for (const Mark& mark : marks) {
        trial.course.add(mark);
    }
    return way_through(support::shipped_rules().tuning, human_reflexes, trial);
}

TEST(Planner, PlansForChunksSurviveEveryMistimingTried) {
    core::Random random(1);
    int hit_when_idle = 0;
    for (int round = 0; round < 150; ++round) {
        const double speed = 12 + 26 * random.unit();
        const runner::Rulebook rules = at_steady_speed(support::shipped_rules(), speed);
        const ChunkPair pair{{&any_of(rules.catalog.chunks, random), &any_of(rules.catalog.chunks, random)},
                             {random.chance(0.5), random.chance(0.5)},
                             random.below(180)};
        const auto hazards = lay_pair(rules, pair);
        const auto boxes_at = [&](Ticks tick) {
            std::vector<runner::Box> boxes;
            for (runner::Hazard hazard : hazards) {
                hazard.foot.z += speed * core::to_seconds(tick);
                if (const auto box = hazard.hitbox(pair.elapsed + tick)) {
                    boxes.push_back(*box);
                }
            }
            return boxes;
        };
        const Trial trial{random.below(3), course_of(rules.tuning, hazards, pair.elapsed)};
        const auto plan = way_through(rules.tuning, human_reflexes, trial);
        ASSERT_TRUE(plan) << pair.chunks[0]->id << " then " << pair.chunks[1]->id;
        for (int timing = 0; timing < 4; ++timing) {
            ASSERT_FALSE(is_hit(rules.tuning, trial.entry_lane, mistime(*plan, random), 700, boxes_at)) << round;
        }
        hit_when_idle += is_hit(rules.tuning, trial.entry_lane, {}, 700, boxes_at) ? 1 : 0;
    }
    EXPECT_GT(hit_when_idle, 100) << "the cases are meant to need dodging";
}

TEST(Planner, PlansForVolleysSurviveEveryMistimingTried) {
    const runner::Rulebook& rules = support::shipped_rules();
    core::Random random(2);
    for (int round = 0; round < 400; ++round) {
        const runner::BossDef& boss = any_of(rules.catalog.bosses, random);
        const int phase = 1 + random.below(3);
        const runner::AttackDef& beat = rules.catalog.attacks[any_of(boss.phases[phase - 1].beats, random)];
        const runner::Tempo tempo = runner::boss_tempo(rules.tuning, boss, phase, random.below(7));
        const int option = random.below(runner::option_count(rules, beat));
        Trial trial{.entry_lane = random.below(3)};
        const runner::Volley volley = runner::plan_volley(rules, tempo, beat, option, trial.entry_lane);
        add_volley(rules.tuning, volley, 0, trial.course);
        const auto boxes_at = [&](Ticks tick) {
            std::vector<runner::Box> boxes;
            for (const runner::Attack& attack : volley) {
                for (const runner::Shot& shot : attack.shots) {
                    boxes.push_back(shot.box_at(core::to_seconds(std::max(tick - attack.telegraph, 0))));
                }
            }
            return boxes;
        };
        const auto plan = way_through(rules.tuning, human_reflexes, trial);
        ASSERT_TRUE(plan) << beat.id;
        ASSERT_FALSE(is_hit(rules.tuning, trial.entry_lane, mistime(*plan, random), 240, boxes_at)) << round;
    }
}

TEST(Planner, PressesNothingOnAnEmptyRoad) {
    EXPECT_TRUE(human_way({})->empty());
}

TEST(Planner, JumpsWhatIsLowAndRollsUnderWhatHangs) {
    const Plan plan = human_way({full_width(80, 0, 1), full_width(160, 1.1, 2.9)}).value();
    ASSERT_EQ(plan.size(), 2);
    EXPECT_EQ(plan[0].press, Press::jump);
    EXPECT_EQ(plan[1].press, Press::roll);
}

TEST(Planner, FindsNoWayThroughAWall) {
    EXPECT_FALSE(human_way({full_width(120, 0, 4)}));
}

TEST(Planner, NeedsTheReactionTimeAndTheLatestLandingToFitBeforeContact) {
    // 18 ticks to react and up to 6 of lateness put the roll on step 25 at the soonest.
    EXPECT_TRUE(human_way({full_width(25, 1.1, 2.9)}));
    EXPECT_FALSE(human_way({full_width(24, 1.1, 2.9)}));
}

TEST(Planner, CannotUseWhatHasNotYetShown) {
    // Seen in good time, the roll is easy after an early jump. Sprung on a player in mid-jump, it is not.
    Mark sprung = full_width(125, 1.1, 2.9);
    EXPECT_TRUE(human_way({full_width(100, 0, 1), sprung}));
    sprung.shown_at = 100;
    EXPECT_FALSE(human_way({full_width(100, 0, 1), sprung}));
}

}  // namespace
}  // namespace referee
