#include <gtest/gtest.h>

#include "engine/gfx/cull/occlusion_culler.hpp"
#include "engine/gfx/renderer.hpp"
#include "engine/ui/theme.hpp"
#include "system/platform/window.hpp"

namespace gfx {
namespace {

/// The eye is at the origin with a right-angled lens, so a metre at a distance of 10 is 20 pixels.
class Occlusion : public testing::Test {
protected:
    static constexpr glm::ivec2 size{640, 400};

    Occlusion() { list.camera = {{0, 0, 0}, {0, 0, -1}, 90}; }

    void add_wall(vec2 sides, const Transform& place, const Material& material = {}, float sway = 0) {
        const auto loosen = [&](Vertex& vertex) { vertex.sway = sway; };
        list.add(MeshBuilder().add_panel(sides, glowing(Color(1))).repaint(loosen).build(), place, material);
    }

    /// Of the mesh that was added last.
    std::size_t triangles_kept() {
        std::vector<OcclusionCuller::Subject> subjects;
        subjects.reserve(list.meshes.size());
        for (const MeshDraw& draw : list.meshes) {
            const Vertex& corner = draw.mesh->vertices.front();
            const vec3 reach = glm::abs(corner.position) + corner.sway;
            subjects.push_back({&draw, {-reach, reach}, draw.place});
        }
        culler.cull(subjects, list.camera.view_projection(share(size.x, size.y)), size, list.atmosphere.wind_phase);
        return culler.visible_corners(subjects.size() - 1, *list.meshes.back().mesh).size() / 3;
    }

    GlyphAtlas glyphs = ui::make_glyph_atlas();
    DrawList list{glyphs};
    OcclusionCuller culler;
};

TEST_F(Occlusion, DropsWhatIsBehindAWallAcrossTheSeamOfItsTriangles) {
    add_wall({4, 4}, at({0, 0, -10}));
    add_wall({6, 6}, at({0, 0, -20}));
    EXPECT_EQ(triangles_kept(), 0);
}

TEST_F(Occlusion, KeepsWhatIsBeforeAWallOrLooksOverIt) {
    add_wall({4, 4}, at({0, 0, -10}));
    add_wall({1, 1}, at({0, 0, -9.9f}));
    EXPECT_EQ(triangles_kept(), 2);
    // The wall hides up to 4 m at this distance, and one pixel is 0.1 m.
    add_wall({2, 2}, at({0, 3.1f, -20}));
    EXPECT_EQ(triangles_kept(), 2);
}

TEST_F(Occlusion, KeepsWhatShowsThroughAnUprightGapOfOnePixel) {
    add_wall({4, 4}, at({-2, 0, -10}));
    add_wall({4, 4}, at({2.05f, 0, -10}));
    add_wall({6, 6}, at({0, 0, -20}));
    EXPECT_EQ(triangles_kept(), 2);
}

TEST_F(Occlusion, NothingIsHiddenByGlassOrByTheBackOfAWall) {
    add_wall({4, 4}, at({0, 0, -10}), {.tint = {1, 1, 1, 0.9f}});
    add_wall({4, 4}, at({0, 0, -8}).yawed(pi));
    add_wall({6, 6}, at({0, 0, -20}));
    EXPECT_EQ(triangles_kept(), 2);
}

TEST_F(Occlusion, DropsBacksUnlessTwoSidedAndWhatIsOutOfThePicture) {
    add_wall({1, 1}, at({0, 0, -10}).yawed(pi));
    EXPECT_EQ(triangles_kept(), 0);
    add_wall({1, 1}, at({0, 0, -10}).yawed(pi), {.two_sided = true});
    EXPECT_EQ(triangles_kept(), 2);
    add_wall({1, 1}, at({17, 0, -10}));
    EXPECT_EQ(triangles_kept(), 0);
    add_wall({1, 1}, at({0, 0, 10}), {.two_sided = true});
    EXPECT_EQ(triangles_kept(), 0);
}

TEST_F(Occlusion, KeepsAFloorThatRunsPastTheEye) {
    add_wall({40, 40}, at({0, -1, 0}).pitched(-pi / 2));
    EXPECT_EQ(triangles_kept(), 2);
}

/// The renderer culls only a picture that has ground in it. A speck of it that is out of sight changes nothing else.
TEST_F(Occlusion, LeavesThePictureOfSwayingTrunksAsItWas) {
    constexpr int trunks = 300;
    const platform::Window window{"test", {size.x, size.y}, platform::Visibility::offscreen};
    list.atmosphere.wind_phase = 1;
    for (int trunk = 0; trunk < trunks; ++trunk) {
        const float depth = 6 + 60 * share(trunk, trunks);
        const auto loosen = [](Vertex& vertex) { vertex.sway = 0.8f; };
        const Color color(share(trunk % 7, 7), share(trunk % 5, 5), 1, 1);
        list.add(MeshBuilder().add(lathe({{0.6f, -1}, {0.6f, 1}}, 8), glowing(color)).repaint(loosen).build(),
                 at({depth * 1.4f * std::sin(2.4f * static_cast<float>(trunk)), 0, -depth}).scaled({1, depth / 2, 1}));
    }
    Renderer renderer({});
    const Image whole = renderer.capture(list, size);
    const int all_triangles = renderer.draw(list, size).triangles;

    TextureData ground = *TexturePainter({2, 2}, {Color(1)}).build();
    ground.earth = Color(1);
    list.add(MeshBuilder().wear(std::make_shared<const TextureData>(ground)).add_panel({1, 1}, {Color(1)}).build(),
             at({0, 0, -3}).yawed(pi));
    const Image culled = renderer.capture(list, size);

    int differing = 0;
    for (std::size_t index = 0; index < whole.rgb.size(); index += 3) {
        differing += whole.rgb[index] != culled.rgb[index] || whole.rgb[index + 1] != culled.rgb[index + 1] ? 1 : 0;
    }
    // The driver rounds corners to 1/256 of a pixel, so now and then it opens a gap of one that the mask has shut.
    EXPECT_LE(differing, size.x * size.y / 10'000);
    if (levels_for(renderer_name()).highest < Level::medium) {
        EXPECT_LT(renderer.draw(list, size).triangles, all_triangles / 2);
    }
}

}  // namespace
}  // namespace gfx
