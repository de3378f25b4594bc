// Hoppy's movement: lanes, jumps, rolls and the presses that wait for them. A small value that knows nothing of the
// track, so the referee predicts by copying and stepping it. Metres and m/s, in the frame of geometry.hpp.
#pragma once

#include "engine/core/enum_set.hpp"
#include "engine/core/hasher.hpp"
#include "sim/runner/geometry.hpp"
#include "sim/runner/input.hpp"
#include "sim/runner/rulebook/tuning.hpp"
#include "sim/runner/vocabulary.hpp"

namespace runner {

/// What Hoppy did in one step.
using Actions = core::EnumSet<Action>;

class Player {
public:
    Player() = default;
    /// At rest in the middle of `lane`.
    Player(const Tuning& tuning, int lane) : x_(lane_x(tuning.lane_width, lane)), lane_(lane) {}

    Actions step(const Tuning& tuning, Input input);

    void charge_super_jump() { super_charged_ = true; }
    /// Forgets presses that are still waiting, for when control is taken away.
    void drop_presses();

    double x() const { return x_; }
    double y() const { return y_; }  ///< Of the feet.
    double vy() const { return vy_; }
    int lane() const { return lane_; }  ///< The one that Hoppy is in or heading for.
    bool airborne() const { return airborne_; }
    bool diving() const { return airborne_ && roll_owed_; }
    bool rolling() const { return roll_left_ > 0; }
    /// Until a roll could start on the ground, if the present one is left to finish.
    Ticks until_roll_ready(const Tuning& tuning) const;
    bool super_charged() const { return super_charged_; }
    bool super_flight() const { return super_flight_; }
    /// In a Super Jump or the grace after it.
    bool super_safe() const { return super_flight_ || super_grace_ > 0; }
    /// -1 or 1 while changing lane, otherwise 0.
    int lean(const Tuning& tuning) const;
    /// Whether stepping without a press would change nothing.
    bool at_rest(const Tuning& tuning) const;

    Capsule hurtbox(const Tuning& tuning) const {
        return {x_, y_, y_ + (rolling() ? tuning.rolling_height : tuning.standing_height), tuning.capsule_radius};
    }

    void hash_into(core::Hasher& hasher) const;

private:
    void steer(const Tuning& tuning, Input input, Actions& actions);
    void count_down(const Tuning& tuning, Actions& actions);
    void take_presses(const Tuning& tuning, Input input);
    void try_jump(const Tuning& tuning, Actions& actions);
    void fly(const Tuning& tuning, Actions& actions);
    void try_roll(const Tuning& tuning, Actions& actions);
    void end_roll(const Tuning& tuning, Actions& actions);

    double x_ = 0;
    double y_ = 0;
    double vy_ = 0;
    int lane_ = middle_lane;
    Ticks roll_left_ = 0;
    Ticks roll_cooldown_ = 0;
    Ticks jump_wait_ = 0;  // For how many more steps a press stays buffered.
    Ticks roll_wait_ = 0;
    Ticks super_grace_ = 0;
    bool airborne_ = false;
    bool roll_owed_ = false;  // Roll was pressed in the air: fall fast, then roll as soon as possible.
    bool super_charged_ = false;
    bool super_flight_ = false;
};

}  // namespace runner
