#include "present/common/figure.hpp"

#include "engine/core/blend.hpp"

namespace present {

glm::mat4 skinning_of(const anim::Bone& bone, const anim::Transform& posed, gfx::vec3 size) {
    gfx::Transform place{glm::mat4_cast(posed.rotation)};
    place.matrix[3] = gfx::vec4(posed.position, 1);
    return place.scaled(size).moved(-bone.rest).matrix;
}

Skinning skinning_of(const anim::Animator& animator) {
    const anim::Skeleton& skeleton = animator.rig().skeleton;
    Skinning skinning(skeleton.size());
    for (int bone = 0; bone < skeleton.size(); ++bone) {
        skinning[bone] = skinning_of(skeleton[bone], animator.bones()[bone]);
    }
    return skinning;
}

Skinning skinning_of(const anim::MoveAnimator& animator) {
    const anim::Skeleton& skeleton = animator.walker().rig().skeleton;
    Skinning skinning(skeleton.size());
    for (int bone = 0; bone < skeleton.size(); ++bone) {
        skinning[bone] = skinning_of(skeleton[bone], animator.bones()[bone], animator.sizes()[bone]);
    }
    return skinning;
}

Skinning curled_hoppy_skinning(const anim::Animator& animator, const anim::Transform& ball, float curled) {
    static const std::vector<art::CurledBone> tucks = art::hoppy_ball();
    const anim::Skeleton& skeleton = animator.rig().skeleton;
    Skinning skinning(skeleton.size());
    for (int bone = 0; bone < skeleton.size(); ++bone) {
        const anim::Transform& free = animator.bones()[bone];
        const art::CurledBone& tuck = tucks[bone];
        const anim::Transform posed{anim::blend(free.rotation, ball.rotation * tuck.place.rotation, curled),
                                    glm::mix(free.position, ball * tuck.place.position, curled)};
        skinning[bone] = skinning_of(skeleton[bone], posed, glm::mix(gfx::vec3(1), tuck.size, curled));
    }
    return skinning;
}

float blink_at(float seconds_alive) {
    constexpr float cycle = 11;
    constexpr float half_blink = 0.08f;
    float open = 1;
    for (const float shut_at : {2.6f, 5.9f, 6.25f, 10.2f}) {
        open *= core::smoothstep(std::abs(std::fmod(seconds_alive, cycle) - shut_at) / half_blink);
    }
    return open;
}

void Figure::draw(gfx::DrawList& list, const anim::Animator& animator, float seconds_alive,
                  const gfx::Material& material) const {
    draw(list, skinning_of(animator), blink_at(seconds_alive), material);
}

void Figure::draw(gfx::DrawList& list, Skinning skinning, float eyes_open, const gfx::Material& material) const {
    constexpr float shut = 0.12f;
    const gfx::vec3 eye_line{0, costume_.eye_height, 0};
    const gfx::Transform lids =
        gfx::Transform{skinning[costume_.head]}.moved(eye_line).scaled({1, core::mix(shut, 1.0f, eyes_open), 1});
    if (costume_.eyes) {
        list.add(costume_.eyes, lids.moved(-eye_line), material.solid() ? gfx::Material{} : material);
    }

    // Meshes are sorted by their place, so the root's travel goes there.
    const gfx::vec3 root = skinning.front()[3];
    for (glm::mat4& bone : skinning) {
        bone[3] -= gfx::vec4(root, 0);
    }
    list.add_skinned(costume_.skin, std::move(skinning), gfx::at(root), material);
}

}  // namespace present
