#include "present/region/cast/puppets/puppet_companion.hpp"

#include "engine/anim/emotes/poser.hpp"
#include "engine/core/blend.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {

void PuppetCompanion::update(const CompanionMotion& motion, float seconds) {
    tricks_.update(motion, yaw_, seconds);
    yaw_ = motion.body.yaw;
    pointing_ = core::approach(pointing_, tricks_.trick() == art::Trick::pointing ? 1.0f : 0.0f, seconds / 0.2f);
    puppet_.update(motion.body, pose_for(motion), motion.lunge > 0 ? 0.025f : 0.06f, seconds);
}

PuppetPose PuppetCompanion::pose_for(const CompanionMotion& motion) const {
    const float clock = puppet_.clock();
    // It has no neck, so the whole of it turns a little toward what it watches.
    const gfx::vec2 watched = motion.look_at ? region::plan_of(*motion.look_at - motion.body.position) : gfx::vec2(0);
    const float glance = watched == gfx::vec2(0) ? 0 : 0.5f * std::sin(region::yaw_of(watched) - motion.body.yaw);
    switch (tricks_.trick()) {
        case art::Trick::trotting: break;
        case art::Trick::sitting:
            return {.pitch = 0.12f, .roll = 0.14f * anim::snap(clock, 0.2f), .twist = glance, .stretch = -0.07f};
        case art::Trick::sniffing: {
            // It is pleased with everything, and bounces.
            const float bounce = anim::sine(clock, 1.6f);
            return {.twist = glance,
                    .stretch = 0.12f * bounce,
                    .lift = 0.16f * std::max(bounce, 0.0f),
                    .wind_up = 0.5f + 0.4f * bounce};
        }
        case art::Trick::pointing: {
            const float urge = anim::pulse(clock, 1.3f);
            return {.pitch = -0.26f - 0.14f * urge, .stretch = 0.05f + 0.06f * urge, .strike = 0.8f + 0.2f * urge};
        }
        case art::Trick::bristling:
            return {
                .pitch = -0.2f, .roll = 0.06f * anim::sine(clock, 2.8f), .stretch = -0.14f, .wind_up = 1, .eyes = 0.6f};
        case art::Trick::lunging: {
            const float out = std::sin(gfx::pi * motion.lunge);
            return {
                .pitch = -0.75f * out, .stretch = 0.2f * out, .lift = 0.3f * out, .thrust = 0.4f * out, .strike = 1};
        }
    }
    return {};
}

void PuppetCompanion::draw(gfx::DrawList& list) const {
    constexpr int chevrons = 3;
    puppet_.draw(list, {});
    // A ball or a box has no nose to point with, so chevrons run out ahead of it.
    for (int chevron = 0; chevron < chevrons && pointing_ > 0; ++chevron) {
        const float along = glm::fract(0.8f * puppet_.clock() + gfx::share(chevron, chevrons));
        const gfx::Transform place = gfx::at(puppet_.foot())
                                         .yawed(yaw_)
                                         .moved({0, puppet_.rise() + 0.55f * puppet_.height(), -0.7f - 1.5f * along})
                                         .scaled(0.28f * pointing_ * std::sin(gfx::pi * along));
        const auto corner = [&](gfx::vec3 point) { return gfx::FlatVertex{place * point, gfx::covering(art::amber)}; };
        for (const gfx::vec3 side : {gfx::vec3(-1, -0.7, 0), gfx::vec3(1, -0.7, 0)}) {
            list.sprites.quad(
                {corner({0, 0, -1}), corner(side), corner(side + gfx::vec3(0, 0, 0.8)), corner({0, 0, -0.2})});
        }
    }
}

}  // namespace present
