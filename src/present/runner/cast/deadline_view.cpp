#include "present/runner/cast/deadline_view.hpp"

#include "engine/anim/emotes/poser.hpp"
#include "engine/ui/ease.hpp"

namespace present {
namespace {

constexpr anim::JointMask jaw_and_ears = anim::mask_of(anim::Joint::jaw, anim::Joint::ear_r);

/// The jaw opens slowly and slams shut.
anim::Overlay snapping(float time) {
    constexpr float bite_seconds = 0.7f;
    const float share = std::fmod(time / bite_seconds, 1.0f);
    const float open = anim::eased(share, 0.15f, 0.8f) - anim::eased(share, 0.88f, 1);
    return {anim::Poser().jaw(0.08f + 0.5f * open).ears(0.15f * open, 0), jaw_and_ears, 1};
}

anim::Overlay lunging(float weight) {
    return {anim::Poser().jaw(0.8f).ears(0.3f, 0.1f), jaw_and_ears, weight};
}

anim::Overlay howling(float time, float weight) {
    const anim::Pose pose = anim::Poser()
                                .hips({0.16f, 0, 0}, {0, -0.22, 0.05})
                                .head({0.6f, 0, 0.04f * anim::sine(time, 2.5f)})
                                .jaw(0.65f)
                                .ears(0.3f, 0.2f)
                                .tail({0, 0.6f * anim::sine(time, 2.5f), 0});
    return {pose, anim::mask_of(anim::Joint::hips, anim::Joint::tail), weight};
}

/// A hand that jumps on by an hour twice a second.
float ticked_angle(float time) {
    constexpr float hours = 12;
    const float ticks = std::fmod(2 * time, hours);
    return gfx::turn / hours * (std::floor(ticks) + ui::ease_out_back(4 * (ticks - std::floor(ticks))));
}

}  // namespace

void DeadlineView::update(const DeadlineMotion& motion, float seconds) {
    motion_ = motion;
    time_ += seconds;
    const std::array overlays{snapping(time_), lunging(motion.lunge), howling(time_, motion.howl)};
    // It goes for the tail, which turns its head far enough for the snout to show from behind.
    constexpr gfx::vec3 preys_tail{0, 0.8, 0.7};
    treadmill_.update(motion.footing, {motion.prey + preys_tail, overlays}, seconds);
}

void DeadlineView::draw(gfx::DrawList& list) const {
    const anim::Skeleton& skeleton = animator().rig().skeleton;
    const Skinning skinning = skinning_of(animator());
    figure_.draw(list, skinning, 1, {});

    const gfx::Transform dial{skinning[skeleton.find(anim::Joint::chest)] * clockwork_.dial.matrix};
    list.add(clockwork_.hand, dial.yawed(-ticked_angle(time_)));

    const gfx::Transform head{skinning[skeleton.find(anim::Joint::head)]};
    for (const float side : {-1.0f, 1.0f}) {
        list.glow(head * (clockwork_.eye * gfx::vec3(side, 1, 1)), {0.24, 0.17}, gfx::rgb(0xff1808));
    }
    const gfx::vec3 position = motion_.footing.position;
    list.pool(position + gfx::vec3(0, 0, -0.1), {0.9, 1.3}, gfx::covering({0, 0, 0, 0.7}));
    const gfx::vec3 glare = gfx::at(position).yawed(motion_.footing.yaw) * gfx::vec3(0, 0, -1.9);
    list.pool(glare, {1, 1.2}, gfx::shining(gfx::faded(gfx::rgb(0xff2010), 0.3f)));

    if (motion_.trap > 0) {
        constexpr float drop = 5;
        list.add(clockwork_.cage, gfx::at(motion_.prey).moved({0, drop * (1 - motion_.trap * motion_.trap), 0}));
    }
}

}  // namespace present
