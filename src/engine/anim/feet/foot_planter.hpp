// One foot. On the ground it is locked to a foothold in the world and only rocks; in a swing it travels with the body
// toward the next foothold. It never slides: a foot that the body has left too far behind steps early instead.
// World space, metres and seconds.
#pragma once

#include "engine/anim/feet/foothold.hpp"
#include "engine/anim/gait/gait_engine.hpp"

namespace anim {

/// What every foot needs to know about one update.
struct Stride {
    const LocomotionProfile& profile;
    const GaitEngine& engine;
    const GroundProbe& probe;
    float dt = 0;
    float step = 0;  ///< The share of a stride that went by.
    vec3 base{0};    ///< Under the body, with the jolts of stairs smoothed away.
    vec3 velocity{0};
    vec3 smooth_velocity{0};  ///< Where the feet are aimed by, so that a swerve does not snap them.
    float facing = 0;         ///< Of the hips.
    quat turned = unturned;   ///< The same, as a rotation.
    vec3 heading{0};          ///< The way of travel. It shrinks to nothing near a standstill, so that it never flips.
    float forwardness = 1;    ///< 0..1. Rocking from heel to toe only makes sense going forward.
    bool calm = false;        ///< Standing, so that a foot which is home need not step.
};

class FootPlanter {
public:
    enum class Mode : std::uint8_t { planted, swinging, airborne };

    /// Stands the foot at home.
    void place(const Leg& leg, const Stride& stride);

    /// `hip` is where the leg hangs from before the pelvis drops. True if the foot touched down.
    bool walk(const Leg& leg, const Stride& stride, vec3 hip);
    /// In place of `walk` while the body is in the air.
    void fly(const Leg& leg, const Stride& stride);
    /// Starts down from a flight, with `cycle` of a stride already gone.
    void come_down(const Stride& stride, float cycle);

    void set_cycle(float cycle) { cycle_ = cycle - std::floor(cycle); }
    void shift(vec3 offset);

    Mode mode() const { return mode_; }
    const Transform& ankle() const { return ankle_; }
    const Foothold& foothold() const { return foothold_; }
    /// Of the toes against the foot, which keeps them flat on the ground as the heel lifts.
    float toe_bend() const { return toe_bend_; }
    /// How far the pelvis must drop for this leg's sake. It eases in before touchdown and out after lift-off.
    float drop_needed(const Leg& leg, const Stride& stride, vec3 hip) const;
    /// How far the foot stands from home, where 1 is the most that is left uncorrected.
    float strayed(const Leg& leg, const Stride& stride) const;

private:
    /// 0..1 through the swing.
    float swung() const { return (cycle_ - lifted_at_) / (1 - lifted_at_); }
    void advance_cycle(const Leg& leg, const Stride& stride);
    /// Rocks the foot on its foothold, and lifts it when it is due or overstretched.
    void stand(const Leg& leg, const Stride& stride, vec3 hip);
    /// Whether the foot is too far from the hip, too far below it, or too twisted.
    bool overstretched(const Leg& leg, const Stride& stride, vec3 hip) const;
    /// Begins a swing at `cycle`, with the ankle `from_base`.
    void lift(const Stride& stride, float cycle, vec3 from_base);
    /// Finds the foothold for where the body will be at touchdown.
    void aim(const Leg& leg, const Stride& stride);
    /// Carries the ankle from where it lifted toward that foothold.
    void swing(const Leg& leg, const Stride& stride);
    /// Raises a swinging foot out of any ground that its heel or toe is in.
    void clear_ground(const Leg& leg, const Stride& stride);

    Mode mode_ = Mode::planted;
    float cycle_ = 0;    // This foot's share of a stride since it was due to land.
    Foothold foothold_;  // The one that it stands on, or is heading for.
    Transform ankle_;
    vec3 from_base_{0};  // The ankle, from under the body.
    float rocked_ = 0;
    float toe_bend_ = 0;
    bool fresh_ = false;  // It has just landed, and has not merely stood through a cycle, so it is on its heel.
    quat sole_rotation_ = unturned;

    float lifted_at_ = 0;
    vec3 start_{0};  // This and its rotation turn with the hips, so that a pivot does not wind the legs up.
    float start_rocked_ = 0;
    float start_toe_bend_ = 0;
    quat start_rotation_ = unturned;
    float start_height_ = 0;
    std::optional<vec3> aimed_at_;
    vec3 end_{0};       // From under the body.
    vec3 slack_{0};     // What is left of past changes of aim.
    float raised_ = 0;  // To get over whatever lies between the footholds.
};

}  // namespace anim
