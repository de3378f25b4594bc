#include <gmock/gmock.h>

#include <numbers>

#include "present/region/drive/control_latch.hpp"

namespace present {
namespace {

using input::Action;

TEST(ControlLatch, GivesATapToExactlyOneTick) {
    ControlLatch latch;
    latch.press({{Action::attack}}, false);
    latch.press({{Action::block}}, false);
    latch.hold({});
    const region::Controls first = latch.take(0);
    const region::Controls second = latch.take(0);
    EXPECT_TRUE(first.attack && first.block);
    EXPECT_FALSE(second.attack || second.block);
}

TEST(ControlLatch, IgnoresAKeyThatIsRepeating) {
    ControlLatch latch;
    latch.press({.actions = {Action::attack}, .repeat = true}, false);
    EXPECT_FALSE(latch.take(0).attack);
}

TEST(ControlLatch, DoesNotJumpForTheForwardKey) {
    ControlLatch latch;
    latch.press({{Action::up, Action::jump}}, false);
    EXPECT_FALSE(latch.take(0).jump);
}

TEST(ControlLatch, TalksWithThePadsJumpButtonOnlyBesideSomeone) {
    for (const bool beside : {false, true}) {
        ControlLatch latch;
        latch.press({{Action::hop, Action::accept, Action::interact}}, beside);
        const region::Controls controls = latch.take(0);
        EXPECT_EQ(controls.interact, beside);
        EXPECT_EQ(controls.jump, !beside);
    }
}

TEST(ControlLatch, MovesAsTheCameraSeesIt) {
    // Looking west, forward is -X and right is north, which is -Z.
    ControlLatch latch;
    latch.hold({.move = {.right = 0.6f, .forward = 0.8f}});
    const region::vec2 move = latch.take(std::numbers::pi_v<float> / 2).move;
    EXPECT_NEAR(move.x, -0.8f, 1e-5f);
    EXPECT_NEAR(move.y, -0.6f, 1e-5f);
}

}  // namespace
}  // namespace present
