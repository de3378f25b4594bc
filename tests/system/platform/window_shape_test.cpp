#include "system/platform/window_shape.hpp"

#include <gtest/gtest.h>

namespace platform {
namespace {

void hold_for_a_second(WindowShapeTracker& memory, std::optional<WindowShape> shape) {
    for (int frame = 0; frame < 10; ++frame) {
        memory.watch(shape, 0.1);
    }
}

TEST(WindowShapes, ShrinkInProportionToFitAndNeverGrow) {
    EXPECT_EQ(fitted_into({800, 600}, {1920, 1080}), (Size{800, 600}));
    EXPECT_EQ(fitted_into({2560, 1440}, {1920, 900}), (Size{1600, 900}));
    EXPECT_EQ(fitted_into({3000, 1000}, {1500, 1080}), (Size{1500, 500}));
}

TEST(WindowShapes, AreRememberedOnceADragEndsOrTheWindowCloses) {
    WindowShapeTracker memory({{800, 600}}, {{800, 600}});
    for (int width = 801; width < 900; ++width) {
        memory.watch(WindowShape{{width, 600}}, 0.1);
    }
    EXPECT_EQ(memory.remembered().size, (Size{800, 600}));
    hold_for_a_second(memory, WindowShape{{900, 600}});
    EXPECT_EQ(memory.remembered().size, (Size{900, 600}));
    memory.watch(WindowShape{{950, 600}}, 0.1);
    memory.settle();
    EXPECT_EQ(memory.remembered().size, (Size{950, 600}));
}

TEST(WindowShapes, KeepTheirOwnSizeThroughMaximisingAndFullscreen) {
    WindowShapeTracker memory({{800, 600}}, {{800, 600}});
    // The new size comes a frame before the reason for it.
    memory.watch(WindowShape{{1920, 1050}}, 0.1);
    hold_for_a_second(memory, WindowShape{{1920, 1050}, true});
    EXPECT_EQ(memory.remembered(), (WindowShape{{800, 600}, true}));
    hold_for_a_second(memory, std::nullopt);
    EXPECT_EQ(memory.remembered(), (WindowShape{{800, 600}, true}));
    hold_for_a_second(memory, WindowShape{{800, 600}});
    EXPECT_EQ(memory.remembered(), (WindowShape{{800, 600}, false}));
}

TEST(WindowShapes, AreNotForgottenForHavingBeenFittedToASmallScreen) {
    WindowShapeTracker memory({{2560, 1440}}, {{1280, 720}});
    hold_for_a_second(memory, WindowShape{{1280, 720}});
    memory.settle();
    EXPECT_EQ(memory.remembered().size, (Size{2560, 1440}));
}

}  // namespace
}  // namespace platform
