#include "sim/region/combat/monster_system.hpp"

#include <algorithm>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {
namespace {

constexpr core::Ticks den_check_period = 10;

}  // namespace

MonsterSystem::MonsterSystem(const WorldContent& content, const Progress& progress, const Land& land,
                             core::EventBus& bus)
    : content_(&content),
      progress_(&progress),
      land_(&land),
      bus_(&bus),
      lairs_(lairs_of(content, land)),
      subscriptions_{bus.subscribe<HeroSwung>(
                         [this](const HeroSwung& swung) { receive(swung.blow, true, swung.combo == fight::finisher); }),
                     bus.subscribe<CompanionBit>([this](const CompanionBit& bit) { receive(bit.blow, false, false); }),
                     bus.subscribe<HeroStruck>([this](const HeroStruck& struck) { answer_ = struck.defence; }),
                     bus.subscribe<HeroFell>([this](const HeroFell&) { hero_down_ = true; }),
                     bus.subscribe<HeroWoke>([this](const HeroWoke&) { hero_down_ = false; })} {
    stock_dens(vec2(0));
    show();
}

void MonsterSystem::step(const Positions& seen) {
    const vec3 hero = seen.hero.position;
    if (++ticks_ % den_check_period == 0) {
        stock_dens(plan_of(hero));
    }
    for (MissileFlight& lob : lobs_) {
        fly(lob, hero);
    }
    std::erase_if(lobs_, [](const MissileFlight& lob) { return lob.arrived(); });
    for (MonsterAi& ai : ais_) {
        const Monster& monster = ai.monster();
        const bool at_rest = monster.act == Monster::Act::idle && monster.body.velocity == vec3(0);
        if (at_rest && ground_distance(monster.body.position, hero) > fight::waking_range) {
            continue;
        }
        if (hero_down_ && monster.act == Monster::Act::chasing) {
            ai.give_up();
        } else if (!hero_down_ && ai.notices(hero)) {
            rouse(ai);
        }
        carry_out(ai, ai.step(seen));
    }
    std::erase_if(ais_, [](const MonsterAi& ai) { return ai.gone(); });
    give_turn(seen.hero);
    show();
}

void MonsterSystem::wait() {
    for (Monster& monster : monsters_) {
        monster.body.velocity = vec3(0);
    }
    for (Missile& missile : missiles_) {
        missile.velocity = vec3(0);
    }
}

const Monster* MonsterSystem::find(int id) const {
    const auto found = std::ranges::find(monsters_, id, &Monster::id);
    return found == monsters_.end() ? nullptr : &*found;
}

std::vector<Foe> MonsterSystem::foes() const {
    std::vector<Foe> foes;
    foes.reserve(ais_.size());
    for (const MonsterAi& ai : ais_) {
        const Monster& monster = ai.monster();
        const auto its_own = [&](const MissileFlight& lob) { return lob.warning().monster == monster.id; };
        if (ai.alive()) {
            foes.push_back({.id = monster.id,
                            .position = monster.body.position,
                            .radius = monster.record->radius,
                            .hostile = ai.hostile(),
                            .attacking = !ai.warnings().empty() || std::ranges::any_of(lobs_, its_own)});
        }
    }
    return foes;
}

std::vector<Warning> MonsterSystem::warnings() const {
    std::vector<Warning> warnings;
    for (const MonsterAi& ai : ais_) {
        warnings.insert(warnings.end(), ai.warnings().begin(), ai.warnings().end());
    }
    for (const MissileFlight& lob : lobs_) {
        if (!lob.missile().returned) {
            warnings.push_back(lob.warning());
        }
    }
    return warnings;
}

MonsterAi* MonsterSystem::ai_of(int id) {
    const auto found = std::ranges::find(ais_, id, [](const MonsterAi& ai) { return ai.monster().id; });
    return found != ais_.end() && found->alive() ? &*found : nullptr;
}

void MonsterSystem::stock_dens(vec2 hero) {
    for (int den = 0; den < std::ssize(lairs_); ++den) {
        DenState& lair = lairs_[den];
        const auto lives_here = [den](const MonsterAi& ai) { return ai.den() == den && ai.alive(); };
        const auto living = static_cast<int>(std::ranges::count_if(ais_, lives_here));
        if (lair.restocks(*content_, *progress_, hero, living, den_check_period)) {
            for (const vec2 home : lair.homes()) {
                const auto owns = [&](const MonsterAi& ai) { return lives_here(ai) && ai.home() == home; };
                if (living == 0 || std::ranges::none_of(ais_, owns)) {
                    ais_.emplace_back(++last_id_, lair.creature(), *land_, den, home);
                }
            }
        }
        if (!lair.open()) {
            std::erase_if(ais_, [&](const MonsterAi& ai) { return lives_here(ai) && !ai.hostile(); });
        }
    }
}

/// A den wakes as one.
void MonsterSystem::rouse(const MonsterAi& first) {
    for (MonsterAi& ai : ais_) {
        const bool joins = ai.den() == first.den() && ai.monster().act == Monster::Act::idle;
        if ((joins || &ai == &first) && ai.alive() && !ai.hostile()) {
            ai.alert();
            bus_->publish(MonsterAlerted{ai.monster().id, ai.monster().body.position});
        }
    }
}

/// To whoever has waited longest. A swarm has one turn among all its members.
void MonsterSystem::give_turn(const physics::CharacterState& hero) {
    const auto swarming = [](const MonsterAi& ai) { return ai.monster().attack == Tactic::swarm; };
    if (hero_down_ || ticks_ < next_turn_ ||
        std::ranges::count_if(ais_, &MonsterAi::attacking) >= fight::most_attackers) {
        return;
    }
    const bool swarm_busy =
        std::ranges::any_of(ais_, [&](const MonsterAi& ai) { return ai.attacking() && swarming(ai); });
    MonsterAi* next = nullptr;
    for (MonsterAi& ai : ais_) {
        const bool longer = next == nullptr || ai.waited() > next->waited();
        if (longer && !(swarm_busy && swarming(ai)) && ai.ready(hero.position)) {
            next = &ai;
        }
    }
    if (next != nullptr) {
        next_turn_ = ticks_ + fight::attack_gap;
        next->wind_up(hero);
        bus_->publish(MonsterWoundUp{next->monster().id, next->monster().body.position});
    }
}

void MonsterSystem::carry_out(MonsterAi& ai, const MonsterAi::Doings& doings) {
    const Monster& monster = ai.monster();
    for (const Warning& warning : doings.thrown) {
        lobs_.emplace_back(++last_id_, monster, warning);
    }
    if (doings.loosed) {
        bus_->publish(MonsterLoosed{monster.id, monster.body.position});
    }
    if (doings.crashed) {
        bus_->publish(MonsterCrashed{monster.id, monster.body.position});
    }
    if (doings.blow && parried({monster.id, *doings.blow})) {
        ai.stagger(fight::parry_stagger);
    }
}

void MonsterSystem::fly(MissileFlight& lob, vec3 hero) {
    lob.step();
    if (!lob.arrived()) {
        return;
    }
    MonsterAi* thrower = ai_of(lob.warning().monster);
    if (!lob.missile().returned) {
        if (parried({lob.warning().monster, lob.warning().blow, true}) && thrower != nullptr) {
            lob.send_back(hero, thrower->monster());
        }
    } else if (thrower != nullptr) {
        thrower->stagger(fight::parry_stagger);
        wound(*thrower, fight::returned_damage, vec2(0), true);
    }
}

bool MonsterSystem::parried(const MonsterStruck& struck) {
    answer_ = Defence::none;
    bus_->publish(struck);
    return answer_ == Defence::parried;
}

void MonsterSystem::receive(const Blow& blow, bool by_hero, bool heavy) {
    for (MonsterAi& ai : ais_) {
        const Monster& monster = ai.monster();
        if (!ai.alive() || !lands_on(blow, monster.body.position, monster.record->radius) ||
            walled_off(land_->world(), blow.origin, monster.body.position)) {
            continue;
        }
        rouse(ai);
        if (by_hero) {
            ai.flinch(heavy);
        }
        const vec2 away = way_between(plan_of(blow.origin), plan_of(monster.body.position));
        wound(ai, blow.damage, away * blow.knockback, by_hero);
    }
}

void MonsterSystem::wound(MonsterAi& ai, int damage, vec2 push, bool by_hero) {
    const Monster& monster = ai.monster();
    const bool was_enraged = monster.enraged;
    ai.hurt(damage, push);
    show();
    bus_->publish(MonsterHurt{monster.id, monster.body.position, damage, by_hero});
    if (!ai.alive()) {
        bus_->publish(MonsterDefeated{monster.id, monster.record->id, monster.body.position});
    } else if (monster.enraged != was_enraged) {
        bus_->publish(MonsterEnraged{monster.id, monster.body.position});
    }
}

void MonsterSystem::show() {
    monsters_.clear();
    missiles_.clear();
    std::ranges::transform(ais_, std::back_inserter(monsters_), &MonsterAi::monster);
    std::ranges::transform(lobs_, std::back_inserter(missiles_), &MissileFlight::missile);
}

}  // namespace region
