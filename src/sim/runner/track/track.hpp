// The things coming toward Hoppy: hazards, projectiles, power-ups and tools. They move and Hoppy does not, so positions
// stay small however long the run. Each list is in order of id. Metres, in the frame of geometry.hpp.
#pragma once

#include <optional>

#include "engine/core/fixed_vector.hpp"
#include "engine/core/hasher.hpp"
#include "sim/runner/boss/shot.hpp"

namespace runner {

/// Where a timed hazard is in its cycle.
struct BeamPhase {
    const BeamState* state = nullptr;
    const BeamState* next = nullptr;
    Ticks left = 0;  ///< Until `next`; at least 1.

    /// Rises from 0 to 1 over the last 0.4 s of a state.
    double telegraph() const;
};

/// Every timed hazard keeps time with the run's `elapsed`. `shape.cycle` must not be empty.
BeamPhase beam_phase(const HazardDef& shape, Ticks elapsed);

struct Hazard {
    int id = 0;
    const HazardDef* shape = nullptr;
    Point foot;                ///< The middle of its footprint; y is above 0 only while debris falls.
    LaneMask lanes = 0;        ///< Where it was placed or fired.
    bool spent = false;        ///< It has hit or been blocked, and cannot again.
    bool passed = false;       ///< It is wholly behind Hoppy.
    std::optional<Shot> shot;  ///< Only for a projectile.
    Signature signature = Signature::plain;
    Ticks age = 0;

    /// Nothing while a timed hazard is off.
    std::optional<Box> hitbox(Ticks elapsed) const;
    double near_z() const { return foot.z + shape->depth / 2; }
    double far_z() const { return foot.z - shape->depth / 2; }
};

struct Pickup {
    int id = 0;
    Point centre;
    int lane = 0;
    PowerUp power_up = PowerUp::approve_shield;  ///< Unless it is a tool.
    int tool = -1;                               ///< Index into `Catalog::tools`, or -1.

    bool is_tool() const { return tool >= 0; }
};

struct Track {
    using Hazards = core::FixedVector<Hazard, 64>;
    using Pickups = core::FixedVector<Pickup, 16>;

    Hazards hazards;
    Pickups pickups;
    int last_id = 0;

    /// These give the thing its id, and return it.
    int add(Hazard hazard);
    int add(Pickup pickup);

    /// Moves everything by one tick, in which the corridor covers `distance`. Returns how many hazards were dodged.
    int advance(const Tuning& tuning, double distance);

    /// Removes, with no event and no score, every hazard that has not yet passed Hoppy.
    void sweep_inbound();
    /// The same for projectiles and tools, at the end of a fight.
    void clear_arena();

    void hash_into(core::Hasher& hasher) const;
};

}  // namespace runner
