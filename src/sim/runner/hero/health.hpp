// Hit points and the Deadline's pursuit. A hit starts the pursuit, clean running ends it, and only losing the last
// point ends the run. Sends health_changed, damage_taken, the pursuit_* events and pursuer_distance_changed.
#pragma once

#include "engine/core/hasher.hpp"
#include "sim/runner/events.hpp"

namespace runner {

class Health {
public:
    explicit Health(const Tuning& tuning) : hp_(tuning.max_hp) {}

    /// A hit that nothing blocked, from a hazard of `kind`. It starts a `pursuit`.
    void take_hit(const Tuning& tuning, std::string_view kind, Duration pursuit, Events& events);
    /// A hit that the shield took, which also ends a pursuit.
    void absorb_hit(const Tuning& tuning, Tallies& tallies, Events& events);
    void count_down(const Tuning& tuning, Tallies& tallies, Events& events);

    int hp() const { return hp_; }
    bool pursued() const { return pursuit_.running(); }
    bool critical() const { return critical_; }
    Ticks pursuit_left() const { return pursuit_.left(); }
    Duration pursuit_length() const { return pursuit_length_; }  ///< Of the whole of the latest.
    Ticks iframes_left() const { return iframes_.left(); }
    /// How close the Deadline is, from 0 (retreated) to 1 (catching).
    double threat() const { return threat_; }

    void hash_into(core::Hasher& hasher) const;

private:
    void recover(const Tuning& tuning, Recovery reason, Tallies& tallies, Events& events);
    void end_pursuit(const Tuning& tuning, double final_threat, Events& events);
    void set_threat(const Tuning& tuning, double threat, Events& events);

    int hp_;
    core::Countdown pursuit_;
    Duration pursuit_length_;
    core::Countdown iframes_;
    bool critical_ = false;
    double threat_ = 0;
    double announced_threat_ = 0;
};

}  // namespace runner
