// Hoppy's movement: lanes, jumps, rolls and the presses that wait for them. A small value that is told only what is
// underfoot, so the referee predicts by copying and stepping it. Metres and m/s, in the frame of geometry.hpp.
#pragma once

#include "engine/core/enum_set.hpp"
#include "engine/core/hasher.hpp"
#include "sim/runner/geometry.hpp"
#include "sim/runner/input.hpp"
#include "sim/runner/rulebook/handling.hpp"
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

    /// The same as it would be after a while under `handling`, at `level` if that is flight.
    static Player resting(const Tuning& tuning, const Handling& handling, int lane, int level = middle_level);

    /// The same on top of whatever is in the lane.
    static Player standing_on(const Tuning& tuning, const Footing& footing, int lane, int level = middle_level);

    Actions step(const Tuning& tuning, Input input, const Footing& footing = level_floor);
    /// What perks let it do under any handling.
    void set_abilities(int air_jumps, bool wraps) {
        air_jumps_ = static_cast<std::uint8_t>(air_jumps);
        wraps_ = wraps;
    }

    void charge_super_jump() { super_charged_ = true; }
    /// Becomes its own reflection in the middle lane.
    void mirror() {
        x_ = 0 - x_;
        lane_ = lane_count - 1 - lane_;
    }
    /// Forgets presses that are still waiting, for when control is taken away.
    void drop_presses();

    double x() const { return x_; }
    double y() const { return y_; }            ///< Of the feet, above the floor.
    double ground() const { return ground_; }  ///< The height of what is beneath them.
    double vy() const { return vy_; }
    int lane() const { return lane_; }  ///< The one that Hoppy is in or heading for.
    bool airborne() const { return airborne_; }
    bool diving() const { return airborne_ && roll_owed_; }
    bool rolling() const { return roll_left_ > 0; }
    const Handling& handling() const { return *handling_; }
    bool flying() const { return handling_->flying; }
    int level() const { return level_; }  ///< The height of flight that Hoppy is at or heading for.
    bool wraps() const { return wraps_ || handling_->steering == Steering::wrap; }
    bool can_air_jump() const { return airborne_ && !flying() && air_jumps_used_ < air_jumps_ + handling_->air_jumps; }
    /// Until a roll could start on the ground, if the present one is left to finish.
    Ticks until_roll_ready(const Tuning& tuning) const;
    bool super_charged() const { return super_charged_; }
    bool super_flight() const { return super_flight_; }
    /// In a Super Jump or the grace after it.
    bool super_safe() const { return super_flight_ || super_grace_ > 0; }
    /// -1 or 1 while changing lane, otherwise 0.
    int lean(const Tuning& tuning) const;
    /// -1 or 1 while changing level in flight, otherwise 0.
    int climb(const Tuning& tuning) const;
    /// Whether stepping without a press, on the same footing, would change nothing.
    bool at_rest(const Tuning& tuning) const;

    double height(const Tuning& tuning) const {
        return rolling() || flying() ? tuning.rolling_height : tuning.standing_height;
    }
    Capsule hurtbox(const Tuning& tuning) const { return {x_, y_, y_ + height(tuning), tuning.capsule_radius}; }

    bool operator==(const Player&) const = default;
    void hash_into(core::Hasher& hasher) const;
    /// The state that only Ship It changes.
    void hash_footing_into(core::Hasher& hasher) const;

private:
    void take_up(const Handling& handling);
    void steer(const Tuning& tuning, Input input, const Footing& footing, Actions& actions);
    void turn(const Tuning& tuning, int direction, const Footing& footing, Actions& actions);
    void follow_ground(const Tuning& tuning, const Footing& footing);
    void change_level(const Tuning& tuning, Input input, Actions& actions);
    void count_down(const Tuning& tuning, Actions& actions);
    void take_presses(const Tuning& tuning, Input input);
    void try_jump(const Tuning& tuning, Actions& actions);
    void fall(const Tuning& tuning, Actions& actions);
    void try_roll(const Tuning& tuning, Actions& actions);
    void end_roll(const Tuning& tuning, Actions& actions);

    double x_ = 0;
    double y_ = 0;
    double vy_ = 0;
    double ground_ = 0;
    const Handling* handling_ = &on_foot;
    int lane_ = middle_lane;
    Ticks roll_left_ = 0;
    Ticks roll_cooldown_ = 0;
    Ticks jump_wait_ = 0;  // For how many more steps a press stays buffered.
    Ticks roll_wait_ = 0;
    Ticks super_grace_ = 0;
    Ticks coyote_ = 0;       // For how many more steps it can jump from a deck that it has run off.
    Ticks spring_wait_ = 0;  // Until it is pulled back to the middle lane.
    std::uint8_t level_ = middle_level;
    std::uint8_t air_jumps_ = 0;
    std::uint8_t air_jumps_used_ = 0;
    bool wraps_ = false;
    bool airborne_ = false;
    bool roll_owed_ = false;  // Roll was pressed in the air: fall fast, then roll as soon as possible.
    bool super_charged_ = false;
    bool super_flight_ = false;
};

/// Of the feet, in flight.
inline double level_y(const Tuning& tuning, int level) {
    return tuning.lowest_level_height + level * tuning.level_height;
}

}  // namespace runner
