// Keeps a fight fair by reserving room between attacks, and a free lane for each tool. The encounter asks before it
// telegraphs or drops anything, and the referee asks the same questions to build its cases. Ticks of the fight.
#pragma once

#include <optional>

#include "engine/core/hasher.hpp"
#include "sim/runner/boss/attack.hpp"

namespace runner {

class Schedule {
public:
    /// Whether the volley, telegraphed at `now`, leaves room after earlier attacks and keeps off the booked tools.
    bool admits(const Tuning& tuning, const Volley& volley, Ticks now) const;
    void book(const Tuning& tuning, const Volley& volley, Ticks now);

    /// The lanes in which a tool could arrive at `arrival`, clear of the booked attacks.
    LaneMask free_lanes(const Tuning& tuning, const ToolDef& tool, Ticks arrival) const;
    void book_tool(const Tuning& tuning, const ToolDef& tool, int lane, Ticks arrival);

    /// Drops the bookings that have gone by.
    void forget_before(Ticks now);

    void hash_into(core::Hasher& hasher) const;

private:
    /// Lanes that are spoken for over a span of ticks.
    struct Claim {
        LaneMask lanes = 0;
        Ticks from = 0;
        Ticks until = 0;

        bool meets(const Claim& other) const {
            return (lanes & other.lanes) != 0 && from <= other.until && other.from <= until;
        }
    };

    static Claim claim_of(const Tuning& tuning, const Attack& attack, Ticks now);
    static Claim claim_of(const Tuning& tuning, const ToolDef& tool, LaneMask lanes, Ticks arrival);
    Ticks earliest_contact(const Tuning& tuning, const Attack& attack) const;

    core::FixedVector<Claim, 16> attacks_;
    core::FixedVector<Claim, 16> tools_;
    std::optional<Ticks> last_exit_;
    std::optional<Ticks> last_full_width_exit_;
    std::optional<Ticks> last_roll_exit_;
};

}  // namespace runner
