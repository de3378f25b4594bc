// Reads how a creature fights: its attacks, its armour and its phases.
#include <algorithm>
#include <functional>

#include "data/content/region/read_fields.hpp"
#include "data/content/region/readers.hpp"
#include "sim/region/combat/monsters/phases.hpp"

namespace content {
namespace {

region::AttackDef read_creature_attack(const Field& field, const region::CreatureDef& creature) {
    region::AttackKind kind = region::AttackKind::swipe;
    take(field["kind"], kind);
    region::AttackDef attack = region::usual_attack(kind, creature);
    take(field["damage"], attack.damage);
    take(field["windup"], attack.windup);
    take(field["recovery"], attack.recovery);
    take(field["rest"], attack.rest);
    take(field["reach"], attack.reach);
    take(field["if_nearer"], attack.if_nearer);
    take(field["if_farther"], attack.if_farther);
    take_yaw(field["arc"], attack.arc);
    take(field["radius"], attack.radius);
    take(field["speed"], attack.speed);
    take(field["knockback"], attack.knockback);
    take(field["count"], attack.count);
    take(field["pattern"], attack.pattern);
    take(field["interval"], attack.interval);
    take(field["unblockable"], attack.unblockable);
    take(field["low"], attack.low);
    take(field["exposes"], attack.exposes);
    attack.unblockable = attack.unblockable || kind == region::AttackKind::eruption;
    return attack;
}

region::Armour read_armour(const Field& field) {
    region::Armour armour;
    take(field["covers"], armour.covers);
    take(field["only_attacking"], armour.only_attacking);
    take(field["elusive"], armour.elusive);
    take(field["shared"], armour.shared);
    take(field["needs"], armour.needs);
    take(field["open_for"], armour.open_for);
    take(field["wears_after"], armour.wears_after);
    for (const Field& name : field["opened_by"].items()) {
        region::Opener opener = region::Opener::parry;
        take(name, opener);
        armour.add(opener);
    }
    return armour;
}

/// Leaves whatever the field does not give.
void amend_phase(const Field& field, const region::CreatureDef& creature, region::Phase& phase) {
    if (const std::vector<Field> attacks = field["attacks"].items(); !attacks.empty()) {
        phase.attacks.clear();
        for (const Field& attack : attacks) {
            phase.attacks.push_back(read_creature_attack(attack, creature));
        }
    }
    if (field["armour"].valid()) {
        phase.armour = read_armour(field["armour"]);
        phase.hint.clear();
    }
    take(field["below"], phase.below);
    take(field["hint"], phase.hint);
}

}  // namespace

std::vector<region::Phase> read_phases(const Field& field, const region::CreatureDef& creature) {
    std::vector<region::Phase> phases = region::usual_phases(creature);
    const std::vector<Field> later = field["phases"].items();
    if (!later.empty() || field["attacks"].valid()) {
        phases.resize(1);
    }
    for (region::Phase& phase : phases) {
        amend_phase(field, creature, phase);
    }
    for (const Field& each : later) {
        region::Phase phase = phases.back();
        amend_phase(each, creature, phase);
        phases.push_back(std::move(phase));
    }
    std::ranges::stable_sort(phases, std::greater(), &region::Phase::below);
    return phases;
}

}  // namespace content
