// Animates and draws one villager. Metres and seconds.
#pragma once

#include "engine/anim/emotes/emote_player.hpp"
#include "present/common/figure.hpp"
#include "present/region/cast/animated_actor.hpp"
#include "sim/region/people/village.hpp"

namespace present {

class VillagerView {
public:
    /// From the camera, past which the plainer costume is worn.
    static constexpr float near_range = 20;

    /// Whether the looks can be drawn: they name no figure, or one that exists.
    static bool can_show(const region::Looks& looks);

    VillagerView(const region::Looks& looks, float idle_offset);

    /// `offered`, 0..1, holds both hands out, to give or to take.
    void update(const region::Villager& villager, const anim::GroundProbe& ground, float seconds, float offered = 0);
    /// Emotes that begin before the next update are missed.
    void leave() { actor_.leave(); }
    void draw(gfx::DrawList& list, float opacity = 1) const;

    const AnimatedActor& actor() const { return actor_; }

private:
    void take_up_emote(const region::Villager& villager);

    region::Bearing bearing_;
    std::unique_ptr<const anim::Rig> rig_;  ///< It stays put when this is moved, as the animator needs.
    Figure near_;
    Figure far_;
    AnimatedActor actor_;
    anim::EmotePlayer emotes_;
    std::vector<anim::Overlay> gestures_;
    int emotes_begun_ = 0;
    float emote_age_ = 0;
    float talk_age_ = 0;
};

}  // namespace present
