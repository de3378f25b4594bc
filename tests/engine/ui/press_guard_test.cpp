#include "engine/ui/press_guard.hpp"

#include <gtest/gtest.h>

namespace ui {
namespace {

class Guarding : public testing::Test {
protected:
    /// How many of `count` presses, each after a wait of `gap` seconds, get through.
    int tap(int count, float gap) {
        int admitted = 0;
        for (int press = 0; press < count; ++press) {
            guard.update(gap);
            admitted += guard.admits(input::Press{}) ? 1 : 0;
        }
        return admitted;
    }

    PressGuard guard;
};

TEST_F(Guarding, TappingFromBeforeIsIgnoredUntilItStops) {
    EXPECT_EQ(tap(3, 0.5f), 3);
    guard.arm();
    EXPECT_EQ(tap(100, 0.5f), 0);
    EXPECT_EQ(tap(1, 0.75f), 1);
    EXPECT_EQ(tap(5, 0.1f), 5);
}

TEST_F(Guarding, AfterOnePressOnlyTheFirstMomentIsIgnored) {
    tap(1, 1);
    guard.arm();
    EXPECT_EQ(tap(2, 0.1f), 0);
    EXPECT_EQ(tap(2, 0.1f), 2);
}

TEST_F(Guarding, TappingThatOutlastsTheLimitIsMeant) {
    tap(3, 0.25f);
    guard.arm(1);
    EXPECT_EQ(tap(3, 0.25f), 0);
    EXPECT_EQ(tap(3, 0.25f), 3);
}

TEST_F(Guarding, AMovingPointerIsNeverStray) {
    guard.arm();
    EXPECT_TRUE(guard.admits(input::Pointer{}));
    EXPECT_FALSE(guard.admits(input::Pointer{.clicked = true}));
}

}  // namespace
}  // namespace ui
