#include "engine/gfx/model/texture.hpp"

#include <gtest/gtest.h>

namespace gfx {
namespace {

constexpr Paint black_paint{rgb(0x000000)};
constexpr Paint white_paint{rgb(0xffffff)};

int red_at(const Texture& texture, int x, int y) {
    return texture->texels[y * texture->size.x + x].r;
}

TEST(TexturePainter, WhatRunsOffOneEdgeComesBackAtTheOther) {
    const Texture texture = TexturePainter({8, 8}, black_paint).rectangle({6, -1}, {4, 2}, white_paint).build();
    EXPECT_EQ(red_at(texture, 7, 0), 255);
    EXPECT_EQ(red_at(texture, 1, 7), 255);
    EXPECT_EQ(red_at(texture, 2, 7), 0);
}

TEST(TexturePainter, AGradientRunsEvenlyBetweenItsPaints) {
    const Texture texture =
        TexturePainter({1, 5}, black_paint).gradient({0, 0}, {1, 5}, black_paint, white_paint).build();
    EXPECT_NEAR(red_at(texture, 0, 0), 25.5, 1);
    EXPECT_NEAR(red_at(texture, 0, 4), 229.5, 1);
}

TEST(TexturePainter, TextKeepsToItsCells) {
    // The second cell of 40-texel text runs from x = 24 to 48.
    const Texture texture = TexturePainter({64, 64}, black_paint).text({0, 32}, " I", 40, white_paint).build();
    EXPECT_EQ(red_at(texture, 12, 32), 0);
    EXPECT_EQ(red_at(texture, 36, 32), 255);
}

TEST(TexturePainter, RefusesSizesThatADriverMight) {
    EXPECT_THROW(TexturePainter({0, 8}, black_paint), std::invalid_argument);
    EXPECT_THROW(TexturePainter({8, 2049}, black_paint), std::invalid_argument);
}

}  // namespace
}  // namespace gfx
