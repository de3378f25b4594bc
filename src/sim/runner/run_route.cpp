// The part of a step that moves a run of Ship It along its route: into each place, through its set piece and its fight,
// and on by a fork or to the release.
#include "sim/runner/run.hpp"

#include <utility>

namespace runner {
namespace {

constexpr int most_air_jumps = 3;

std::string_view id_at(const std::vector<ModifierDef>& modifiers, int index) {
    return index < 0 ? std::string_view() : modifiers[index].id;
}

double distance_in(const Tuning& tuning, const Pace& pace, Ticks ticks) {
    Forecast forecast(tuning, pace);
    forecast.go_to_tick(ticks);
    return forecast.distance();
}

}  // namespace

void Run::open_ship_stage(Events& events) {
    const Traits& traits = ship_->traits();
    player_.set_abilities(std::clamp(static_cast<int>(traits[Trait::air_jumps]), 0, most_air_jumps),
                          traits.has(Trait::wrap));
    pace_.set_extra_speed(std::clamp(traits[Trait::speed], 0.0, tuning().extra_speed_max));
    stage_.target = distance_in(tuning(), pace_, ship_stage_ticks(tuning(), traits));
    events.push_back(PlaceEntered{rules_->catalog.set_pieces[ship_->route.here().door.set_piece].place});
}

void Run::follow_set_piece(Events& events) {
    const std::optional<Zone>& zone = track_.set_piece;
    const SetPieceDef* piece = zone && zone->covers(0) ? zone->piece : nullptr;
    const SetPieceDef* before = std::exchange(ship_->set_piece, piece);
    if (before != nullptr && piece == nullptr) {
        events.push_back(SetPieceEnded{before->id});
    } else if (before == nullptr && piece != nullptr) {
        events.push_back(SetPieceStarted{piece->id});
    }
}

void Run::step_duel(Events& events) {
    Tallies& tallies = ledger_.tallies;
    Branch& branch = ship_->branch;
    const Duel::Report report = ship_->duel->step(tuning(), player_, pace_, *encounter_, track_, ledger_, events);
    for (int hit = 0; hit < report.weak_hits; ++hit) {
        ++tallies.weak_point_hits;
        branch.add(tuning().weak_point_commits, tallies);
        ship_->trigger(Trigger::weak_point);
    }
    if (report.leaked && branch.unpushed() > 0) {
        branch.add(-1, tallies);
        events.push_back(CommitLeaked{branch.unpushed()});
    }
    // Otherwise carrying everything to the boss would be the best play even for a novice, and gates would be no choice.
    const Ticks fought = encounter_->act() == Encounter::Act::fight ? encounter_->act_clock() : 0;
    if (fought > 0 && fought % tuning().fight_multiplier_interval.ticks == 0 && branch.multiplier() > 1) {
        branch.raise_multiplier(tuning(), ship_->traits(), -1);
        events.push_back(MultiplierFell{branch.multiplier()});
    }
    if (encounter_->act() == Encounter::Act::defeat && branch.unpushed() > 0) {
        branch.push(tuning(), ship_->route, ledger_, events);
    }
}

void Run::open_fork(Events& events) {
    set_phase(Phase::stage_clear, events);
    const Duration length = tuning().stage_clear_seconds;
    ship_->fork = Fork{ship_->route.doors(rules_->catalog, seed_), -distance_in(tuning(), pace_, length.ticks)};
    events.push_back(ForkOpened{length.seconds});
}

void Run::take_fork(Events& events) {
    const Catalog& catalog = rules_->catalog;
    const int lane = player_.lane();
    const Door door = ship_->fork->doors[lane];
    ship_->fork.reset();
    ship_->route.take(*rules_, seed_, door, lane);
    events.push_back(ForkTaken{catalog.set_pieces[door.set_piece].place, id_at(catalog.perks, door.perk),
                               id_at(catalog.debts, door.debt), lane});
}

void Run::release(Events& events) {
    // A last boss that was only outlasted has pushed nothing.
    if (ship_->branch.unpushed() > 0) {
        ship_->branch.push(tuning(), ship_->route, ledger_, events);
    }
    set_phase(Phase::release, events);
    ++ledger_.tallies.releases;
    events.push_back(Shipped{ship_->route.severity()});
}

void Run::hash_ship_into(core::Hasher& hasher) const {
    const Tallies& tallies = ledger_.tallies;
    hasher.add(tallies.commits_collected, tallies.commits_pushed, tallies.commits_lost, tallies.whole_trails);
    hasher.add(tallies.near_misses, tallies.weak_point_hits, tallies.best_push, tallies.releases);
    hasher.add(ship_->companion_lane, ship_->magnet.left(), ship_->near_miss_streak, ship_->last_near_miss);
    for (const int count : ship_->trigger_counts) {
        hasher.add(count);
    }
    for (const Trigger waiting : ship_->triggers) {
        hasher.add(waiting);
    }
    ship_->route.hash_into(hasher);
    ship_->branch.hash_into(hasher);
    player_.hash_footing_into(hasher);
    track_.hash_ship_into(hasher);
    if (dealer_) {
        dealer_->hash_into(hasher);
    }
    if (progress_) {
        progress_->hash_into(hasher);
    }
    if (ship_->duel) {
        ship_->duel->hash_into(hasher);
    }
}

}  // namespace runner
