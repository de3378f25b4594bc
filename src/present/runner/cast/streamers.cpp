#include "present/runner/cast/streamers.hpp"

#include "engine/anim/motion/spring_step.hpp"
#include "engine/core/blend.hpp"
#include "engine/core/damping.hpp"
#include "present/art/rigs/rigs.hpp"

namespace present {
namespace {

/// Axes for a strip of cloth: along it, across it as near to `across` as can be, and through it.
glm::mat3 cloth_axes(gfx::vec3 along, gfx::vec3 across) {
    const gfx::vec3 through = glm::normalize(glm::cross(along, across));
    return {along, glm::cross(through, along), through};
}

/// The bones of the chain that starts at `root`. Left and right may be interleaved in the skeleton.
std::array<int, 4> streamer_bones(int root) {
    const auto bones = art::hoppy_rig().skeleton.bones();
    std::array<int, 4> chain{root};
    for (std::size_t link = 1; link < chain.size(); ++link) {
        chain[link] = static_cast<int>(std::ranges::find(bones, chain[link - 1], &anim::Bone::parent) - bones.begin());
    }
    return chain;
}

}  // namespace

void Streamers::update(float speed, float lean, float seconds) {
    constexpr float half_life = 0.12f;
    constexpr float whip = 0.9f;
    wind_ = core::damp(wind_, core::ramp(speed, 2.0f, 10.0f), half_life, seconds);
    gale_ = core::damp(gale_, core::ramp(speed, 8.0f, 28.0f), half_life, seconds);
    phase_ = anim::wrap(phase_ + gfx::turn * core::mix(3.2f, 5.5f, gale_) * seconds, gfx::turn);
    if (lean != 0) {
        scarf_side_ = lean > 0 ? -1.0f : 1.0f;
    }
    const gfx::vec2 wanted{-lean, scarf_side_ - whip * lean};
    for (int link = 0; link < links; ++link) {
        Swing& swing = swings_[link];
        gfx::vec2 offset = swing.ears_and_scarf - wanted;
        anim::SpringStep(core::mix(4.5f, 2.2f, gfx::share(link, links - 1)), 0.4f, seconds).apply(offset, swing.rate);
        swing.ears_and_scarf = wanted + offset;
    }
}

void Streamers::apply(Skinning& skinning, float share) const {
    const anim::Skeleton& skeleton = art::hoppy_rig().skeleton;
    bend_ear(skinning, skeleton.find("EarL"), -1, share * wind_);
    bend_ear(skinning, skeleton.find("EarR"), 1, share * wind_);
    fly_scarf_end(skinning, skeleton.find("ScarfL"), false, share * wind_);
    fly_scarf_end(skinning, skeleton.find("ScarfR"), true, share * wind_);
}

/// They lie back in the wind, and a wave runs up each. They are parted too, or from behind they would only look short.
void Streamers::bend_ear(Skinning& skinning, int root, float side, float share) const {
    constexpr float whip = 0.45f;
    const anim::Skeleton& skeleton = art::hoppy_rig().skeleton;
    const float laid_back = core::mix(0.07f, 0.13f, gale_);
    const float parting = core::mix(0.1f, 0.14f, gale_);
    const float flap = core::mix(0.2f, 0.28f, gale_);
    gfx::Transform bend;
    int link = 0;
    for (const int bone : streamer_bones(root)) {
        if (link < links) {
            const gfx::vec3 joint = gfx::Transform{skinning[bone]} * skeleton[bone].rest;
            const float wave = std::sin(phase_ - 1.4f * static_cast<float>(link) + side);
            const float rightward = side * (parting + 0.5f * flap * wave) + whip * swings_[link].ears_and_scarf.x;
            bend =
                bend.moved(joint).rolled(-rightward * share).pitched((laid_back + flap * wave) * share).moved(-joint);
        }
        skinning[bone] = bend.matrix * skinning[bone];
        ++link;
    }
}

/// It trails behind and ripples, below the head, where all that it can hide is floor that Hoppy has reached.
/// Any farther to the side, it would look like an arm.
void Streamers::fly_scarf_end(Skinning& skinning, int root, bool longer, float share) const {
    const anim::Skeleton& skeleton = art::hoppy_rig().skeleton;
    const std::array<int, 4> chain = streamer_bones(root);
    const gfx::vec3 rest_link = skeleton[chain[1]].offset;
    const gfx::vec3 rest_along = glm::normalize(rest_link);
    const glm::mat3 from_rest = glm::transpose(cloth_axes(rest_along, glm::cross(rest_along, anim::rightward)));
    const float length = core::mix(0.38f, 0.44f, gale_) * (longer ? 1 : 0.68f);
    const float drift = longer ? 0.14f : 0.04f;  // To the side, for each link.
    const float lift = longer ? 0.08f : -0.05f;

    gfx::vec3 joint = gfx::Transform{skinning[root]} * skeleton[root].rest;
    for (int index = 0; index < std::ssize(chain); ++index) {
        const int link = std::min(index, links - 1);
        const float swing = swings_[link].ears_and_scarf.y;
        const float wave = std::sin(phase_ - 1.9f * static_cast<float>(link) + (longer ? 0.0f : 2.0f)) *
                           core::mix(0.2f, 0.5f, gfx::share(link, links - 1));
        // One whole wave fits along it, so its middle snakes while its tip stays within reach.
        const float snaking = 0.3f * std::cos(phase_ - gfx::turn * gfx::share(link, links));
        const float aside = drift * std::clamp(2 * swing, -1.0f, 1.0f) / length + snaking;
        const gfx::vec2 rise_and_back = glm::normalize(gfx::vec2(0.7f * wave + lift, 1)) * std::sqrt(1 - aside * aside);
        const gfx::vec3 along{aside, rise_and_back};
        // Its face is turned up, toward the camera, and twists with the ripple.
        const glm::mat3 axes = cloth_axes(along, {1, wave, 0});
        const gfx::vec3 stretch{length / glm::length(rest_link), longer ? 1.15f : 1.0f, 1};
        const glm::mat4 turned(glm::mat3(axes[0] * stretch.x, axes[1] * stretch.y, axes[2]) * from_rest);
        const int bone = chain[index];
        const glm::mat4 flying = gfx::Transform{gfx::at(joint).matrix * turned}.moved(-skeleton[bone].rest).matrix;
        skinning[bone] += (flying - skinning[bone]) * share;
        joint += along * length;
    }
}

}  // namespace present
