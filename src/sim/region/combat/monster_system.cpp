#include "sim/region/combat/monster_system.hpp"

#include <algorithm>

#include "sim/region/combat/tuning.hpp"
#include "sim/region/ground_plan.hpp"

namespace region {
namespace {

constexpr core::Ticks den_check_period = 10;

}  // namespace

MonsterSystem::MonsterSystem(const WorldContent& content, const Progress& progress, const Land& land)
    : content_(&content), progress_(&progress), land_(&land), dens_(dens_of(content, land)) {
    stock_dens(vec2(0));
    show();
}

std::vector<Hit> MonsterSystem::step(const Positions& positions, Hero& hero, Events& events) {
    const vec3 feet = positions.hero.position;
    if (++ticks_ % den_check_period == 0) {
        stock_dens(plan_of(feet));
    }
    judge_rolls(feet, hero, events);
    std::vector<Hit> hits;
    for (MissileFlight& flight : flights_) {
        flight.step();
        if (const std::optional<Hit> hit = flight.arrived() ? land_missile(flight, feet, hero, events) : std::nullopt) {
            hits.push_back(*hit);
        }
    }
    std::erase_if(flights_, [](const MissileFlight& flight) { return flight.arrived(); });
    for (MonsterAi& ai : ais_) {
        step_monster(ai, positions, hero, events);
    }
    std::erase_if(ais_, [](const MonsterAi& ai) { return ai.gone(); });
    if (hero.act() != Hero::Act::fallen) {
        give_turn(positions.hero, events);
    }
    show();
    return hits;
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
        const auto its_own = [&](const MissileFlight& flight) { return flight.warning().monster == monster.id; };
        if (ai.alive()) {
            foes.push_back({.id = monster.id,
                            .position = monster.body.position,
                            .radius = monster.record->radius,
                            .hostile = ai.hostile(),
                            .attacking = !ai.warnings().empty() || std::ranges::any_of(flights_, its_own)});
        }
    }
    return foes;
}

std::vector<Warning> MonsterSystem::warnings() const {
    std::vector<Warning> warnings;
    for (const MonsterAi& ai : ais_) {
        warnings.insert(warnings.end(), ai.warnings().begin(), ai.warnings().end());
    }
    for (const MissileFlight& flight : flights_) {
        if (!flight.missile().returned) {
            warnings.push_back(flight.warning());
        }
    }
    return warnings;
}

MonsterAi* MonsterSystem::ai_of(int id) {
    const auto found = std::ranges::find(ais_, id, [](const MonsterAi& ai) { return ai.monster().id; });
    return found != ais_.end() && found->alive() ? &*found : nullptr;
}

void MonsterSystem::stock_dens(vec2 hero) {
    for (int den = 0; den < std::ssize(dens_); ++den) {
        DenState& state = dens_[den];
        const auto lives_here = [den](const MonsterAi& ai) { return ai.den() == den && ai.alive(); };
        const auto living = static_cast<int>(std::ranges::count_if(ais_, lives_here));
        if (state.restocks(*content_, *progress_, hero, living, den_check_period)) {
            for (const vec2 home : state.homes()) {
                const auto owns = [&](const MonsterAi& ai) { return lives_here(ai) && ai.home() == home; };
                if (living == 0 || std::ranges::none_of(ais_, owns)) {
                    ais_.emplace_back(++last_id_, state.creature(), *land_, den, home);
                }
            }
        }
        if (!state.open()) {
            std::erase_if(ais_, [&](const MonsterAi& ai) { return lives_here(ai) && !ai.hostile(); });
        }
    }
}

/// A den wakes as one.
void MonsterSystem::alert_den(const MonsterAi& first, Events& events) {
    for (MonsterAi& ai : ais_) {
        const bool joins = ai.den() == first.den() && ai.monster().act == Monster::Act::idle;
        if ((joins || &ai == &first) && ai.alive() && !ai.hostile()) {
            ai.alert();
            events.emplace_back(MonsterAlerted{ai.monster().id, ai.monster().body.position});
        }
    }
}

/// To whoever has waited longest. A swarm has one turn among all its members. A low attack is made alone, since
/// nothing else can be answered in a jump.
void MonsterSystem::give_turn(const physics::CharacterState& hero, Events& events) {
    const auto swarming = [](const MonsterAi& ai) { return ai.monster().record->tactic == Tactic::swarm; };
    if (ticks_ < next_turn_ || std::ranges::count_if(ais_, &MonsterAi::attacking) >= fight::most_attackers) {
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
    if (next == nullptr) {
        return;
    }
    const auto clashes = [&](const Warning& other) { return other.blow.low || next->monster().attack.low; };
    if (std::ranges::none_of(warnings(), clashes)) {
        next_turn_ = ticks_ + fight::attack_gap;
        next->wind_up(hero);
        events.emplace_back(MonsterWoundUp{next->monster().id, next->monster().body.position});
    }
}

void MonsterSystem::step_monster(MonsterAi& ai, const Positions& positions, Hero& hero, Events& events) {
    const Monster& monster = ai.monster();
    const bool at_rest = monster.act == Monster::Act::idle && monster.body.velocity == vec3(0);
    if (at_rest && ground_distance(monster.body.position, positions.hero.position) > fight::waking_range) {
        return;
    }
    const bool hero_down = hero.act() == Hero::Act::fallen;
    if (hero_down && monster.act == Monster::Act::chasing) {
        ai.give_up();
    } else if (!hero_down && ai.notices(positions.hero.position)) {
        alert_den(ai, events);
    }

    const MonsterAi::StepResult result = ai.step(positions);
    for (const Warning& warning : result.thrown) {
        flights_.emplace_back(++last_id_, monster, warning);
    }
    if (result.loosed) {
        events.emplace_back(MonsterLoosed{monster.id, monster.body.position});
    }
    if (result.crashed) {
        events.emplace_back(MonsterCrashed{monster.id, monster.body.position});
        answer(ai, Opener::crash, events);
    }
    for (const MonsterStruck& struck : result.blows) {
        strike_hero(struck, hero, events);
    }
}

void MonsterSystem::show() {
    monsters_.clear();
    missiles_.clear();
    std::ranges::transform(ais_, std::back_inserter(monsters_), &MonsterAi::monster);
    std::ranges::transform(flights_, std::back_inserter(missiles_), &MissileFlight::missile);
}

}  // namespace region
