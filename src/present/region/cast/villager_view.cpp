#include "present/region/cast/villager_view.hpp"

#include <utility>

#include "engine/anim/emotes/poser.hpp"
#include "present/art/cast/kern.hpp"
#include "present/art/folk/villager.hpp"
#include "present/art/rigs/rigs.hpp"
#include "present/art/rigs/villager_rig.hpp"

namespace present {
namespace {

bool is_keeper(const region::Looks& looks) {
    return looks.figure == "kern";
}

art::Costume dressed(const region::Looks& looks, art::MeshDetail detail) {
    if (!is_keeper(looks)) {
        return art::villager_costume(looks, detail);
    }
    return detail == art::MeshDetail::near ? art::kern_costume() : art::distant_kern_costume();
}

}  // namespace

bool VillagerView::can_show(const region::Looks& looks) {
    return looks.figure.empty() || is_keeper(looks);
}

VillagerView::VillagerView(const region::Looks& looks, float idle_offset)
    : bearing_(is_keeper(looks) ? region::Bearing::easy : looks.bearing),
      rig_(std::make_unique<anim::Rig>(is_keeper(looks) ? art::kern_rig() : art::villager_rig(looks))),
      near_(dressed(looks, art::MeshDetail::near)),
      far_(dressed(looks, art::MeshDetail::far)),
      actor_(*rig_, idle_offset) {}

void VillagerView::update(const region::Villager& villager, const anim::GroundProbe& ground, float seconds,
                          float offered) {
    constexpr float longest_dance = 6;
    take_up_emote(villager);
    emote_age_ += seconds;
    talk_age_ = villager.talking ? talk_age_ + seconds : 0;
    // What moves the hips would spoil a walk.
    if (const anim::Emote* emote = emotes_.playing()) {
        const bool rooted = (emote->mask & anim::mask_of(anim::Joint::hips)) != 0;
        if ((rooted && actor_.moving() && emote_age_ > 0.5f) || emote_age_ > longest_dance) {
            emotes_.stop();
        }
    }
    emotes_.update(seconds);

    StanceRequest request{0, art::villager_standing(bearing_, actor_.clock())};
    if (actor_.moving()) {
        request = {1, art::villager_walking(bearing_)};
    } else if (villager.talking) {
        request = {2, art::villager_talking(bearing_, talk_age_)};
    }
    request.look_at = villager.look_at;
    gestures_.assign(emotes_.overlays().begin(), emotes_.overlays().end());
    if (offered > 0) {
        const anim::Pose offering =
            anim::Poser().back({-0.2f, 0, 0}).arms({.ahead = 1.05f, .out = -0.08f, .elbow = 0.55f, .wrist = -0.2f});
        gestures_.push_back(
            {offering, anim::both_arms | anim::mask_of(anim::Joint::spine, anim::Joint::chest), offered});
    }
    request.emotes = gestures_;
    actor_.update(villager.body, ground, request, seconds);
}

void VillagerView::take_up_emote(const region::Villager& villager) {
    if (std::exchange(emotes_begun_, villager.emotes_begun) == villager.emotes_begun || !actor_.present()) {
        return;
    }
    if (const anim::Emote* emote = anim::find_emote(villager.emote); emote != nullptr) {
        emotes_.play(*emote);
        emote_age_ = 0;
    }
}

void VillagerView::draw(gfx::DrawList& list, float opacity) const {
    const bool near = glm::distance(list.camera.position, actor_.position()) < near_range;
    (near ? near_ : far_).draw(list, actor_.animator(), actor_.clock(), {.tint = {1, 1, 1, opacity}});
}

}  // namespace present
