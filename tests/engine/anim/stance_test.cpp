#include "engine/anim/emotes/stance.hpp"

#include <gtest/gtest.h>

namespace anim {
namespace {

Stance pitched_stance(Joint joint, float angle, JointMask held = 0) {
    Stance stance{.held = held};
    stance.pose[joint] = pitch(angle);
    return stance;
}

/// The pitch of a joint that the gait has at 0.2.
float pitch_under(const StanceFader& fader, Joint joint) {
    Pose pose;
    pose[joint] = pitch(0.2f);
    for (const Overlay& overlay : fader.overlays()) {
        apply(overlay, pose);
    }
    return 2 * std::atan2(pose[joint].x, pose[joint].w);
}

TEST(Stance, ItsTrunkIsAddedToTheGait) {
    StanceFader fader;
    fader.update(0, pitched_stance(Joint::chest, 0.5f), 1, 0);
    EXPECT_NEAR(pitch_under(fader, Joint::chest), 0.7, 1e-5);
}

TEST(Stance, AHeldLimbIsEasedFromTheGaitAndGivenBackWhole) {
    StanceFader fader;
    fader.update(0, pitched_stance(Joint::upper_arm_r, 1), 1, 0);
    EXPECT_NEAR(pitch_under(fader, Joint::upper_arm_r), 0.2, 1e-5);
    fader.update(1, pitched_stance(Joint::upper_arm_r, 1, right_arm), 1, 0.5f);
    EXPECT_NEAR(pitch_under(fader, Joint::upper_arm_r), 0.6, 1e-5);
    fader.update(1, pitched_stance(Joint::upper_arm_r, 1, right_arm), 1, 0.5f);
    EXPECT_NEAR(pitch_under(fader, Joint::upper_arm_r), 1, 1e-5);
    fader.update(2, {}, 1, 1);
    EXPECT_NEAR(pitch_under(fader, Joint::upper_arm_r), 0.2, 1e-5);
}

}  // namespace
}  // namespace anim
