// An Animator for a creature that also glides, swims, climbs, burrows and rides. It cross-fades those poses over the
// walk, then shapes the ears, stretches the arms, and puts hands and feet on their holds. While the creature only
// walks, its bones are the Animator's own. World space; metres and seconds.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "engine/anim/animator.hpp"
#include "engine/anim/moves/climber.hpp"
#include "engine/anim/moves/move_poses.hpp"

namespace anim {

struct Surroundings {
    GroundProbe ground;
    FaceProbe face;
};

/// What is added to the motion.
struct MoveLayers {
    std::optional<vec3> look_at;
    std::span<const Overlay> beneath;  ///< Over the walk, and under any other motion.
    std::span<const Overlay> above;
    float arm_stretch = 0;  ///< The share by which the arms are longer, for a short-armed creature to reach with.
    float wings = 0;        ///< 0..1. Spreads and flutters the ears outside a glide.
};

/// A hand or a foot on a face.
struct Hold {
    bool held = false;
    vec3 point{0};        ///< What touches the face, read off the final bones.
    vec3 normal{0};       ///< Of the surface that it was put on.
    float shortfall = 0;  ///< From the posed ankle or wrist to where it was wanted.
};

class MoveAnimator {
public:
    /// The rig must outlive this. One that is to climb needs two legs and two arms.
    explicit MoveAnimator(const Rig& rig, float idle_offset = 0);

    void update(float dt, const BodyState& body, const MoveState& move, const Surroundings& surroundings,
                const MoveLayers& layers = {});
    /// The next update starts afresh, already in its motion. Call it after a teleport.
    void reset();

    const Animator& walker() const { return walker_; }
    /// In the skeleton's order, as are the sizes, which scale what rides on each bone along the bone's own axes.
    std::span<const Transform> bones() const { return bones_; }
    std::span<const vec3> sizes() const { return sizes_; }
    const BodyState& body() const { return body_; }
    Motion motion() const { return motion_; }
    /// How much of the pose is that motion's, 0..1.
    float weight_of(Motion motion) const { return weights_[static_cast<int>(motion)]; }
    const MoveRhythm& rhythm() const { return rhythm_; }
    /// Whether a burrow's dive is over, so that nothing is to be drawn.
    bool underground() const { return motion_ == Motion::burrowing && progress_[static_cast<int>(motion_)] >= 1; }
    /// In Climber's order, and empty unless climbing.
    std::span<const Hold> holds() const { return {holds_.data(), motion_ == Motion::climbing ? holds_.size() : 0}; }
    /// The head's place, for a creature with no such ear.
    vec3 ear_tip(Side side) const;

private:
    /// Says whether a new motion has begun.
    bool choose_motion(const BodyState& body, const MoveState& move);
    void fade(float dt, const MoveState& move);
    void keep_rhythm(float dt, const BodyState& body, const MoveState& move);
    void list_overlays(const MoveLayers& layers);
    void ease_chains(float dt, bool eases);
    void shape_ears(float wings);
    void stretch_arms(float stretch);
    /// Puts each bone back at the end of its parent, as that is now turned and sized.
    void join_bones();

    // In move_holds.cpp.
    Transform face_frame() const;
    Climber::Limb measure_limb(int limb) const;
    void find_holds(float dt, bool afresh, const MoveState& move, const FaceProbe& probe);
    /// Its three joints and its toes, against their parents.
    std::array<quat, 4> solve_limb(int limb) const;
    void reach_for_hold(int limb, float weight);
    void read_holds();

    const Skeleton* skeleton_;
    Animator walker_;
    std::array<std::vector<int>, 2> ears_;                         ///< From the root to the tip; left, then right.
    std::array<std::array<int, 3>, Climber::limb_count> limbs_{};  ///< The bones at each one's three joints.
    bool placed_ = false;
    BodyState body_;
    Motion motion_ = Motion::walking;
    std::array<float, motion_count> presence_{};
    std::array<float, motion_count> weights_{};
    std::array<float, motion_count> progress_{};
    MoveRhythm rhythm_;
    float turn_rate_ = 0;
    vec3 face_{0, 0, 1};
    Climber climber_;
    std::array<Hold, Climber::limb_count> holds_;
    /// As `solve_limb` gives them. They stay as they were while a climb fades out.
    std::array<std::array<quat, 4>, Climber::limb_count> solved_{};
    std::array<bool, Climber::limb_count> arrived_{};  ///< On its hold, where it follows the solver exactly.
    std::vector<int> chain_bones_;
    std::vector<quat> chain_bends_;  ///< Of each against its parent, as last shown.
    std::vector<Overlay> overlays_;
    std::vector<Transform> bones_;
    std::vector<vec3> sizes_;
};

}  // namespace anim
