#include "sim/region/combat/monsters/phases.hpp"

#include <algorithm>
#include <array>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {
namespace {

using enum AttackKind;

/// In the order of AttackKind. A swipe's reach and a leap's radius are from the creature's hide.
constexpr std::array<AttackDef, 8> usual_attacks{{
    {.kind = swipe, .reach = 1.5f, .arc = 0.95f, .knockback = 7},
    {.kind = missile, .reach = 14, .radius = 1.4f, .knockback = 4},
    {.kind = dart, .reach = 4, .speed = fight::dart_speed, .knockback = 4},
    {.kind = charge, .reach = 14, .speed = fight::charge_speed, .knockback = 11},
    {.kind = shockwave, .reach = 7, .radius = 10, .speed = 9, .knockback = 6, .unblockable = true, .low = true},
    {.kind = beam, .reach = 12, .radius = 0.7f, .speed = 40, .knockback = 6, .unblockable = true},
    {.kind = leap, .reach = 8, .radius = 1.5f, .knockback = 8},
    {.kind = eruption, .reach = 14, .radius = 1.4f, .knockback = 5, .unblockable = true},
}};

/// In the order of Tactic.
constexpr std::array attack_of_tactic{swipe, missile, dart, charge, swipe};

/// In the order of Opener.
constexpr std::array<std::string_view, 8> opener_hints{"Raise your lid just as it strikes. That will open it up!",
                                                       "Let it hit your lid, and then get it!",
                                                       "Raise your lid just as its shot lands, and send it back!",
                                                       "Roll just as it strikes, and then get it!",
                                                       "Jump its low attack, and then get it!",
                                                       "Stand by something solid, and let it charge!",
                                                       "Keep swinging! The third blow gets through.",
                                                       "Jump, and hit it from the air!"};

bool gives_chance(const AttackDef& attack, Opener opener) {
    const bool always_made = attack.if_farther == 0 && attack.if_nearer == AttackDef().if_nearer;
    switch (opener) {
        case Opener::parry:
        case Opener::block: return always_made && !attack.unblockable;
        case Opener::send_back: return always_made && !attack.unblockable && attack.kind == missile;
        case Opener::roll: return always_made && !attack.low;
        case Opener::jump: return always_made && attack.low;
        case Opener::crash: return false;
        case Opener::finisher:
        case Opener::plunge: break;
    }
    return true;
}

}  // namespace

AttackDef usual_attack(AttackKind kind, const CreatureDef& creature) {
    AttackDef attack = usual_attacks[static_cast<std::size_t>(kind)];
    attack.damage = creature.damage;
    attack.windup = creature.windup;
    attack.recovery = creature.recovery;
    attack.rest = creature.tactic == Tactic::ranged ? fight::throwers_rest : attack.rest;
    attack.reach += kind == swipe ? creature.radius : 0;
    attack.radius += kind == leap ? creature.radius : 0;
    if (kind == attack_of_tactic[static_cast<std::size_t>(creature.tactic)]) {
        attack.reach = creature.reach;
    }
    if (kind == missile && creature.tactic == Tactic::guardian) {
        attack.radius = fight::guardian_splash;
    }
    return attack;
}

std::vector<Phase> usual_phases(const CreatureDef& creature) {
    Phase first{.attacks = {usual_attack(attack_of_tactic[static_cast<std::size_t>(creature.tactic)], creature)}};
    if (creature.tactic != Tactic::guardian) {
        return {first};
    }
    first.attacks.push_back(usual_attack(missile, creature));
    first.attacks.push_back(usual_attack(charge, creature));
    Phase second{.below = 0.5f, .attacks = first.attacks};
    second.attacks[0].arc = half_turn;
    second.attacks[1].count = 3;
    for (AttackDef& attack : second.attacks) {
        attack.windup *= fight::enraged_haste;
        attack.recovery *= fight::enraged_haste;
    }
    return {first, second};
}

std::optional<Opener> answer_to(const Phase& phase) {
    for (std::size_t index = 0; index < opener_hints.size(); ++index) {
        const auto opener = static_cast<Opener>(index);
        const auto offers = [opener](const AttackDef& attack) { return gives_chance(attack, opener); };
        if (phase.armour.opened_by(opener) && std::ranges::any_of(phase.attacks, offers)) {
            return opener;
        }
    }
    return std::nullopt;
}

std::string_view hint_for(const Phase& phase) {
    if (!phase.hint.empty() || phase.armour.covers == ArmourSide::none) {
        return phase.hint;
    }
    if (const std::optional<Opener> answer = answer_to(phase)) {
        return opener_hints[static_cast<std::size_t>(*answer)];
    }
    if (phase.armour.covers == ArmourSide::front) {
        return "Not from the front! Get behind it.";
    }
    if (phase.armour.opened_by(Opener::crash)) {
        return opener_hints[static_cast<std::size_t>(Opener::crash)];
    }
    const bool lapses = phase.armour.only_attacking || std::ranges::any_of(phase.attacks, &AttackDef::exposes);
    return lapses ? "Wait until it has attacked, and hit it then!" : "Keep at it! That can't hold for ever.";
}

}  // namespace region
