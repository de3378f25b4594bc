// The hands and feet of a creature on a steep face. Each is locked to a hold on the real surface, or is reaching for
// the next. Diagonal pairs take turns, paced by the distance covered in any direction, and a pair that the body has
// left behind lets go early rather than slide. MoveAnimator owns it. Metres and seconds.
#pragma once

#include <array>
#include <span>

#include "engine/anim/moves/move_state.hpp"

namespace anim {

class Climber {
public:
    /// Left foot, right foot, left hand, right hand.
    static constexpr int limb_count = 4;

    struct Limb {
        vec3 root{0};     ///< The hip or the shoulder, in the world.
        float reach = 0;  ///< From there to the ankle or the wrist, at the most.
        vec3 tip{0};      ///< From the ankle or the wrist to what touches the face, at rest.
    };
    /// What one update needs to know.
    struct Scene {
        Transform frame;  ///< At the hips, with +Z out of the face and +Y up it.
        float gap = 0;    ///< From the hips to the face.
        float hip_height = 1;
        std::array<Limb, limb_count> limbs;
        const FaceProbe& probe;
    };

    /// Starts every limb reaching for its first hold.
    void begin(const Scene& scene);
    /// `dt` must be positive.
    void update(const Scene& scene, float dt);

    /// The ankle or the wrist, in the frame.
    Transform end_of(int limb, vec3 tip) const;
    /// How the surface under the limb lies, in the frame.
    quat surface_under(int limb) const { return grips_[limb].shown.rotation; }
    bool holding(int limb) const { return grips_[limb].holding; }
    /// From -1 with the right hand high to 1 with the left hand high.
    float sway() const { return sway_; }
    /// The way of travel across and up the face. It shrinks to nothing near a standstill.
    vec3 heading() const { return heading_; }

private:
    struct Grip {
        Transform hold;   ///< In the world, with +Z out of the surface: the one that it is on, or is reaching for.
        Transform shown;  ///< In the frame.
        float lifted = 0;
        bool found = false;  ///< The hold is on a real surface.
        bool holding = false;
    };
    struct Pair {
        float swung = 1;  ///< 0..1 through a reach, and 1 between them.
        float length = 1;
    };

    /// How far ahead of home the pair is, along the way of travel.
    float lead_of(int pair, const Scene& scene) const;
    bool overstretched(int pair, const Scene& scene) const;
    void let_go(int pair, const Scene& scene);
    void reach(int pair, const Scene& scene, float step);
    void aim(int limb, const Scene& scene, vec3 spot);
    bool in_reach(int limb, const Scene& scene) const;

    std::array<Grip, limb_count> grips_;
    std::array<Pair, 2> pairs_;
    vec3 last_place_{0};
    vec3 velocity_{0};
    vec3 heading_{0};
    float sway_ = 0;
};

}  // namespace anim
