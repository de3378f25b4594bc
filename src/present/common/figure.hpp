// Draws a creature: its costume, skinned to the bones that an animator has posed, with eyes that blink. Every scene
// shows its cast through this. World space, metres and seconds.
#pragma once

#include "engine/anim/moves/move_animator.hpp"
#include "engine/gfx/draw_list.hpp"
#include "present/art/cast/hoppy.hpp"

namespace present {

/// For each bone, what takes a point that rides on it from the rest pose to the world.
using Skinning = std::vector<glm::mat4>;

/// `size` scales what rides on the bone, about the bone.
glm::mat4 skinning_of(const anim::Bone& bone, const anim::Transform& posed, gfx::vec3 size = gfx::vec3(1));
Skinning skinning_of(const anim::Animator& animator);
Skinning skinning_of(const anim::MoveAnimator& animator);

/// Hoppy's pose, blended by `curled`, 0..1, into the ball of a roll, which is placed at `ball`.
Skinning curled_hoppy_skinning(const anim::Animator& animator, const anim::Transform& ball, float curled);

/// How open the eyes are, 0..1. They blink at uneven intervals, now and then twice.
float blink_at(float seconds_alive);

class Figure {
public:
    explicit Figure(art::Costume costume) : costume_(std::move(costume)) {}

    /// The animator must be of the rig that the costume was made for.
    void draw(gfx::DrawList& list, const anim::Animator& animator, float seconds_alive,
              const gfx::Material& material = {}) const;
    /// For a view that bends the skin further than the skeleton can.
    void draw(gfx::DrawList& list, Skinning skinning, float eyes_open, const gfx::Material& material) const;

private:
    art::Costume costume_;
};

/// Hoppy in one scarf, with each face.
struct HoppyFigures {
    art::Scarf scarf;
    Figure cheerful{art::hoppy_costume(scarf)};
    Figure dismayed{art::hoppy_costume(scarf, art::Mood::dismayed)};
};

}  // namespace present
