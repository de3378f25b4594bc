#include "engine/ui/outlines.hpp"

#include <gtest/gtest.h>

namespace ui {
namespace {

TEST(Outlines, TheFillingCoversARoundedRectangleOnce) {
    const gfx::Outline path = rounded({5, 7, 200, 80}, 10);
    const std::span filling = rounded_filling();
    ASSERT_EQ(filling.size(), 3 * (path.size() - 2));
    float area = 0;
    for (std::size_t first = 0; first < filling.size(); first += 3) {
        const vec2 one = path.at(filling[first + 1]) - path.at(filling[first]);
        const vec2 other = path.at(filling[first + 2]) - path.at(filling[first]);
        const float piece = (one.x * other.y - one.y * other.x) / 2;
        EXPECT_GT(piece, 0);
        area += piece;
    }
    // The four corners make a polygon of sixteen sides, in place of a square.
    EXPECT_NEAR(area, 200 * 80 - 20 * 20 + 8 * 100 * std::sin(gfx::turn / 16), 0.1);
}

}  // namespace
}  // namespace ui
