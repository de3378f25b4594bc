#include "present/lab/creature_view.hpp"

#include "present/art/cast/hoppy.hpp"
#include "present/art/cast/kern.hpp"
#include "present/art/rigs/rigs.hpp"
#include "sim/lab/measure/contact.hpp"

namespace present {
namespace {

art::Costume costume_for(const anim::Rig* rig) {
    if (rig == &art::hoppy_rig()) {
        return art::hoppy_costume();
    }
    return rig == &art::hound_rig() ? art::hound_costume() : art::kern_costume();
}

/// Lies on the ground beneath `point`, and fades as that rises.
void draw_shadow(gfx::DrawList& list, const physics::World& world, gfx::vec3 point, float radius) {
    constexpr float lift = 0.012f;
    const auto ground = world.cast_ray(point + anim::up * 0.5f, point - anim::up * 4.0f);
    if (!ground) {
        return;
    }
    const float strength = 0.6f / (1 + std::max(point.y - ground->point.y, 0.0f) / radius);
    const gfx::vec3 along = glm::normalize(glm::cross(ground->normal, anim::rightward));
    list.decals.blob(ground->point + ground->normal * lift, glm::cross(along, ground->normal) * radius, along * radius,
                     gfx::covering(gfx::faded(art::ink, strength)));
}

void draw_clock_hand(gfx::DrawList& list, const art::Clockwork& clockwork, const anim::Animator& animator,
                     float seconds) {
    const int chest = animator.rig().skeleton.find(anim::Joint::chest);
    const gfx::Transform dial{skinning_of(animator)[chest] * clockwork.dial.matrix};
    list.add(clockwork.hand, dial.yawed(-seconds));
}

void draw_contact_light(gfx::DrawList& list, gfx::vec3 point, std::size_t leg) {
    // Toward the camera, or the foot itself would hide it.
    const gfx::vec3 shown = point + glm::normalize(list.camera.position - point) * 0.5f;
    list.glow(shown, gfx::vec2(0.09f), leg_color(leg));
    list.glow(shown, gfx::vec2(0.035f), art::paper);
}

}  // namespace

gfx::Color leg_color(std::size_t leg) {
    return glm::mix(leg % 2 == 0 ? art::cyan : art::amber, art::paper, leg < 2 ? 0.0f : 0.55f);
}

CreatureView::CreatureView(const lab::Subject& subject)
    : figure_(costume_for(subject.rig)), shadow_radius_(2 * subject.settings.radius) {
    if (subject.rig == &art::hound_rig()) {
        clockwork_ = art::hound_clockwork();
    }
}

void CreatureView::draw(gfx::DrawList& list, const anim::MoveAnimator& animator, const lab::Observation& seen,
                        const physics::World& world, float seconds_alive) const {
    if (animator.underground()) {
        return;
    }
    figure_.draw(list, skinning_of(animator), blink_at(seconds_alive), {});
    if (clockwork_) {
        draw_clock_hand(list, *clockwork_, animator.walker(), seconds_alive);
    }
    for (std::size_t index = 0; index < seen.holds.size(); ++index) {
        if (seen.holds[index].stance) {
            draw_contact_light(list, seen.holds[index].point, index);
        }
    }
    if (animator.motion() != anim::Motion::walking) {
        return;
    }
    draw_shadow(list, world, seen.body.position, shadow_radius_);
    for (std::size_t index = 0; index < seen.legs.size(); ++index) {
        const lab::SeenLeg& leg = seen.legs[index];
        draw_shadow(list, world, (leg.heel + leg.toe) / 2.0f, glm::distance(leg.heel, leg.toe));
        if (leg.stance) {
            draw_contact_light(list, lab::find_contact(leg, world).point, index);
        }
    }
}

}  // namespace present
