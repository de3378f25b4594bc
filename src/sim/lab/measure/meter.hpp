// Measures foot slip, ground error and smoothness. It is given observations at even intervals, several to a tick, and
// knows nothing of how the poses were made. Metres, seconds and radians inside; Figures gives its own units.
#pragma once

#include <array>
#include <span>

#include "sim/lab/measure/contact.hpp"
#include "sim/lab/measure/figures.hpp"

namespace lab {

class Meter {
public:
    /// The world must outlive this.
    Meter(const physics::World& world, int samples_per_tick) : world_(&world), samples_per_tick_(samples_per_tick) {}

    void add(const Observation& seen);

    /// Starts the totals again. The step from the last observation to the next belongs to the new ones.
    void restart() { totals_ = {}; }
    Figures figures() const;

private:
    struct Totals {
        int leg_samples = 0;
        int stance_samples = 0;
        int hold_samples = 0;
        int planted = 0;  ///< Instants in stance, which is one more a stance than its samples.
        int backward_knees = 0;
        int jerk_samples = 0;
        double distance = 0;
        double slip = 0;
        double ground_error = 0;
        double shortfall = 0;
        double deepest = 0;
        double peak_turn = 0;  ///< In one interval.
        double move_turn = 0;
        double move_travel = 0;
        double squared_jerk = 0;
    };

    void add_leg(const SeenLeg& leg, const Contact& contact);
    void add_hold(const SeenHold& hold);
    /// What is measured between this observation and the last: travel, slip and the turning of joints.
    void add_step(const Observation& seen, std::span<const Contact> contacts);
    /// Once a tick, from the third difference of the last four.
    void add_jerk(const Observation& seen);

    const physics::World* world_;
    int samples_per_tick_;
    int samples_ = 0;
    Totals totals_;
    Observation last_;
    std::vector<Contact> contacts_;            ///< Of each leg in the last observation.
    std::array<std::vector<vec3>, 4> shapes_;  ///< The joints in the body's frame on the last ticks, newest first.
};

}  // namespace lab
