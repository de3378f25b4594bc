// What comes of a blow either way: Hoppy's on a monster and its armour, and a monster's on Hoppy, whose defence may be
// the answer that opens it.
#include <algorithm>

#include "sim/region/combat/monster_system.hpp"
#include "sim/region/combat/monsters/phases.hpp"
#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {
namespace {

Hit wound_monster(MonsterAi& ai, int damage, vec2 push, bool by_hero, Events& events) {
    const Monster& monster = ai.monster();
    const int phase = monster.phase;
    ai.hurt(damage, push);
    events.emplace_back(MonsterHurt{monster.id, monster.body.position, damage, by_hero});
    if (!ai.alive()) {
        events.emplace_back(MonsterDefeated{monster.id, monster.record->id, monster.body.position});
    } else if (monster.phase != phase) {
        events.emplace_back(MonsterEnraged{monster.id, monster.body.position});
    }
    return {.creature = monster.record, .position = monster.body.position, .by_hero = by_hero, .fatal = !ai.alive()};
}

}  // namespace

std::vector<Hit> MonsterSystem::take_swing(const HeroSwung& swing, Events& events) {
    return take_blow(swing.blow, true, swing.combo == fight::finisher, events);
}

std::vector<Hit> MonsterSystem::take_bite(const Blow& blow, Events& events) {
    return take_blow(blow, false, false, events);
}

std::vector<Hit> MonsterSystem::take_blow(const Blow& blow, bool by_hero, bool heavy, Events& events) {
    std::vector<Hit> hits;
    for (MonsterAi& ai : ais_) {
        const Monster& monster = ai.monster();
        if (!ai.alive() || !lands_on(blow, monster.body.position, monster.record->radius) ||
            walled_off(land_->world(), blow.origin, monster.body.position)) {
            continue;
        }
        alert_den(ai, events);
        const int damage = blow.damage * (by_hero && monster.open ? fight::open_damage : 1);
        if (gets_through(ai, blow, by_hero, heavy, events)) {
            if (by_hero) {
                ai.flinch(heavy);
            }
            const vec2 away = way_between(plan_of(blow.origin), plan_of(monster.body.position));
            hits.push_back(wound_monster(ai, damage, away * blow.knockback, by_hero, events));
        }
        show();
    }
    return hits;
}

bool MonsterSystem::gets_through(MonsterAi& ai, const Blow& blow, bool by_hero, bool heavy, Events& events) {
    const Monster& monster = ai.monster();
    if (!monster.shielded_from(blow.origin)) {
        return true;
    }
    const bool aloft = by_hero && blow.origin.y - land_->height_at(plan_of(blow.origin)) > fight::plunge_height;
    if ((heavy && answer(ai, Opener::finisher, events)) || (aloft && answer(ai, Opener::plunge, events))) {
        return monster.open;
    }
    if (by_hero && ai.wear()) {
        events.emplace_back(ArmourCracked{monster.id, monster.body.position, true});
        return true;
    }
    events.emplace_back(ArmourHeld{monster.id, monster.body.position, by_hero, monster.armour.elusive});
    if (by_hero && !monster.roaring) {
        note_setback(ai, events);
    }
    return false;
}

bool MonsterSystem::answer(MonsterAi& ai, Opener opener, Events& events) {
    const Monster& monster = ai.monster();
    if (!ai.crack(opener)) {
        return false;
    }
    events.emplace_back(ArmourCracked{monster.id, monster.body.position, monster.open});
    // Whoever has found the answer needs no telling for a while.
    setbacks_[{monster.record, monster.phase}] = fight::setbacks_to_hint - fight::setbacks_between_hints;
    for (MonsterAi& other : ais_) {
        if (monster.open && monster.armour.shared && &other != &ai && other.den() == ai.den() && other.hostile()) {
            other.lay_open();
        }
    }
    return true;
}

void MonsterSystem::note_setback(const MonsterAi& ai, Events& events) {
    int& setbacks = setbacks_[{ai.monster().record, ai.monster().phase}];
    if (const std::string_view hint = hint_for(ai.phase()); ++setbacks >= fight::setbacks_to_hint && !hint.empty()) {
        setbacks -= fight::setbacks_between_hints;
        events.emplace_back(Remarked{.text = std::string(hint)});
    }
}

Defence MonsterSystem::strike_hero(const MonsterStruck& struck, Hero& hero, Events& events) {
    events.emplace_back(struck);
    const int health = hero.health();
    const Defence defence = hero.take_blow(struck, events);
    MonsterAi* ai = ai_of(struck.monster);
    if (ai == nullptr) {
        return defence;
    }
    if (defence == Defence::parried) {
        if (!answer(*ai, Opener::parry, events)) {
            answer(*ai, Opener::block, events);
        }
        // A thrower is rebuffed when its missile gets back.
        if (!struck.thrown && !ai->monster().open) {
            ai->rebuff();
        }
    } else if (defence == Defence::blocked || defence == Defence::jumped) {
        answer(*ai, defence == Defence::blocked ? Opener::block : Opener::jump, events);
    } else if (hero.health() < health && hero.health() > 0) {
        note_setback(*ai, events);
    }
    return defence;
}

/// A roll mostly carries Hoppy off the marked ground, so it is judged by where and when it began.
void MonsterSystem::judge_rolls(vec3 feet, const Hero& hero, Events& events) {
    for (auto& [monster, left] : rolled_) {
        if (MonsterAi* ai = --left == 0 ? ai_of(monster) : nullptr) {
            answer(*ai, Opener::roll, events);
        }
    }
    std::erase_if(rolled_, [](const auto& entry) { return entry.second == 0; });
    if (hero.act() != Hero::Act::dodging || hero.act_ticks() > 0) {
        return;
    }
    for (const Warning& warning : warnings()) {
        const core::Ticks until = warning.ticks_until(feet);
        if (!warning.blow.low && warning.covers(feet, fight::hero_girth) && until <= fight::roll_safety) {
            rolled_.try_emplace(warning.monster, until + 1);
        }
    }
}

std::optional<Hit> MonsterSystem::land_missile(MissileFlight& flight, vec3 feet, Hero& hero, Events& events) {
    const Warning& warning = flight.warning();
    MonsterAi* thrower = ai_of(warning.monster);
    if (!flight.missile().returned) {
        const MonsterStruck struck{.monster = warning.monster, .blow = warning.blow, .thrown = true};
        if (strike_hero(struck, hero, events) == Defence::parried && thrower != nullptr) {
            flight.send_back(feet, thrower->monster());
        }
    } else if (thrower != nullptr) {
        answer(*thrower, Opener::send_back, events);
        thrower->rebuff();
        return wound_monster(*thrower, fight::returned_damage, vec2(0), true, events);
    }
    return std::nullopt;
}

}  // namespace region
