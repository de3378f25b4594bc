#include "sim/runner/boss/duel.hpp"

#include <utility>

#include "engine/core/blend.hpp"

namespace runner {
namespace {

constexpr int longest_paying_streak = 2;

void settle_races(const Tuning& tuning, const Player& player, const Pace& pace, Track& track, Events& events) {
    for (Pickup& lock : track.pickups) {
        if (lock.aim == Aim::contested && -lock.centre.z <= pace.speed() * tuning.race_lead.seconds) {
            const bool won = player.lane() == lock.lane;
            lock.aim = won ? Aim::weak : Aim::glancing;
            events.push_back(LockClaimed{lock.lane, won});
        }
    }
}

}  // namespace

void Duel::fire(const Rulebook& rules, const Pickup& tool, const Traits& traits, Track& track, Ledger& ledger,
                Events& events) {
    const Tuning& tuning = rules.tuning;
    const ToolDef& def = rules.catalog.tools[tool.tool];
    const bool weak = tool.aim != Aim::glancing;
    const double share = weak ? 1 + tuning.weak_streak_damage * std::min(streak_, longest_paying_streak)
                              : core::saturate(tuning.glancing_damage + traits[Trait::glancing_damage]);
    const int damage = std::max(static_cast<int>(def.damage * share), 1);
    launch({tool.lane, tool.tool, weak, damage});
    track.pickups.erase_if([&](const Pickup& other) { return other.is_tool() && other.centre.z == tool.centre.z; });
    drain(tool.lane, events);
    ++ledger.tallies.tools_used;
    events.push_back(ToolCollected{def.kind, damage});
}

void Duel::send_back(const Tuning& tuning, const Hazard& shot, int lane, Events& events) {
    launch({.lane = lane, .damage = tuning.returned_shot_damage});
    events.push_back(ShotReturned{shot.id});
}

Duel::Report Duel::step(const Tuning& tuning, const Player& player, const Pace& pace, Encounter& encounter,
                        Track& track, Ledger& ledger, Events& events) {
    Report report{.weak_hits = land_bolts(tuning, encounter, track, ledger, events)};
    settle_races(tuning, player, pace, track, events);
    move_weak_point(tuning, track, events);
    if (encounter.act() == Encounter::Act::fight && encounter.phase_def().rule == FightRule::flood) {
        report.leaked = flood(tuning, player, encounter, events);
    } else {
        for (int lane = 0; lane < lane_count; ++lane) {
            drain(lane, events);
        }
    }
    return report;
}

void Duel::hash_into(core::Hasher& hasher) const {
    hasher.add(weak_lane_, target_, streak_, since_flood_, flood_ages_[0], flood_ages_[1], flood_ages_[2]);
    for (const Bolt& bolt : bolts_) {
        hasher.add(bolt.lane, bolt.weak, bolt.damage, bolt.age);
    }
}

void Duel::launch(const Bolt& bolt) {
    if (bolts_.room() > 0) {
        bolts_.push_back(bolt);
    }
}

int Duel::land_bolts(const Tuning& tuning, Encounter& encounter, Track& track, Ledger& ledger, Events& events) {
    int weak_hits = 0;
    for (Bolt& bolt : bolts_) {
        if (++bolt.age < tuning.bolt_seconds.ticks || encounter.act() != Encounter::Act::fight) {
            continue;
        }
        const bool returned = bolt.tool < 0;
        if (!returned) {
            streak_ = bolt.weak ? streak_ + 1 : 0;
        }
        weak_hits += bolt.weak ? 1 : 0;
        events.push_back(BoltLanded{bolt.lane, bolt.damage, bolt.weak ? streak_ : 0, returned});
        encounter.hurt(bolt.damage, track, ledger, events);
    }
    bolts_.erase_if([&](const Bolt& bolt) { return bolt.age >= tuning.bolt_seconds.ticks; });
    return weak_hits;
}

/// It waits in one lane until that tool has gone by or its bolt has landed, and then moves to the next one's.
void Duel::move_weak_point(const Tuning& tuning, const Track& track, Events& events) {
    const double passed = tuning.capsule_radius + tuning.pickup_radius;
    const auto* next = std::ranges::find_if(track.pickups, [&](const Pickup& pickup) {
        const bool leads = pickup.aim == Aim::weak || pickup.aim == Aim::contested || pickup.id == target_;
        return leads && pickup.centre.z < passed;
    });
    if (next == track.pickups.end() || std::ranges::any_of(bolts_, [](const Bolt& bolt) { return bolt.tool >= 0; })) {
        return;
    }
    target_ = next->id;
    if (std::exchange(weak_lane_, next->lane) != next->lane) {
        events.push_back(WeakPointMoved{weak_lane_});
    }
}

/// Returns whether Hoppy loses a commit to it.
bool Duel::flood(const Tuning& tuning, const Player& player, Encounter& encounter, Events& events) {
    const Ticks rise = tuning.flood_rise_seconds.ticks;
    for (Ticks& age : flood_ages_) {
        age += age > 0 ? 1 : 0;
        if (age > rise && (age - rise) % tuning.flood_heal_interval.ticks == 0) {
            encounter.heal(1, events);
        }
    }
    // The lane that Hoppy is in floods if it can, and one always stays dry.
    if (++since_flood_ >= tuning.flood_interval.ticks && std::ranges::count(flood_ages_, 0) > 1) {
        const int lane = flood_ages_[player.lane()] == 0 ? player.lane() : (player.lane() + 1) % lane_count;
        since_flood_ = 0;
        flood_ages_[lane] = 1;
        events.push_back(LaneFlooded{lane});
    }
    const Ticks underfoot = flood_ages_[nearest_lane(tuning.lane_width, player.x())];
    return underfoot > rise && !player.airborne() && underfoot % tuning.flood_leak_interval.ticks == 0;
}

void Duel::drain(int lane, Events& events) {
    if (std::exchange(flood_ages_[lane], 0) > 0) {
        events.push_back(LaneFreed{lane});
    }
}

}  // namespace runner
