#include "scenes/runner/world/deadline_view.hpp"

#include "ui/ease.hpp"

namespace scenes {

void DeadlineView::draw(gfx::DrawList& list, const DeadlineMotion& motion) const {
    constexpr double stride = 5.5;
    const float phase = gfx::turn * static_cast<float>(std::fmod(motion.distance / stride, 1.0));
    const float effort = core::saturate(motion.speed / 3);
    const float rearing = ui::ease_out(motion.trap);
    const gfx::Transform body = gfx::at(motion.position)
                                    .moved({0, art::deadline_hip_height + 0.1f * effort * std::sin(phase), 0})
                                    .pitched(0.05f * effort * (std::cos(phase) - 1) + 0.05f * rearing);
    list.add(pieces_.body, body);
    list.add(pieces_.clock_hand, body.moved(art::deadline_clock).yawed(-5 * motion.time));
    list.add(pieces_.clock_hand, body.moved(art::deadline_clock).yawed(-0.4f * motion.time).scaled({1.5, 1, 0.7}));

    const gfx::Transform head = body.moved(art::deadline_neck).pitched(-0.1f - 0.08f * effort * std::cos(phase));
    list.add(pieces_.head, head);
    list.add(pieces_.jaw, head.moved({0, -0.22, -0.25}).pitched(-0.3f - 0.22f * std::sin(motion.time * 8)));
    for (const float side : {-1.0f, 1.0f}) {
        draw_leg(list, body.moved({0.6f * side, 0.02, -1.35}), phase + 0.3f * side, effort);
        draw_leg(list, body.moved({0.5f * side, 0.02, 0.05}), phase + gfx::pi + 0.3f * side, effort);
        list.glow(head * gfx::vec3(0.3f * side, 0.25, -0.62), {0.34, 0.26}, art::failing);
    }
    list.pool(motion.position + gfx::vec3(0, 0, -1), {1.4, 2.4}, gfx::covering({0, 0, 0, 0.7}));
    list.pool(motion.position + gfx::vec3(0, 0, -4), {1.7, 2.2}, gfx::shining(gfx::faded(art::failing, 0.35f)));

    if (motion.trap > 0) {
        constexpr float drop = 5;
        list.add(pieces_.cage, gfx::at(motion.prey).moved({0, drop * (1 - motion.trap * motion.trap), 0}));
    }
}

void DeadlineView::draw_leg(gfx::DrawList& list, const gfx::Transform& joint, float phase, float effort) const {
    const gfx::Transform thigh = joint.pitched(0.25f + 0.8f * effort * std::sin(phase));
    const float fold = 0.5f + 0.9f * effort * std::max(std::cos(phase), 0.0f);
    list.add(pieces_.thigh, thigh);
    list.add(pieces_.shin, thigh.moved({0, -art::deadline_thigh_length, 0}).pitched(-fold));
}

}  // namespace scenes
