// The digest of a run's state, by which two runs are shown to be the same.
#include "sim/runner/run.hpp"

namespace runner {
namespace {

void hash_ledger(core::Hasher& hasher, const Ledger& ledger) {
    const Tallies& tallies = ledger.tallies;
    hasher.add(ledger.score.exact(), ledger.score.multiplier(), ledger.score.best_multiplier());
    hasher.add(ledger.bosses.met, ledger.bosses.defeated);
    hasher.add(tallies.elapsed, tallies.distance, tallies.max_speed_reached, tallies.chunks_spawned);
    hasher.add(tallies.hazards_dodged, tallies.hazards_blasted, tallies.power_ups);
    hasher.add(tallies.hits_taken, tallies.recoveries, tallies.blocked_hits, tallies.stages_cleared);
    hasher.add(tallies.bosses_defeated, tallies.bosses_escaped, tallies.tools_used, tallies.boss_damage_dealt);
}

}  // namespace

std::uint64_t Run::hash() const {
    core::Hasher hasher;
    hasher.add(seed_, checkpoint_retry_, state_, tick_, since_caught_, announced_difficulty_);
    hasher.add(stage_.index, stage_.phase, stage_.phase_clock, stage_.distance, stage_.overtime);
    hasher.add(effects_.lgtm.left(), effects_.shield, effects_.code_review);
    hasher.add(intro_.mode(), intro_.clock(), intro_.holds_player());
    hash_ledger(hasher, ledger_);
    pace_.hash_into(hasher);
    player_.hash_into(hasher);
    health_.hash_into(hasher);
    track_.hash_into(hasher);
    if (spawner_) {
        spawner_->hash_into(hasher);
    }
    if (encounter_) {
        encounter_->hash_into(hasher);
    }
    if (ship_) {
        hash_ship_into(hasher);
    }
    return hasher.digest();
}

}  // namespace runner
