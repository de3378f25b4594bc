#include "engine/gfx/quality/quality_governor.hpp"

#include <gtest/gtest.h>

#include "engine/gfx/quality/swap_watch.hpp"

namespace gfx {
namespace {

constexpr double budget = 1.0 / 60;

/// Plays on a machine with vertical sync that keeps up at `best` and halves its rate above it.
/// Returns how often the level changed.
int play(QualityGovernor& governor, Level best, double seconds) {
    int changes = 0;
    while (seconds > 0) {
        const Level before = governor.level();
        const double frame = before <= best ? budget : 2 * budget;
        governor.note_frame(frame);
        seconds -= frame;
        changes += governor.level() != before ? 1 : 0;
    }
    return changes;
}

TEST(QualityGovernor, ComesDownALevelForEachSlowSpell) {
    QualityGovernor governor({Level::high, Level::high}, budget);
    play(governor, Level::smooth, 2.1 * QualityGovernor::window_seconds);
    EXPECT_EQ(governor.level(), Level::smooth);
}

TEST(QualityGovernor, GoesUpOnlyAfterALongCalmAndNeverPastItsRange) {
    QualityGovernor governor({Level::smooth, Level::medium}, budget);
    EXPECT_EQ(play(governor, Level::high, QualityGovernor::first_try_seconds - 1), 0);
    EXPECT_EQ(play(governor, Level::high, 600), 1);
    EXPECT_EQ(governor.level(), Level::medium);
}

TEST(QualityGovernor, GivesUpOnALevelThatFailsTwice) {
    QualityGovernor governor({Level::medium, Level::high}, budget);
    EXPECT_EQ(play(governor, Level::medium, 3600), 4);
    EXPECT_EQ(governor.level(), Level::medium);
}

TEST(QualityGovernor, RecoversFromOneBusyMoment) {
    QualityGovernor governor({Level::high, Level::high}, budget);
    EXPECT_EQ(play(governor, Level::medium, 5), 1);
    EXPECT_EQ(play(governor, Level::high, QualityGovernor::second_try_seconds), 1);
    EXPECT_EQ(governor.level(), Level::high);
}

TEST(QualityGovernor, IgnoresASingleStall) {
    QualityGovernor governor({Level::high, Level::high}, budget);
    governor.note_frame(30);
    play(governor, Level::high, 5);
    EXPECT_EQ(governor.level(), Level::high);
}

TEST(QualityGovernor, StopsAtTheBottom) {
    QualityGovernor governor({Level::smooth, Level::smooth}, budget);
    for (int frame = 0; frame < 1000; ++frame) {
        governor.note_frame(0.1);
    }
    EXPECT_EQ(governor.level(), Level::low);
}

/// The level after a minute in which the card needs `drawing` refreshes a frame, and the desktop adds `withheld`.
Level level_after_swaps(double drawing, double withheld) {
    QualityGovernor governor({Level::high, Level::high}, budget);
    SwapWatch swaps;
    for (double seconds = 0; seconds < 60; seconds += (drawing + withheld) * budget) {
        swaps.note_swap(swaps.wants_finish() ? withheld : drawing + withheld);
        if (!swaps.held_back()) {
            governor.note_frame((drawing + withheld) * budget);
        }
    }
    return governor.level();
}

TEST(QualityGovernor, BlamesASlowCardForLongSwapsButNotAHiddenWindow) {
    EXPECT_EQ(level_after_swaps(0.5, 10), Level::high);
    EXPECT_EQ(level_after_swaps(0.5, 60), Level::high);
    EXPECT_EQ(level_after_swaps(10, 0.5), Level::low);
    EXPECT_EQ(level_after_swaps(2, 0.5), Level::low);
}

TEST(Levels, FollowTheKindOfDriver) {
    EXPECT_EQ(levels_for("llvmpipe (LLVM 15.0.6, 256 bits)").highest, Level::smooth);
    EXPECT_EQ(levels_for("Mesa Intel(R) UHD Graphics 620").first, Level::medium);
    EXPECT_EQ(levels_for("Mesa Intel(R) UHD Graphics 620").highest, Level::high);
    EXPECT_EQ(levels_for("NVIDIA GeForce RTX 3060/PCIe/SSE2").first, Level::high);
}

}  // namespace
}  // namespace gfx
