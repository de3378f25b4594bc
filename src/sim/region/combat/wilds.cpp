#include "sim/region/combat/wilds.hpp"

#include <algorithm>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {
namespace {

constexpr core::Ticks den_check_period = 10;

}  // namespace

Wilds::Wilds(const Almanac& almanac, const Progress& progress, const Land& land, core::EventBus& bus)
    : almanac_(&almanac),
      progress_(&progress),
      land_(&land),
      bus_(&bus),
      lairs_(lairs_of(almanac, land)),
      subscriptions_{bus.subscribe<HeroSwung>(
                         [this](const HeroSwung& swung) { receive(swung.blow, true, swung.combo == fight::finisher); }),
                     bus.subscribe<CompanionBit>([this](const CompanionBit& bit) { receive(bit.blow, false, false); }),
                     bus.subscribe<HeroStruck>([this](const HeroStruck& struck) { answer_ = struck.defence; }),
                     bus.subscribe<HeroFell>([this](const HeroFell&) { hero_down_ = true; }),
                     bus.subscribe<HeroWoke>([this](const HeroWoke&) { hero_down_ = false; })} {
    stock_dens(vec2(0));
    show();
}

void Wilds::step(const Sightings& seen) {
    const vec3 hero = seen.hero.position;
    if (++ticks_ % den_check_period == 0) {
        stock_dens(plan_of(hero));
    }
    for (Lob& lob : lobs_) {
        fly(lob, hero);
    }
    std::erase_if(lobs_, [](const Lob& lob) { return lob.arrived(); });
    for (Beast& beast : beasts_) {
        const Monster& monster = beast.monster();
        const bool at_rest = monster.act == Monster::Act::idle && monster.body.velocity == vec3(0);
        if (at_rest && ground_distance(monster.body.position, hero) > fight::waking_range) {
            continue;
        }
        if (hero_down_ && monster.act == Monster::Act::chasing) {
            beast.give_up();
        } else if (!hero_down_ && beast.notices(hero)) {
            rouse(beast);
        }
        carry_out(beast, beast.step(seen));
    }
    std::erase_if(beasts_, [](const Beast& beast) { return beast.gone(); });
    give_turn(seen.hero);
    show();
}

void Wilds::wait() {
    for (Monster& monster : monsters_) {
        monster.body.velocity = vec3(0);
    }
    for (Missile& missile : missiles_) {
        missile.velocity = vec3(0);
    }
}

const Monster* Wilds::find(int id) const {
    const auto found = std::ranges::find(monsters_, id, &Monster::id);
    return found == monsters_.end() ? nullptr : &*found;
}

std::vector<Foe> Wilds::foes() const {
    std::vector<Foe> foes;
    foes.reserve(beasts_.size());
    for (const Beast& beast : beasts_) {
        const Monster& monster = beast.monster();
        const auto its_own = [&](const Lob& lob) { return lob.warning().monster == monster.id; };
        if (beast.alive()) {
            foes.push_back({.id = monster.id,
                            .position = monster.body.position,
                            .radius = monster.record->radius,
                            .hostile = beast.hostile(),
                            .attacking = !beast.warnings().empty() || std::ranges::any_of(lobs_, its_own)});
        }
    }
    return foes;
}

std::vector<Warning> Wilds::warnings() const {
    std::vector<Warning> warnings;
    for (const Beast& beast : beasts_) {
        warnings.insert(warnings.end(), beast.warnings().begin(), beast.warnings().end());
    }
    for (const Lob& lob : lobs_) {
        if (!lob.missile().returned) {
            warnings.push_back(lob.warning());
        }
    }
    return warnings;
}

Beast* Wilds::beast_of(int id) {
    const auto found = std::ranges::find(beasts_, id, [](const Beast& beast) { return beast.monster().id; });
    return found != beasts_.end() && found->alive() ? &*found : nullptr;
}

void Wilds::stock_dens(vec2 hero) {
    for (int den = 0; den < std::ssize(lairs_); ++den) {
        Lair& lair = lairs_[den];
        const auto lives_here = [den](const Beast& beast) { return beast.den() == den && beast.alive(); };
        const auto living = static_cast<int>(std::ranges::count_if(beasts_, lives_here));
        if (lair.restocks(*almanac_, *progress_, hero, living, den_check_period)) {
            for (const vec2 home : lair.homes()) {
                const auto owns = [&](const Beast& beast) { return lives_here(beast) && beast.home() == home; };
                if (living == 0 || std::ranges::none_of(beasts_, owns)) {
                    beasts_.emplace_back(++last_id_, lair.creature(), *land_, den, home);
                }
            }
        }
        if (!lair.open()) {
            std::erase_if(beasts_, [&](const Beast& beast) { return lives_here(beast) && !beast.hostile(); });
        }
    }
}

/// A den wakes as one.
void Wilds::rouse(const Beast& first) {
    for (Beast& beast : beasts_) {
        const bool joins = beast.den() == first.den() && beast.monster().act == Monster::Act::idle;
        if ((joins || &beast == &first) && beast.alive() && !beast.hostile()) {
            beast.alert();
            bus_->publish(MonsterAlerted{beast.monster().id, beast.monster().body.position});
        }
    }
}

/// To whoever has waited longest. A swarm has one turn among all its members.
void Wilds::give_turn(const physics::CharacterState& hero) {
    const auto swarming = [](const Beast& beast) { return beast.monster().attack == Tactic::swarm; };
    if (hero_down_ || ticks_ < next_turn_ ||
        std::ranges::count_if(beasts_, &Beast::attacking) >= fight::most_attackers) {
        return;
    }
    const bool swarm_busy =
        std::ranges::any_of(beasts_, [&](const Beast& beast) { return beast.attacking() && swarming(beast); });
    Beast* next = nullptr;
    for (Beast& beast : beasts_) {
        const bool longer = next == nullptr || beast.waited() > next->waited();
        if (longer && !(swarm_busy && swarming(beast)) && beast.ready(hero.position)) {
            next = &beast;
        }
    }
    if (next != nullptr) {
        next_turn_ = ticks_ + fight::attack_gap;
        next->wind_up(hero);
        bus_->publish(MonsterWoundUp{next->monster().id, next->monster().body.position});
    }
}

void Wilds::carry_out(Beast& beast, const Beast::Doings& doings) {
    const Monster& monster = beast.monster();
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
        beast.stagger(fight::parry_stagger);
    }
}

void Wilds::fly(Lob& lob, vec3 hero) {
    lob.step();
    if (!lob.arrived()) {
        return;
    }
    Beast* thrower = beast_of(lob.warning().monster);
    if (!lob.missile().returned) {
        if (parried({lob.warning().monster, lob.warning().blow, true}) && thrower != nullptr) {
            lob.send_back(hero, thrower->monster());
        }
    } else if (thrower != nullptr) {
        thrower->stagger(fight::parry_stagger);
        wound(*thrower, fight::returned_damage, vec2(0), true);
    }
}

bool Wilds::parried(const MonsterStruck& struck) {
    answer_ = Defence::none;
    bus_->publish(struck);
    return answer_ == Defence::parried;
}

void Wilds::receive(const Blow& blow, bool by_hero, bool heavy) {
    for (Beast& beast : beasts_) {
        const Monster& monster = beast.monster();
        if (!beast.alive() || !lands_on(blow, monster.body.position, monster.record->radius) ||
            walled_off(land_->world(), blow.origin, monster.body.position)) {
            continue;
        }
        rouse(beast);
        if (by_hero) {
            beast.flinch(heavy);
        }
        const vec2 away = way_between(plan_of(blow.origin), plan_of(monster.body.position));
        wound(beast, blow.damage, away * blow.knockback, by_hero);
    }
}

void Wilds::wound(Beast& beast, int damage, vec2 push, bool by_hero) {
    const Monster& monster = beast.monster();
    const bool was_enraged = monster.enraged;
    beast.hurt(damage, push);
    show();
    bus_->publish(MonsterHurt{monster.id, monster.body.position, damage, by_hero});
    if (!beast.alive()) {
        bus_->publish(MonsterDefeated{monster.id, monster.record->id, monster.body.position});
    } else if (monster.enraged != was_enraged) {
        bus_->publish(MonsterEnraged{monster.id, monster.body.position});
    }
}

void Wilds::show() {
    monsters_.clear();
    missiles_.clear();
    std::ranges::transform(beasts_, std::back_inserter(monsters_), &Beast::monster);
    std::ranges::transform(lobs_, std::back_inserter(missiles_), &Lob::missile);
}

}  // namespace region
