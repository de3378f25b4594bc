// The things coming toward Hoppy: hazards, projectiles, power-ups and tools, and in Ship It decks, trails, gates and
// set pieces. They move and Hoppy does not, so positions stay small however long the run. Each list is in order of id.
// Metres, in the frame of geometry.hpp.
#pragma once

#include <optional>

#include "engine/core/fixed_vector.hpp"
#include "engine/core/hasher.hpp"
#include "sim/runner/boss/shot.hpp"
#include "sim/runner/track/deck.hpp"
#include "sim/runner/track/trail.hpp"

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
    Point foot;           ///< The middle of its footprint; y is above 0 on a deck, in flight and while debris falls.
    LaneMask lanes = 0;   ///< Where it was placed or fired.
    bool spent = false;   ///< It has hit or been blocked, and cannot again.
    bool passed = false;  ///< It is wholly behind Hoppy.
    std::optional<Shot> shot;  ///< Only for a projectile.
    Signature signature = Signature::plain;
    Ticks age = 0;
    // The rest is Ship It's.
    Ticks shown_at = 0;   ///< The age before which it is hidden, or has not settled on its lane.
    double stretch = 0;   ///< Added to its shape's depth.
    double speed = 0;     ///< Its own, toward Hoppy, in m/s.
    LaneMask decoy = 0;   ///< For a flaky one, the lane that it also seems to be in until `shown_at`.
    bool face = false;    ///< It is the near end of a deck, and cannot be cleared away.
    bool grazed = false;  ///< It would have hit, had Hoppy moved a moment later.

    bool shown() const { return age >= shown_at; }
    double depth() const { return shape->depth + stretch; }
    /// All the space that it can take up.
    Box bounds() const;

    /// Nothing while a timed hazard is off.
    std::optional<Box> hitbox(Ticks elapsed) const;
    double near_z() const { return foot.z + depth() / 2; }
    double far_z() const { return foot.z - depth() / 2; }
};

/// What a tool will do to its boss.
enum class Aim : std::uint8_t {
    sure,       ///< It hits at once, as in Classic.
    weak,       ///< Its lane is the weak point's. For a lock, Hoppy was there first.
    glancing,   ///< Its lane is not, or the boss was.
    contested,  ///< A lock that neither has reached yet.
};

struct Pickup {
    int id = 0;
    Point centre;
    int lane = 0;
    PowerUp power_up = PowerUp::approve_shield;  ///< Unless it is a tool.
    int tool = -1;                               ///< Index into `Catalog::tools`, or -1.
    Aim aim = Aim::sure;

    bool is_tool() const { return tool >= 0; }
};

struct Track {
    using Hazards = core::FixedVector<Hazard, 64>;
    using Pickups = core::FixedVector<Pickup, 16>;

    using Decks = core::FixedVector<Deck, 32>;
    using Trails = core::FixedVector<Trail, 13>;

    Hazards hazards;
    Pickups pickups;
    Decks decks;
    Trails trails;
    core::FixedVector<Gate, 4> gates;
    std::optional<Zone> set_piece;
    int last_id = 0;

    /// These give the thing its id, and return it.
    int add(Hazard hazard);
    int add(Pickup pickup);
    int add(Deck deck);
    int add(const Trail& trail);
    int add(Gate gate);

    /// What there is to stand on at `z`, and how Hoppy handles there.
    Footing footing_at(double z) const;

    /// Moves everything by one tick, in which the corridor covers `distance`. Returns how many hazards were dodged.
    int advance(const Tuning& tuning, double distance);

    /// Removes, with no event and no score, every hazard that has not yet passed Hoppy.
    void sweep_inbound();
    /// The same for projectiles and tools, at the end of a fight.
    void clear_arena();

    void hash_into(core::Hasher& hasher) const;
    /// What only Ship It has.
    void hash_ship_into(core::Hasher& hasher) const;

private:
    void advance_ship(const Tuning& tuning, double distance);
};

}  // namespace runner
