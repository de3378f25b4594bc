#include "sim/referee/quest/fighter_defence.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "engine/core/random.hpp"
#include "sim/region/combat/lock_on.hpp"
#include "sim/region/ground_plan.hpp"

namespace referee {
namespace {

/// Before a blow, so that it lands in the middle of a parry, a roll or a jump.
constexpr std::array<core::Ticks, 3> defence_leads{7, 10, 18};
/// Before a roll would be due, in which it tries to walk off the marked ground instead.
constexpr core::Ticks time_to_walk_out = 30;
constexpr float warning_margin = 0.3f;

/// From pressing attack now until that swing could be cut short.
core::Ticks swing_commitment(const region::Hero& hero) {
    const bool finisher_next = hero.act() == region::Hero::Act::attacking && hero.combo() == 1;
    return region::fight::swings[finisher_next ? region::fight::finisher : 0].lands + 4;
}

}  // namespace

FighterDefence::FighterDefence(const region::Region& region, const FightReflexes& reflexes)
    : region_(&region),
      reflexes_(reflexes),
      feet_(region.hero().body().position),
      noticed_(region.monster_system().warnings()) {
    std::erase_if(noticed_, [&](const region::Warning& it) { return it.length - it.left < reflexes.notice; });
    std::ranges::stable_sort(noticed_, {}, [&](const region::Warning& it) { return it.ticks_until(feet_); });
}

std::optional<region::Controls> FighterDefence::controls() const {
    const auto worst =
        std::ranges::find_if(noticed_, [&](const region::Warning& it) { return it.covers(feet_, warning_margin); });
    if (worst == noticed_.end()) {
        return std::nullopt;
    }
    const region::Hero& hero = region_->hero();
    const Response response = response_to(*worst);
    const core::Ticks lead = defence_leads[static_cast<std::size_t>(response)] + error_for(*worst);
    const core::Ticks until = worst->ticks_until(feet_);
    if (until > lead) {
        const bool leaving =
            response == Response::roll && !worst->wave() && !attacker_wants(*worst, region::Opener::roll);
        if (leaving && until <= lead + time_to_walk_out) {
            return region::Controls{.move = safest_way()};
        }
        // Standing still keeps the blow's time true, and a missile in the air is worth more than a chase.
        const bool to_return = response == Response::parry && worst->kind == region::AttackKind::missile;
        const core::Ticks wait = to_return ? region::fight::missile_flight : lead + swing_commitment(hero);
        return until <= wait ? std::optional(region::Controls()) : std::nullopt;
    }
    if (response == Response::jump) {
        return region::Controls{.jump = hero.body().grounded};
    }
    if (response == Response::parry) {
        const bool stale = hero.act() == region::Hero::Act::blocking && !hero.parrying() && hero.can_parry();
        return region::Controls{.block = !stale || until <= 2};
    }
    const bool rolling = hero.act() == region::Hero::Act::dodging;
    const region::vec2 inward = region::way_between(region::plan_of(feet_), region::plan_of(worst->blow.origin));
    return region::Controls{.move = worst->wave() ? inward : safest_way(), .dodge = !rolling};
}

bool FighterDefence::has_time_to_swing() const {
    constexpr float lunge = 1.2f;
    return std::ranges::none_of(noticed_, [&](const region::Warning& warning) {
        return warning.covers(feet_, lunge) &&
               warning.ticks_until(feet_) <= swing_commitment(region_->hero()) + defence_leads[1];
    });
}

region::vec2 FighterDefence::kept_off_warnings(region::vec2 way) const {
    const region::vec2 here = region::plan_of(feet_);
    if (way == region::vec2(0)) {
        return way;
    }
    for (const float swerve : {0.0f, 0.8f, -0.8f, 1.5f, -1.5f}) {
        const region::vec2 tried = region::heading(region::yaw_of(way) + swerve);
        if (warnings_over(here + tried) <= warnings_over(here)) {
            return tried;
        }
    }
    return region::vec2(0);
}

FighterDefence::Response FighterDefence::response_to(const region::Warning& warning) const {
    using enum region::Opener;
    const region::Hero& hero = region_->hero();
    const bool raised = hero.act() == region::Hero::Act::blocking;
    const bool parryable = !warning.blow.unblockable && (raised || hero.can_parry()) && lid_would_face(warning);
    if (warning.blow.low) {
        const bool wanted =
            attacker_wants(warning, parry) || attacker_wants(warning, block) || attacker_wants(warning, send_back);
        return parryable && wanted ? Response::parry : Response::jump;
    }
    return parryable && !attacker_wants(warning, roll) ? Response::parry : Response::roll;
}

bool FighterDefence::lid_would_face(const region::Warning& warning) const {
    constexpr float sure_arc = 1;
    const region::Hero& hero = region_->hero();
    const region::Positions positions{.hero = hero.body(), .foes = region_->monster_system().foes()};
    const region::Foe* faced = region::choose_target(positions, {.block = true}, hero.target());
    const float lid = faced != nullptr ? region::yaw_of(region::plan_of(faced->position - feet_)) : hero.body().yaw;
    const float source = warning.kind == region::AttackKind::missile
                             ? warning.blow.yaw + region::half_turn
                             : region::yaw_of(region::plan_of(warning.blow.origin - feet_));
    return std::abs(region::turn_between(lid, source)) <= sure_arc;
}

bool FighterDefence::attacker_wants(const region::Warning& warning, region::Opener opener) const {
    const region::Monster* attacker = region_->monster_system().find(warning.monster);
    return attacker != nullptr && attacker->answer == opener;
}

/// The same for as long as the warning lasts. The sum of twelve draws is close to a normal one.
core::Ticks FighterDefence::error_for(const region::Warning& warning) const {
    constexpr int draws = 12;
    core::Random random(reflexes_.seed * 7919 + static_cast<std::uint64_t>(warning.number),
                        static_cast<std::uint64_t>(warning.monster));
    double sum = -draws / 2.0;
    for (int draw = 0; draw < draws; ++draw) {
        sum += random.unit();
    }
    return static_cast<core::Ticks>(std::lround(sum * reflexes_.timing_error));
}

region::vec2 FighterDefence::safest_way() const {
    constexpr int bearings = 16;
    const region::vec2 here = region::plan_of(feet_);
    const region::Monster* target =
        region_->hero().target() ? region_->monster_system().find(*region_->hero().target()) : nullptr;
    region::vec2 best{0};
    float least = std::numeric_limits<float>::max();
    for (int bearing = 0; bearing < bearings; ++bearing) {
        const region::vec2 way = region::heading(region::full_turn * static_cast<float>(bearing) / bearings);
        float cost = 0;
        for (const float distance : {0.6f, 1.2f, 2.2f, 3.4f}) {
            const region::vec2 place = here + way * distance;
            const bool bumps = target != nullptr && glm::distance(place, region::plan_of(target->body.position)) <
                                                        target->record->radius + region::fight::hero_girth;
            cost += static_cast<float>(warnings_over(place)) + (bumps || !region_->land().open_at(place) ? 1.5f : 0);
        }
        // Between equals, the one that stays near the fight.
        cost += target != nullptr ? 0.05f * glm::distance(here + way, region::plan_of(target->body.position)) : 0;
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

int FighterDefence::warnings_over(region::vec2 place) const {
    const region::vec3 ground = region_->land().on_ground(place);
    return static_cast<int>(std::ranges::count_if(
        noticed_, [&](const region::Warning& it) { return it.covers(ground, 2 * warning_margin); }));
}

}  // namespace referee
