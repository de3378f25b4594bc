#include "gfx/renderer.hpp"

#include <gtest/gtest.h>

#include <set>

#include "platform/window.hpp"
#include "ui/theme.hpp"

namespace gfx {
namespace {

class Rendering : public testing::Test {
protected:
    static constexpr glm::ivec2 size{64, 48};

    Rendering() { list.camera = {{0, 0, 3}, {0, 0, 0}}; }

    static glm::ivec3 pixel(const Image& image, int x, int y) {
        const int first = 3 * (y * image.width + x);
        return {image.rgb[first], image.rgb[first + 1], image.rgb[first + 2]};
    }

    void add_square(Color color, const Transform& place) {
        list.add(MeshBuilder().add(plate(rectangle({1, 1})), glowing(color)).build(), place, {.clarity = 8});
    }

    std::size_t shades_at(Quality quality) const {
        const Image image = Renderer(quality).capture(list, size);
        return std::set(image.rgb.begin(), image.rgb.end()).size();
    }

    platform::Window window{"test", {size.x, size.y}, platform::Showing::offscreen};
    GlyphAtlas glyphs = ui::make_glyph_atlas();
    DrawList list{glyphs};
};

TEST_F(Rendering, NearerMeshesHideFartherOnesAndUpIsUp) {
    add_square(rgb(0xff0000), at({0, 1, -1}).scaled(1.5f));
    add_square(rgb(0x00ff00), at({0, 0, 0}));
    const Image image = Renderer({}).capture(list, size);
    EXPECT_EQ(pixel(image, 32, 19), glm::ivec3(0, 255, 0));
    EXPECT_EQ(pixel(image, 32, 10), glm::ivec3(255, 0, 0));
    EXPECT_EQ(pixel(image, 32, 40), glm::ivec3(0));
}

TEST_F(Rendering, ATranslucentMeshShowsWhatIsBehindIt) {
    add_square(rgb(0x0000ff), {});
    list.meshes[0].finish.tint.a = 0.2f;
    add_square(rgb(0xff0000), at({0, 0, -1}));
    EXPECT_EQ(pixel(Renderer({}).capture(list, size), 32, 24), glm::ivec3(204, 0, 51));
}

TEST_F(Rendering, ASkinnedMeshGoesWhereItsBonesTakeItByTheirWeights) {
    // So soft a seam shares the whole square evenly between the first bone and the last.
    const Binding halves{0, {{.bone = most_bones - 1, .softness = 1000}}};
    const Mesh square = MeshBuilder().bind(halves).add(plate(rectangle({0.5, 0.5})), glowing(Color(1))).build();
    std::vector bones(most_bones, glm::mat4(1));
    bones.back() = at({0, 2, 0}).matrix;
    list.add_skinned(square, bones, {}, {.clarity = 8});
    const Image image = Renderer({}).capture(list, size);
    // One metre up, seen from three away, is 24 / (3 tan 30°) = 14 pixels.
    EXPECT_EQ(pixel(image, 32, 24 - 14), glm::ivec3(255));
    EXPECT_EQ(pixel(image, 32, 24), glm::ivec3(0));

    bones.emplace_back(1);
    EXPECT_THROW(list.add_skinned(square, bones, {}), std::invalid_argument);
}

TEST_F(Rendering, ATextureIsUprightGlowsOnlyWherePaintedSoAndScrolls) {
    // There is no light, so the blue ground shows black.
    const Texture flag =
        TexturePainter({16, 16}, {rgb(0x0000ff)}).rectangle({0, 0}, {8, 8}, glowing(rgb(0xff0000))).build();
    list.add(MeshBuilder().wear(flag).add_panel({2, 2}, {Color(1)}).build(), {}, {.clarity = 8});
    const Image still = Renderer({}).capture(list, size);
    EXPECT_EQ(pixel(still, 25, 17), glm::ivec3(255, 0, 0));
    EXPECT_EQ(pixel(still, 39, 17), glm::ivec3(0));
    EXPECT_EQ(pixel(still, 25, 31), glm::ivec3(0));

    list.meshes[0].finish.scroll = {0, 0.5};
    EXPECT_EQ(pixel(Renderer({}).capture(list, size), 25, 31), glm::ivec3(255, 0, 0));
}

TEST_F(Rendering, CountsTrianglesAndDrawCalls) {
    add_square(Color(1), {});
    add_square(Color(1), {});
    list.glow({0, 0, 0}, {1, 1}, Color(1));
    const FrameCost cost = Renderer({}).draw(list, size);
    EXPECT_EQ(cost.triangles, 6);
    EXPECT_EQ(cost.draw_calls, 3);
}

TEST_F(Rendering, HigherQualitySmoothsEdges) {
    add_square(Color(1), Transform{}.rolled(0.3f));
    EXPECT_EQ(shades_at({}), 2);
    EXPECT_GT(shades_at({.samples = 4}), 2);
    EXPECT_GT(shades_at({.scale = 2}), 2);
}

TEST_F(Rendering, ACurvedLetterHasInkOnItsRingAndNoneInItsHole) {
    const Transform screen = at({32, 24, 0}).scaled({1, -1, 1});
    set_text(list.overlay, glyphs, "O", ui::body(56, Color(1), Align::centre), screen);
    const Image image = Renderer({}).capture(list, size);
    EXPECT_EQ(pixel(image, 32, 24), glm::ivec3(0));
    EXPECT_EQ(pixel(image, 32, 6), glm::ivec3(255));
}

TEST(Glyphs, OtherScriptsHaveTheirOwnAndMissingOnesShareAPlaceholder) {
    GlyphAtlas atlas = ui::make_glyph_atlas();
    const int face = ui::body(1).face;
    const Glyph missing = atlas.glyph(face, U'兔');
    EXPECT_GT(missing.advance, 0);
    EXPECT_NE(missing.uv_low, missing.uv_high);
    EXPECT_EQ(atlas.glyph(face, U'🐇').uv_high, missing.uv_high);
    EXPECT_NE(atlas.glyph(face, U'Ж').uv_high, missing.uv_high);
}

}  // namespace
}  // namespace gfx
