#include "sim/runner/boss/attack.hpp"

namespace runner {
namespace {

constexpr int lane_orders = 6;

/// One of the two lanes that are not `lane`.
int other_lane(int lane, int which) {
    return (lane + 1 + which % 2) % lane_count;
}

/// Builds the attacks of one beat.
class VolleyPlanner {
public:
    VolleyPlanner(const Rulebook& rules, const Tempo& tempo, const AttackDef& beat, int aim)
        : rules_(rules), tuning_(rules.tuning), tempo_(tempo), beat_(beat), aim_(aim) {}

    Attack single(int option) const {
        switch (beat_.signature) {
            case Signature::flaky: return flaky(option);
            case Signature::scatter: return scatter();
            case Signature::sweep: return sweep(option);
            case Signature::legacy_wall: return wall(option);
            case Signature::debris: return debris(option);
            default: return aimed(option);
        }
    }

    Volley branching(int option) const {
        const int first = option % lane_count;
        const int turn = option % lane_orders / lane_count;
        const std::array lanes{first, other_lane(first, turn), other_lane(first, turn + 1)};
        Volley volley;
        for (int head = 0; head < beat_.count; ++head) {
            volley.push_back(attack_of({straight(lanes[head])}));
        }
        if (beat_.finisher >= 0) {
            const VolleyPlanner finisher(rules_, tempo_, rules_.catalog.attacks[beat_.finisher], aim_);
            volley.push_back(finisher.single(option / lane_orders));
        }
        for (int head = 0; head < volley.size(); ++head) {
            Attack& attack = volley[head];
            attack.head = head;
            attack.heads = volley.size();
            attack.delay = head * beat_.stagger.ticks;
            postpone(attack, attack.delay);
        }
        return volley;
    }

private:
    const HazardDef& shape() const { return rules_.catalog.hazards[beat_.projectile]; }
    double x_of(int lane) const { return lane_x(tuning_.lane_width, lane, shape().lane_span); }

    Shot straight(int lane) const {
        const double speed = std::min(tempo_.projectile_speed * beat_.speed_scale, tuning_.boss_signature_speed_max);
        return {.shape = &shape(), .speed = speed, .from_z = tuning_.boss_z, .from_x = x_of(lane), .to_x = x_of(lane)};
    }

    Shot sliding(int from_lane, int to_lane, double from, double until) const {
        Shot shot = straight(from_lane);
        shot.to_x = x_of(to_lane);
        shot.slide_from = from;
        shot.slide_until = until;
        return shot;
    }

    double seconds_to_reach(double z) const { return std::max(z - tuning_.boss_z, 0.0) / straight(0).speed; }

    static void postpone(Attack& attack, Ticks wait) {
        attack.telegraph += wait;
        attack.enter += wait;
        attack.exit += wait;
    }

    Attack attack_of(std::initializer_list<Shot> shots) const {
        const TickSpan passing = shots.begin()->passing(tuning_.capsule_radius);
        Attack attack{.boss = tempo_.boss, .signature = beat_.signature, .enter = passing.first, .exit = passing.last};
        for (const Shot& shot : shots) {
            attack.shots.push_back(shot);
            attack.mask |= shot.lane_mask_at(0, tuning_);
            attack.impact_mask |= shot.impact_lane_mask(tuning_);
        }
        attack.telegraph_mask = attack.mask;
        postpone(attack,
                 core::to_ticks(std::max(tempo_.telegraph * beat_.telegraph_scale, tuning_.boss_telegraph_min)));
        return attack;
    }

    Attack aimed(int option) const {
        return attack_of({straight(std::clamp(aim_ - option, 0, lane_count - shape().lane_span))});
    }

    Attack flaky(int option) const {
        const int decoy = other_lane(aim_, option);
        Attack attack = attack_of({straight(option < 2 ? aim_ : decoy)});
        attack.telegraph_mask = lane_bits(aim_) | lane_bits(decoy);
        attack.commit_at = tuning_.boss_flaky_candidate_seconds.ticks;
        postpone(attack, std::max(attack.commit_at + tuning_.boss_commit_min.ticks - attack.telegraph, 0));
        return attack;
    }

    Attack scatter() const {
        const double from = seconds_to_reach(-tuning_.boss_scatter_split_distance);
        Shot twin = sliding(middle_lane, 2, from, from + beat_.split_seconds);
        twin.twin = true;
        return attack_of({sliding(middle_lane, 0, from, from + beat_.split_seconds), twin});
    }

    Attack sweep(int option) const {
        const int from = option == 0 ? 0 : 2;
        Attack attack = attack_of({sliding(from, 2 - from, 0, seconds_to_reach(beat_.settle_z))});
        attack.telegraph_mask = all_lanes;
        return attack;
    }

    /// The gap trades places with a slab, between the middle and one side. The slab on the other side stays put.
    Attack wall(int option) const {
        const int side = option % 2 == 0 ? 0 : 2;
        const int gap_from = option < 2 ? side : middle_lane;
        const int gap_to = option < 2 ? middle_lane : side;
        return attack_of({sliding(gap_to, gap_from, beat_.shift_from, beat_.shift_until), straight(2 - side)});
    }

    Attack debris(int option) const {
        const auto falling = [&](int lane) {
            Shot shot = straight(lane);
            shot.drop_height = beat_.drop_height;
            shot.land_at = beat_.land_at;
            return shot;
        };
        return beat_.count == 1 ? attack_of({falling(aim_)})
                                : attack_of({falling(aim_), falling(other_lane(aim_, option))});
    }

    const Rulebook& rules_;
    const Tuning& tuning_;
    const Tempo& tempo_;
    const AttackDef& beat_;
    int aim_;
};

int single_option_count(const Rulebook& rules, const AttackDef& beat) {
    switch (beat.signature) {
        case Signature::flaky:
        case Signature::legacy_wall: return 4;
        case Signature::sweep: return 2;
        case Signature::scatter: return 1;
        case Signature::debris: return beat.count;
        default: return rules.catalog.hazards[beat.projectile].lane_span == 2 ? 2 : 1;
    }
}

}  // namespace

bool Attack::jumpable(const Tuning& tuning) const {
    const double apex = tuning.jump_velocity * tuning.jump_velocity / (2 * tuning.gravity);
    return shape().top < apex && !rollable(tuning);
}

int option_count(const Rulebook& rules, const AttackDef& beat) {
    if (beat.signature != Signature::branching) {
        return single_option_count(rules, beat);
    }
    return lane_orders * (beat.finisher < 0 ? 1 : single_option_count(rules, rules.catalog.attacks[beat.finisher]));
}

Volley plan_volley(const Rulebook& rules, const Tempo& tempo, const AttackDef& beat, int option, int aim) {
    const VolleyPlanner planner(rules, tempo, beat, aim);
    if (beat.signature == Signature::branching) {
        return planner.branching(option);
    }
    Volley volley;
    volley.push_back(planner.single(option));
    return volley;
}

}  // namespace runner
