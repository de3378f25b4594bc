#include "sim/runner/ship/dealer.hpp"

#include <bit>

#include "engine/core/blend.hpp"
#include "sim/runner/streams.hpp"

namespace runner {
namespace {

constexpr Ticks opening_lead = core::to_ticks(0.8);  // Time to see the first commit and steer for it.
constexpr Ticks closing_lead = core::to_ticks(0.6);  // The last chunk is behind Hoppy as the stage ends.
constexpr Ticks gate_lead = core::to_ticks(1);       // About how far into a rest its gate stands.
constexpr Ticks closing_rest = core::to_ticks(2);    // Kept for the last of them.
constexpr Ticks landing_time = core::to_ticks(0.6);  // After a set piece, which may leave Hoppy in the air.
constexpr double out_of_sight = 1e4;
/// On the weight of a chunk that came lately or whose tier is not open. It is dealt if nothing else will do.
constexpr double last_resort = 1e-4;

/// A neighbouring lane where the hazard could as well have been, or none.
LaneMask decoy_for(const ChunkDef& chunk, const ChunkRow& row, const Hazard& hazard, bool to_the_right) {
    if (hazard.shape->lane_span > 1 || row.hazards.size() > 1 || !chunk.decks.empty() || hazard.stretch > 0) {
        return 0;
    }
    const int lane = std::countr_zero(static_cast<unsigned>(hazard.lanes));
    const int side = to_the_right ? 2 : 0;
    return lane_bits(lane == middle_lane ? side : middle_lane);
}

}  // namespace

Ticks ship_stage_ticks(const Tuning& tuning, const Traits& traits) {
    const double seconds = tuning.ship_stage_seconds.seconds;
    return core::to_ticks(std::max(seconds + traits[Trait::stage_seconds], seconds / 2));
}

Dealer::Dealer(const Rulebook& rules, std::uint64_t seed, const Pace& pace, const Route& route)
    : rules_(&rules),
      chunk_random_(random_stream(seed, Stream::chunks, pace.stage_index())),
      power_up_random_(random_stream(seed, Stream::power_ups, pace.stage_index())),
      debt_random_(random_stream(seed, Stream::debts, pace.stage_index())),
      cursor_(rules.tuning, pace),
      difficulty_(pace.difficulty(rules.tuning) + route.traits()[Trait::difficulty]),
      end_(ship_stage_ticks(rules.tuning, route.traits()) - closing_lead),
      next_power_up_(rules.tuning.power_up_cooldown.ticks / 2) {
    cursor_.go_to_tick(opening_lead);
}

void Dealer::fill(const Route& route, Track& track, Tallies& tallies, Events& events) {
    while (part_ != Part::done && cursor_z() > rules_->tuning.spawn_horizon_z && has_room_for_a_chunk(track)) {
        // After a wait for room, what comes next must still be seen in time.
        cursor_.go_to_tick(part_ == Part::opening ? 0 : now_ + rules_->tuning.least_sight.ticks);
        const int chosen = next_chunk(route, track);
        if (chosen < 0) {
            part_ = Part::done;
            return;
        }
        const ChunkDef& chunk = rules_->catalog.chunks[chosen];
        lay(chunk, route.traits(), track);
        recent_[dealt_++ % recent_.size()] = chosen + 1;
        ++tallies.chunks_spawned;
        events.push_back(ChunkSpawned{chunk.id});
    }
}

void Dealer::hash_into(core::Hasher& hasher) const {
    hasher.add(chunk_random_.state(), power_up_random_.state(), debt_random_.state(), cursor_.ticks(), travelled_);
    hasher.add(now_, part_, set_piece_end_, last_gate_, rests_, next_power_up_, dealt_);
    for (const int chunk : recent_) {
        hasher.add(chunk);
    }
}

int Dealer::next_chunk(const Route& route, Track& track) {
    const Tuning& tuning = rules_->tuning;
    const int piece = route.here().door.set_piece;
    if (part_ == Part::opening) {
        part_ = Part::before_set_piece;
        return draw(route, {Beat::opening, -1, end_ - cursor_.ticks()});
    }
    const SetPieceDef& def = rules_->catalog.set_pieces[piece];
    const bool fits = cursor_.ticks() + std::max(def.length.ticks, tuning.set_piece_lead.ticks) + closing_rest < end_;
    if (part_ == Part::before_set_piece && rests_ >= tuning.gates_before_set_piece && fits) {
        part_ = Part::set_piece;
        set_piece_end_ = cursor_.ticks() + def.length.ticks;
        track.set_piece = Zone{&def, cursor_z(), -out_of_sight};
        cursor_.go_to_tick(cursor_.ticks() + tuning.set_piece_lead.ticks);
    }
    if (part_ != Part::set_piece) {
        return next_in_round(route);
    }
    const Ticks left = set_piece_end_ - cursor_.ticks();
    const Beat beat = left > def.length.ticks / 2 ? Beat::build : Beat::peak;
    if (const int chosen = left > 0 ? draw(route, {beat, piece, end_ - cursor_.ticks()}) : -1; chosen >= 0) {
        return chosen;
    }
    part_ = Part::after_set_piece;
    track.set_piece->far_z = cursor_z();
    cursor_.go_to_tick(cursor_.ticks() + landing_time);
    return draw(route, {Beat::rest, -1, end_ - cursor_.ticks()});
}

int Dealer::next_in_round(const Route& route) {
    const Tuning& tuning = rules_->tuning;
    const Ticks least_interval = tuning.gate_interval_min.ticks;
    const Ticks left = end_ - cursor_.ticks();
    const Ticks since_gate = cursor_.ticks() + gate_lead - last_gate_;
    // A stage ends with a gate unless it has just had one, so that carrying commits into the fight is a choice.
    const bool gate_to_come = since_gate + left >= least_interval / 2;
    const Ticks until_gate = std::min(tuning.gate_interval_max.ticks - since_gate, left - closing_rest);
    const Ticks room = gate_to_come ? until_gate - tuning.chunk_gap.ticks : left;
    const bool building =
        since_gate < least_interval * tuning.build_up_share && !route.traits().has(Trait::no_build_up);
    int chosen = -1;
    if (since_gate < least_interval) {
        chosen = building ? -1 : draw(route, {Beat::peak, -1, room});
        chosen = chosen >= 0 ? chosen : draw(route, {Beat::build, -1, room});
    }
    return chosen >= 0 || !gate_to_come ? chosen : draw(route, {Beat::rest, -1, left});
}

int Dealer::draw(const Route& route, const Wish& wish) {
    const Tuning& tuning = rules_->tuning;
    const Catalog& catalog = rules_->catalog;
    const double difficulty =
        core::saturate(difficulty_ + static_cast<double>(cursor_.ticks()) / tuning.time_to_max_speed.ticks);
    const std::string& place = catalog.set_pieces[route.here().door.set_piece].place;
    return chunk_random_.weighted(static_cast<int>(catalog.chunks.size()), [&](int index) {
        const ChunkDef& chunk = catalog.chunks[index];
        const bool suits_piece = chunk.set_piece == wish.set_piece && (chunk.beat == wish.beat || wish.set_piece >= 0);
        if (!suits_piece || chunk.length > wish.longest || (!chunk.place.empty() && chunk.place != place)) {
            return 0.0;
        }
        const int tier = chunk.tier - 1;
        const bool fresh = std::ranges::count(recent_, index + 1) == 0;
        const bool open = difficulty >= tuning.tier_difficulties[tier] && chunk.beat == wish.beat;
        const double of_tier = core::mix(tuning.tier_weights_start[tier], tuning.tier_weights_end[tier], difficulty);
        return chunk.weight * (open ? of_tier : last_resort * last_resort) * (fresh ? 1 : last_resort) *
               (chunk.place.empty() ? 1 : tuning.own_chunk_weight);
    });
}

void Dealer::lay(const ChunkDef& chunk, const Traits& traits, Track& track) {
    const Tuning& tuning = rules_->tuning;
    const Ticks start = cursor_.ticks();
    const Timetable timetable(cursor_, chunk.length, travelled_, now_);
    const int trails_before = track.trails.size();
    lay_chunk(*rules_, chunk, chunk_random_.chance(tuning.mirror_chance), timetable, track);
    apply_debts(chunk, timetable, traits, track);
    cursor_.go_to_tick(start + chunk.length + tuning.chunk_gap.ticks);

    if (chunk.gate) {
        last_gate_ = start + chunk.gate->at.ticks;
        // The gate that ends the set piece always stands.
        if (traits.has(Trait::fewer_gates) && (rests_ + tuning.gates_before_set_piece) % 2 == 1) {
            track.gates.pop_back();
        }
        ++rests_;
    }
    const bool may_hold_power_up = start >= next_power_up_ && track.trails.size() > trails_before &&
                                   chunk.set_piece < 0 && !traits.has(Trait::no_power_ups);
    const double chance =
        core::mix(tuning.power_up_chance_start, tuning.power_up_chance_end, core::saturate(difficulty_));
    if (may_hold_power_up && power_up_random_.chance(chance)) {
        add_power_up(track.trails[trails_before], track);
        next_power_up_ = start + tuning.power_up_cooldown.ticks;
    }
}

/// To the chunk that has just been laid, whose rows are the last hazards on the track.
void Dealer::apply_debts(const ChunkDef& chunk, const Timetable& timetable, const Traits& traits, Track& track) {
    Hazard* hazard = track.hazards.end();
    for (auto row = chunk.rows.rbegin(); row != chunk.rows.rend(); ++row) {
        const Ticks last_moment = std::max(timetable.from_now(row->at.ticks) - rules_->tuning.least_sight.ticks, 0);
        const bool late = debt_random_.chance(traits[Trait::late_hazards]);
        const bool flaky = debt_random_.chance(traits[Trait::flaky_hazards]);
        for (std::size_t count = 0; count < row->hazards.size(); ++count) {
            --hazard;
            if (flaky && hazard->shown_at == 0) {
                hazard->decoy = decoy_for(chunk, *row, *hazard, debt_random_.chance(0.5));
            }
            hazard->shown_at = late || hazard->decoy != 0 ? last_moment : hazard->shown_at;
        }
    }
}

/// Where the trail ends, which the proof has shown can be reached.
void Dealer::add_power_up(const Trail& trail, Track& track) {
    const auto& kinds = rules_->catalog.power_ups;
    const int drawn =
        power_up_random_.weighted(static_cast<int>(kinds.size()), [&](int index) { return kinds[index].weight; });
    if (drawn >= 0 && track.pickups.room() > 0) {
        const Point centre = trail.centre_of(trail.commits.size() - 1);
        track.add(Pickup{.centre = centre,
                         .lane = nearest_lane(rules_->tuning.lane_width, centre.x),
                         .power_up = kinds[drawn].kind});
    }
}

}  // namespace runner
