#include "sim/runner/boss/barrage.hpp"

namespace runner {
namespace {

void fire(const Tuning& tuning, const Attack& attack, Track& track, Events& events) {
    for (const Shot& shot : attack.shots) {
        if (track.hazards.room() == 0) {
            return;
        }
        const LaneMask lanes = shot.lane_mask_at(0, tuning);
        const int id = track.add(Hazard{.shape = shot.shape,
                                        .foot = shot.position_at(0),
                                        .lanes = lanes,
                                        .shot = shot,
                                        .signature = attack.signature});
        events.push_back(BossProjectileFired{id, lanes, shot.shape->variant, shot.speed});
    }
}

}  // namespace

Barrage::Barrage(core::Random random) : random_(random), roll_(random_.unit()) {}

void Barrage::advance(const Tuning& tuning, Track& track, Events& events) {
    for (AnnouncedAttack& announced : announced_) {
        const Attack& attack = announced.attack;
        ++announced.age;
        if (announced.age == attack.commit_at) {
            const double seconds = core::to_seconds(announced.until_fired());
            events.push_back(BossAttackCommitted{attack.mask, attack.shape().variant, seconds});
        }
        if (announced.age == attack.telegraph) {
            fire(tuning, attack, track, events);
        }
    }
    announced_.erase_if([](const AnnouncedAttack& announced) { return announced.age > announced.attack.exit; });
}

void Barrage::deal(const Rulebook& rules, const Tempo& tempo, const BossPhaseDef& phase, int aim, Ticks now,
                   Schedule& schedule, Events& events) {
    if (now < next_due_ || announced_.room() < max_heads) {
        return;
    }
    const AttackDef& beat = rules.catalog.attacks[phase.beats[beat_ % phase.beats.size()]];
    const auto option = static_cast<int>(roll_ * option_count(rules, beat));
    const Volley volley = plan_volley(rules, tempo, beat, option, aim);
    if (!schedule.admits(rules.tuning, volley, now)) {
        return;
    }
    schedule.book(rules.tuning, volley, now);
    for (const Attack& attack : volley) {
        announced_.push_back({attack, ++dealt_});
        events.push_back(BossAttackPlanned{attack});
        events.push_back(
            BossAttackTelegraph{attack.telegraph_mask, attack.shape().variant, core::to_seconds(attack.telegraph)});
    }
    ++beat_;
    roll_ = random_.unit();
    next_due_ = now + tempo.attack_interval;
}

void Barrage::hash_into(core::Hasher& hasher) const {
    hasher.add(random_.state(), roll_, beat_, dealt_, next_due_, announced_.size());
    for (const AnnouncedAttack& announced : announced_) {
        const Attack& attack = announced.attack;
        hasher.add(announced.id, announced.age, attack.shape().variant, attack.telegraph, attack.mask,
                   attack.impact_mask);
    }
}

}  // namespace runner
