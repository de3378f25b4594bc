// The way that a run of Ship It has come, stage by stage, and the perks and debts that it has taken on. Indices are
// into the catalog.
#pragma once

#include <array>
#include <cstdint>

#include "engine/core/fixed_vector.hpp"
#include "engine/core/hasher.hpp"
#include "sim/runner/rulebook/rulebook.hpp"

namespace runner {

/// What one lane of a fork leads to. A perk or a debt is -1 once there is none left to offer.
struct Door {
    int set_piece = 0;  ///< And so its place.
    int perk = -1;
    int debt = -1;
};

using Doors = std::array<Door, lane_count>;

/// One stage.
struct Stop {
    int stage_index = 1;
    Door door;               ///< That led here. The first stage has neither perk nor debt.
    int lane = middle_lane;  ///< That the door was in.
    int boss = 0;
    int pushed = 0;  ///< Commits.
    int hits = 0;
};

/// How a route begins. A drill may name its first stage's set piece and boss, which are otherwise drawn from the seed.
struct RouteSetup {
    int severity = 1;  ///< 1 to `max_severity`.
    int set_piece = -1;
    int boss = -1;

    bool operator==(const RouteSetup&) const = default;
};

class Route {
public:
    /// Past this many, each new stop takes the place of the one before, perk and debt included.
    using Stops = core::FixedVector<Stop, 16>;

    Route() = default;
    /// Opens at `stage_index`, with nothing but the severity's debts.
    Route(const Rulebook& rules, std::uint64_t seed, int stage_index, const RouteSetup& setup);

    /// Those at the end of the present stage. The seed and the route alone decide them.
    Doors doors(const Catalog& catalog, std::uint64_t seed) const;
    void take(const Rulebook& rules, std::uint64_t seed, const Door& door, int lane);

    int severity() const { return severity_; }
    const Stops& stops() const { return stops_; }
    const Stop& here() const { return stops_.back(); }
    Stop& here() { return stops_[stops_.size() - 1]; }
    /// Of all its perks and debts together.
    const Traits& traits() const { return traits_; }

    /// Calls `visit` with each of the severity's debts, then with each stop's perk and debt.
    template <class Visitor>
    void for_each_modifier(const Catalog& catalog, Visitor visit) const {
        for (const ModifierDef& debt : catalog.debts) {
            if (debt.severity > 0 && debt.severity <= severity_) {
                visit(debt);
            }
        }
        for (const Stop& stop : stops_) {
            if (stop.door.perk >= 0) {
                visit(catalog.perks[stop.door.perk]);
            }
            if (stop.door.debt >= 0) {
                visit(catalog.debts[stop.door.debt]);
            }
        }
    }

    void hash_into(core::Hasher& hasher) const;

private:
    void arrive(const Rulebook& rules, std::uint64_t seed, Stop stop);
    int draw_boss(const Rulebook& rules, std::uint64_t seed, int stage_index) const;

    int severity_ = 1;
    Stops stops_;
    Traits traits_;
};

}  // namespace runner
