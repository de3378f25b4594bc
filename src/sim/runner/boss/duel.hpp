// What Ship It adds to a boss fight: the weak point, the bolts that fly at it, flooded lanes and the race for each
// lock. A run owns it beside the encounter. Sends tool_collected and the events of a fight in ship/events.hpp.
#pragma once

#include "sim/runner/boss/encounter.hpp"
#include "sim/runner/hero/player.hpp"

namespace runner {

/// A tool, or a shot that was rolled into, on its way to the boss.
struct Bolt {
    int lane = 0;
    int tool = -1;  ///< Index into `Catalog::tools`, or -1 for a shot.
    bool weak = false;
    int damage = 0;
    Ticks age = 0;  ///< It lands at `bolt_seconds`.
};

class Duel {
public:
    using Bolts = core::FixedVector<Bolt, 8>;

    /// What one step means for Hoppy's commits.
    struct Report {
        int weak_hits = 0;
        bool leaked = false;
    };

    /// Fires a tool that has been collected, and takes the one beside it off the track.
    void fire(const Rulebook& rules, const Pickup& tool, const Traits& traits, Track& track, Ledger& ledger,
              Events& events);
    void send_back(const Tuning& tuning, const Hazard& shot, int lane, Events& events);
    Report step(const Tuning& tuning, const Player& player, const Pace& pace, Encounter& encounter, Track& track,
                Ledger& ledger, Events& events);

    /// In a race, the lane of the next lock, which the boss is heading for.
    int weak_lane() const { return weak_lane_; }
    /// The id of the tool in that lane that the weak point is waiting for, or 0.
    int target() const { return target_; }
    int streak() const { return streak_; }
    const Bolts& bolts() const { return bolts_; }
    /// For how long the lane has been flooding, or 0.
    Ticks flood_age(int lane) const { return flood_ages_[lane]; }

    void hash_into(core::Hasher& hasher) const;

private:
    void launch(const Bolt& bolt);
    int land_bolts(const Tuning& tuning, Encounter& encounter, Track& track, Ledger& ledger, Events& events);
    void move_weak_point(const Tuning& tuning, const Track& track, Events& events);
    bool flood(const Tuning& tuning, const Player& player, Encounter& encounter, Events& events);
    void drain(int lane, Events& events);

    int weak_lane_ = middle_lane;
    int target_ = 0;
    int streak_ = 0;
    Bolts bolts_;
    std::array<Ticks, lane_count> flood_ages_{};
    Ticks since_flood_ = 0;
};

}  // namespace runner
