// The part of a step in which Hoppy touches things: pickups first, then hazards, each in order of id.
#include "sim/runner/run.hpp"

namespace runner {
namespace {

constexpr double blast_reach_behind = 1;  // So that Auto-Fix also takes a hazard that Hoppy is in the middle of.

}  // namespace

std::optional<Block> Run::protection() const {
    if (effects_.lgtm.running()) {
        return Block::lgtm;
    }
    if (pace_.nitro_left() > 0) {
        return Block::nitro;
    }
    if (player_.super_safe()) {
        return Block::super_jump;
    }
    if (health_.iframes_left() > 0 || pace_.nitro_ease_left() > 0) {
        return Block::iframes;
    }
    return effects_.shield ? std::optional(Block::shield) : std::nullopt;
}

void Run::collect_pickups(Events& events) {
    const Capsule body = player_.hurtbox(tuning());
    const auto touched = [&](const Pickup& pickup) { return touches(body, pickup.centre, tuning().pickup_radius); };
    // The search starts over each time, because a killing blow takes the other tools off the track.
    for (const auto* found = std::ranges::find_if(track_.pickups, touched); found != track_.pickups.end();
         found = std::ranges::find_if(track_.pickups, touched)) {
        const Pickup pickup = *found;
        track_.pickups.erase_if([&](const Pickup& other) { return other.id == pickup.id; });
        if (!pickup.is_tool()) {
            collect(pickup.power_up, events);
        } else if (ship_ && ship_->duel && pickup.aim != Aim::sure) {
            ship_->duel->fire(*rules_, pickup, ship_->traits(), track_, ledger_, events);
        } else if (encounter_) {
            encounter_->strike(pickup.tool, track_, ledger_, events);
        }
    }
}

void Run::collect(PowerUp kind, Events& events) {
    ++ledger_.tallies.power_ups;
    events.push_back(PowerUpCollected{kind, core::to_seconds(effect(kind).total)});
    ledger_.award(tuning().pickup_bonus, Bonus::pickup, events);
    switch (kind) {
        case PowerUp::approve_shield: grant_shield(events); break;
        case PowerUp::auto_fix: blast(tuning().blast_range_z, events); break;
        case PowerUp::lgtm: effects_.lgtm.start(tuning().lgtm_duration.ticks); break;
        case PowerUp::nitro: pace_.start_nitro(tuning()); break;
        case PowerUp::super_jump: player_.charge_super_jump(); break;
        case PowerUp::code_review: effects_.code_review = true; break;
    }
}

void Run::grant_shield(Events& events) {
    if (!effects_.shield) {
        effects_.shield = true;
        events.push_back(ShieldChanged{true});
    }
}

void Run::blast(double range, Events& events) {
    const auto in_blast = [&](const Hazard& hazard) {
        return !hazard.spent && !hazard.face && hazard.foot.z + hazard.stretch / 2 >= -range &&
               hazard.foot.z - hazard.stretch / 2 <= blast_reach_behind;
    };
    int count = 0;
    for (const Hazard& hazard : track_.hazards) {
        if (in_blast(hazard)) {
            ++count;
            events.push_back(HazardCleared{hazard.id, hazard.shape->kind});
        }
    }
    track_.hazards.erase_if(in_blast);
    ledger_.tallies.hazards_blasted += count;
    events.push_back(HazardsBlasted{count});
    if (ship_) {
        ship_->branch.add(count * tuning().cleared_hazard_commits, ledger_.tallies);
    } else if (count > 0) {
        ledger_.award(count * tuning().blast_bonus_per_hazard, Bonus::blast, events);
    }
}

void Run::resolve_hazards(Events& events) {
    const Capsule body = player_.hurtbox(tuning());
    for (Hazard& hazard : track_.hazards) {
        if (hazard.spent || hazard.passed || hazard.near_z() < -body.radius || health_.hp() == 0) {
            continue;
        }
        const std::optional<Box> box = hazard.hitbox(elapsed());
        if (!box || !touches(body, *box)) {
            continue;
        }
        hazard.spent = true;
        if (const std::optional<Block> reason = protection()) {
            block_hit(hazard, *reason, events);
        } else {
            take_hit(hazard, events);
        }
    }
    if (ship_ && !caught()) {
        answer_triggers(events);
    }
}

void Run::block_hit(const Hazard& hazard, Block reason, Events& events) {
    ++ledger_.tallies.blocked_hits;
    events.push_back(DamageBlocked{hazard.shape->kind, reason});
    if (reason == Block::shield) {
        effects_.shield = false;
        events.push_back(ShieldChanged{false});
        health_.absorb_hit(tuning(), ledger_.tallies, events);
    }
}

void Run::take_hit(const Hazard& hazard, Events& events) {
    ++ledger_.tallies.hits_taken;
    const double longer = ship_ ? ship_->traits()[Trait::pursuit_seconds] : 0;
    const double pursuit = tuning().recovery_seconds.seconds;
    health_.take_hit(tuning(), hazard.shape->kind, Duration(std::max(pursuit + longer, pursuit / 4)), events);
    if (ship_) {
        spill(events);
    }
    if (effects_.code_review) {
        effects_.code_review = false;
        events.push_back(PowerUpExpired{PowerUp::code_review});
    }
}

void Run::get_caught(Events& events) {
    set_state(State::caught, events);
    events.push_back(Caught{});
    intro_.end(events);
    if (encounter_) {
        encounter_->abort(events);
    }
    set_phase(Phase::idle, events);
    player_.drop_presses();
    pace_.set_gear(Pace::Gear::stop);
}

}  // namespace runner
