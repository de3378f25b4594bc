#include "sim/referee/autopilot.hpp"

#include <cstdlib>
#include <limits>
#include <utility>

#include "sim/runner/streams.hpp"

namespace referee {
namespace {

// Even with nothing new in sight, what lay past the forecast's reach comes within it.
constexpr Ticks longest_plan = ArrivalForecast::reach / 2;

// A trail that is coming over the horizon is news all the time, and is looked at again only this often.
constexpr Ticks glance = 15;
constexpr double urgent_seconds = 1.5;

// These are kept apart from the ids of things on the track, and of warnings.
constexpr int fork_id = std::numeric_limits<int>::min();

int weak_point_id(int target) {
    return fork_id + target;
}

/// It changes as more of the deck comes into view, since a plan may have been to steer into what was hidden.
int seen_deck_id(const runner::Deck& deck) {
    constexpr double metres_of_news = 8;
    constexpr int most_news = 64;
    return fork_id / 2 + deck.id * most_news + static_cast<int>(deck.length / metres_of_news) % most_news;
}

/// Calls `visit` with the id of each thing that Ship It shows, trails aside.
void for_each_ship_id(const Sight& sight, auto visit) {
    for (int index = 0; sight.ship && index < sight.ship->decks.size(); ++index) {
        visit(seen_deck_id(sight.ship->decks[index]));
    }
    if (sight.ship && sight.ship->gate) {
        visit(sight.ship->gate->id);
    }
    if (sight.ship && sight.ship->fork) {
        visit(fork_id);
    }
    if (sight.ship && sight.ship->target != 0) {
        visit(weak_point_id(sight.ship->target));
    }
}

}  // namespace

Autopilot::Autopilot(const runner::Tuning& tuning, Skill skill, std::uint64_t seed, Policy policy)
    : tuning_(&tuning),
      bot_{skill, policy, seed},
      reflexes_(reflexes_of(skill)),
      errors_(skill == Skill::novice ? novice_errors : Errors{}),
      random_(runner::random_stream(seed, runner::Stream::autopilot)) {}

runner::Input Autopilot::decide(const Sight& sight) {
    notice(sight);
    runner::Input input;
    if (sight.in_control) {
        if (plan_is_stale_ && !pending_ && now_ >= confused_until_) {
            replan(sight);
        }
        input = act();
    } else {
        pending_.reset();
        plan_.clear();
        plan_is_stale_ = true;
    }
    ++now_;
    return input;
}

void Autopilot::notice(const Sight& sight) {
    const auto shows = [](const auto& things, int id) {
        return std::ranges::any_of(things, [id](const auto& thing) { return thing.id == id; });
    };
    memories_.erase_if([&](const Memory& memory) {
        bool of_ship = false;
        for_each_ship_id(sight, [&](int id) { of_ship = of_ship || id == memory.id; });
        return !of_ship && !shows(sight.hazards, memory.id) && !shows(sight.warnings, memory.id) &&
               !shows(sight.pickups, memory.id);
    });
    for (const SeenHazard& hazard : sight.hazards) {
        notice(hazard.id, reflexes_.reaction);
    }
    const Ticks reading_time = std::max(reflexes_.reaction, tuning_->autopilot_telegraph_lead.ticks);
    for (const SeenWarning& warning : sight.warnings) {
        notice(warning.id, std::max(reading_time - warning.shown_for, 0));
    }
    for (const SeenPickup& pickup : sight.pickups) {
        notice(pickup.id, reflexes_.reaction);
    }

    for_each_ship_id(sight, [&](int id) { notice(id, reflexes_.reaction); });
    if (sight.ship && plays_for_score(bot_.skill)) {
        notice_trails(*sight.ship, sight.pace.speed());
    }

    // A new power-up changes how fast things arrive or how far a jump goes.
    const bool powered_up =
        sight.invulnerable_for > invulnerable_for_ || (sight.player.super_charged() && !super_charged_);
    invulnerable_for_ = sight.invulnerable_for;
    super_charged_ = sight.player.super_charged();
    plan_is_stale_ = plan_is_stale_ || powered_up || now_ - planned_at_ >= longest_plan;
}

void Autopilot::notice(int id, Ticks reaction) {
    const Memory* memory = std::ranges::find(memories_, id, &Memory::id);
    if (memory == memories_.end()) {
        memory = &memories_.push_back({id, now_ + reaction});
    }
    plan_is_stale_ = plan_is_stale_ || memory->known_from == now_;
}

bool Autopilot::knows(int id) const {
    return std::ranges::find(memories_, id, &Memory::id)->known_from <= now_;
}

void Autopilot::notice_trails(const ShipSight& ship, double speed) {
    const auto earlier = std::exchange(trail_memories_, {});
    for (const SeenTrail& seen : ship.trails) {
        const runner::Trail& trail = seen.trail;
        const TrailMemory* before = std::ranges::find(earlier, trail.id, &TrailMemory::id);
        TrailMemory& memory = trail_memories_.push_back({trail.id});
        for (int index = 0; index < trail.commits.size(); ++index) {
            const bool remembered = before != earlier.end() && index < before->known_from.size();
            if (memory.known_from.push_back(remembered ? before->known_from[index] : now_ + reflexes_.reaction) ==
                now_) {
                const bool urgent = -trail.centre_of(index).z < speed * urgent_seconds;
                plan_is_stale_ =
                    plan_is_stale_ || urgent || now_ - planned_at_ >= glance || index + 1 == trail.commits.size();
            }
        }
    }
}

Sight Autopilot::known_part(const Sight& sight) const {
    Sight known = sight;
    const auto unknown = [this](const auto& thing) { return !knows(thing.id); };
    known.hazards.erase_if(unknown);
    known.warnings.erase_if(unknown);
    known.pickups.erase_if(unknown);
    if (!known.ship) {
        return known;
    }
    ShipSight& ship = *known.ship;
    ship.gate = ship.gate && knows(ship.gate->id) ? ship.gate : std::nullopt;
    ship.fork = ship.fork && knows(fork_id) ? ship.fork : std::nullopt;
    ship.target = ship.target != 0 && knows(weak_point_id(ship.target)) ? ship.target : 0;
    ship.trails.clear();
    for (int index = 0; index < trail_memories_.size(); ++index) {
        const auto& known_from = trail_memories_[index].known_from;
        SeenTrail seen = sight.ship->trails[index];
        seen.cut_to(static_cast<int>(std::ranges::upper_bound(known_from, now_) - known_from.begin()));
        if (seen.trail.commits.size() > seen.trail.next) {
            ship.trails.push_back(seen);
        }
    }
    return known;
}

void Autopilot::replan(const Sight& sight) {
    plan_ = richest_plan(*tuning_, bot_, known_part(sight), std::max(next_press_ - now_, 1));
    planned_at_ = now_;
    next_move_ = 0;
    plan_is_stale_ = false;
}

Autopilot::Pending Autopilot::aim(const Move& move, Ticks step) {
    if (errors_.scatter == 0) {
        return {move.press, step + random_.below(2 * reflexes_.jitter + 1)};
    }
    const Ticks off_by = random_.below(errors_.scatter + 1) + random_.below(errors_.scatter + 1) - errors_.scatter;
    Pending pending{move.press, std::max({planned_at_ + move.from + reflexes_.jitter + off_by, step, next_press_})};
    const bool slips = random_.chance(errors_.slips);
    if (slips) {
        const auto buttons = core::all_values<runner::Button>();
        const auto meant = std::ranges::find(buttons, input_for(move.press), runner::pressing) - buttons.begin();
        pending.press = static_cast<Press>((meant + 1 + random_.below(3)) % std::ssize(buttons));
    }
    if (slips || std::abs(off_by) > reflexes_.jitter) {
        confused_until_ = pending.lands_on + reflexes_.reaction;
        plan_is_stale_ = true;
    }
    return pending;
}

runner::Input Autopilot::act() {
    const Ticks step = now_ + 1;
    // A press that may land sooner than was planned for must be set going sooner.
    const Ticks lead = std::max(errors_.scatter - reflexes_.jitter, 0);
    if (!pending_ && next_move_ < plan_.size() && planned_at_ + plan_[next_move_].from - lead <= step) {
        pending_ = aim(plan_[next_move_++], step);
    }
    if (!pending_ || pending_->lands_on != step) {
        return {};
    }
    const Press press = pending_->press;
    pending_.reset();
    next_press_ = step + reflexes_.press_gap;
    return input_for(press);
}

}  // namespace referee
