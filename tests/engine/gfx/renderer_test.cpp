#include "engine/gfx/renderer.hpp"

#include <gmock/gmock.h>

#include <map>
#include <ranges>
#include <set>

#include "engine/ui/theme.hpp"
#include "system/platform/window.hpp"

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

    platform::Window window{"test", {size.x, size.y}, platform::Visibility::offscreen};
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

TEST_F(Rendering, AMeshSeenThroughAnOpeningIsDrawnOnlyThere) {
    add_square(rgb(0xff0000), at({0, 0, -1}).scaled(20));
    // A side wall's window, which runs from ahead of the camera to behind it.
    list.meshes[0].seen_through = std::vector{Opening{{{1, -0.5, 0}, {1, 0.5, 0}, {1, 0.5, 9}, {1, -0.5, 9}}}};
    const Image image = Renderer({}).capture(list, size);
    // Its far edge is 1 m to the right and 3 m ahead: 32 + 24 / tan(30°) / 3 = 45.9 pixels.
    EXPECT_EQ(pixel(image, 44, 24), glm::ivec3(0));
    EXPECT_EQ(pixel(image, 46, 24), glm::ivec3(255, 0, 0));
    EXPECT_EQ(pixel(image, 63, 24), glm::ivec3(255, 0, 0));
}

TEST_F(Rendering, WhatIsBeyondAPortalShowsOnlyThroughItAndInItsOwnFog) {
    add_square(rgb(0xff0000), at({0, 0, -9}).scaled(40));
    list.meshes[0].material = {.beyond_portal = true};
    EXPECT_EQ(pixel(Renderer({}).capture(list, size), 32, 24), glm::ivec3(0));
    list.portal = {{{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}}, {.fog = rgb(0x0000ff), .fog_end = 1}};
    for (const Level level : {Level::low, Level::high}) {
        Quality quality = quality_of(level);
        quality.bloom = false;
        const Image image = Renderer(quality).capture(list, size);
        // Its right edge is 1 m out and 3 m ahead, at 45.9 pixels.
        EXPECT_EQ(pixel(image, 44, 24), glm::ivec3(0, 0, 255));
        EXPECT_EQ(pixel(image, 47, 24), glm::ivec3(0));
    }
}

TEST_F(Rendering, ABendMovesFarMeshesAndSpritesToWhereItSaysAndLeavesTheSky) {
    list.atmosphere = {.fog_start = 500, .fog_end = 600};
    list.bend.by = {30, 0};
    // 30 m out and 93 m ahead: 32 + 24 / tan(30°) * 30 / 93 = 45.4 pixels.
    EXPECT_EQ(list.bend.applied({0, 0, -90}), vec3(30, 0, -90));
    add_square(rgb(0xff0000), at({0, 0, -90}).scaled(8));
    list.sprites.blob({0, 22, -90}, {8, 0, 0}, {0, 8, 0}, covering(rgb(0x00ff00)));
    add_square(rgb(0x0000ff), at({0, -22, -90}).scaled(8));
    list.meshes.back().material.sky = true;
    const Image image = Renderer({}).capture(list, size);
    EXPECT_EQ(pixel(image, 45, 24), glm::ivec3(255, 0, 0));
    EXPECT_GT(pixel(image, 45, 14).g, 128);
    EXPECT_EQ(pixel(image, 32, 34), glm::ivec3(0, 0, 255));
    EXPECT_EQ(pixel(image, 32, 24), glm::ivec3(0));
}

TEST_F(Rendering, APolishedFloorShowsWhatItSeesThroughAnOpening) {
    list.camera = {{0, 1, 3}, {0, 1, 0}};
    list.atmosphere.polish = 1;
    add_square(rgb(0xff0000), at({0, 0, -9}).scaled(40));
    list.meshes[0].seen_through =
        std::vector{Opening{{{-0.5, 0.5, -1}, {0.5, 0.5, -1}, {0.5, 1.2, -1}, {-0.5, 1.2, -1}}}};
    list.add(MeshBuilder().add(plate(rectangle({4, 4})), Paint{rgb(0x000000)}).build(), at({0, 0, 1}).pitched(-pi / 2));
    const Image image = Renderer({.pixel_light = true, .reflections = true}).capture(list, size);
    // Its image is 4 m ahead, and 1.5 to 2.2 m below the eye: rows 39.6 to 46.9, and columns 26.8 to 37.2.
    const int bare_floor = pixel(image, 50, 43).r;
    EXPECT_GT(pixel(image, 32, 43).r, bare_floor + 64);
    EXPECT_NEAR(pixel(image, 32, 36).r, bare_floor, 8);
}

TEST_F(Rendering, AMeshThatLiesWideOfItsOpeningIsNotDrawnAtAll) {
    add_square(rgb(0xff0000), at({-1.5, 0, 0}).scaled(0.2f));
    add_square(rgb(0x00ff00), at({1.5, 0, 0}).scaled(0.2f));
    for (MeshDraw& square : list.meshes) {
        square.seen_through = std::vector{Opening{{{1, -0.5, 0}, {2, -0.5, 0}, {2, 0.5, 0}, {1, 0.5, 0}}}};
    }
    Renderer renderer({});
    EXPECT_EQ(renderer.draw(list, size).draw_calls, 1);
    // 32 + 1.5 × 24 / (3 tan 30°) = 52.8 pixels.
    EXPECT_EQ(pixel(renderer.capture(list, size), 52, 24), glm::ivec3(0, 255, 0));
}

TEST_F(Rendering, AFinePatternFromAfarIsItsMeanColour) {
    for (const glm::ivec2 sides : {glm::ivec2(256, 256), {512, 128}, {255, 90}}) {
        TexturePainter stripes(sides, glowing(rgb(0x000000)));
        for (int x = 0; x < sides.x; x += 4) {
            stripes.rectangle({x, 0}, {1, sides.y}, glowing(Color(1)));
        }
        list.meshes.clear();
        list.add(MeshBuilder().wear(stripes.build()).add_panel({1, 1}, glowing(Color(1))).build(), {}, {.clarity = 8});
        const Image image = Renderer({}).capture(list, size);
        for (int x = 28; x < 36; ++x) {
            EXPECT_NEAR(pixel(image, x, 24).g, 64, 2) << sides.x << " at " << x;
        }
    }
}

TEST_F(Rendering, ATranslucentMeshShowsWhatIsBehindIt) {
    add_square(rgb(0x0000ff), {});
    list.meshes[0].material.tint.a = 0.2f;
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

    list.meshes[0].material.scroll = {0, 0.5};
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
    EXPECT_GT(shades_at({.smoothing = true}), 2);
}

TEST_F(Rendering, PostEffectsGradeTheWorldAndLeaveTheOverlayAlone) {
    add_square(rgb(0xff0000), {});
    list.overlay.patch({4, 4, 0}, {4, 0, 0}, {0, 4, 0}, covering(rgb(0xff0000)));
    list.post = {.gain = {0.4f, 1, 1}, .lift = {0, 0, 0.2f}};
    for (const Level level : {Level::low, Level::high}) {
        Quality quality = quality_of(level);
        quality.bloom = false;
        const Image image = Renderer(quality).capture(list, size);
        EXPECT_EQ(pixel(image, 32, 24), glm::ivec3(102, 0, 51));
        EXPECT_EQ(pixel(image, 4, 4), glm::ivec3(255, 0, 0));
    }
}

TEST_F(Rendering, TheVignetteDarkensCornersAndNotTheMiddle) {
    add_square(Color(1), Transform{}.scaled(10));
    list.post.vignette = 0.5f;
    const Image image = Renderer({.pixel_light = true}).capture(list, size);
    EXPECT_EQ(pixel(image, 32, 24).r, 255);
    EXPECT_NEAR(pixel(image, 0, 0).r, 128, 6);
}

TEST_F(Rendering, AberrationPartsColoursAtTheSidesAndNotInTheMiddle) {
    constexpr glm::ivec2 wide{640, 360};
    for (int bar = -3; bar <= 3; ++bar) {
        add_square(Color(1), at({0.85f * static_cast<float>(bar), 0, 0}).scaled({0.4f, 1, 1}));
    }
    list.post.aberration = 1;
    const Image image = Renderer({}).capture(list, wide);
    const auto fringes = [&](int from, int to) {
        return std::ranges::count_if(std::views::iota(from, to),
                                     [&](int x) { return pixel(image, x, 180).r != pixel(image, x, 180).b; });
    };
    EXPECT_GT(fringes(0, 160), 0);
    EXPECT_EQ(fringes(160, 480), 0);
    EXPECT_GT(fringes(480, 640), 0);
}

TEST_F(Rendering, AberrationTooWeakToCoverAPixelDrawsNothing) {
    list.post.aberration = 0.05f;
    Renderer renderer({});
    // A tenth of the width at full strength: 3.2 pixels of 640, and 0.32 of 64.
    EXPECT_EQ(renderer.draw(list, {640, 48}).draw_calls, 2);
    EXPECT_EQ(renderer.draw(list, size).draw_calls, 0);
}

TEST_F(Rendering, BloomSpreadsFromWhatGlows) {
    add_square(rgb(0x00ff00), {});
    EXPECT_EQ(pixel(Renderer({.pixel_light = true}).capture(list, size), 42, 24).g, 0);
    EXPECT_GT(pixel(Renderer({.pixel_light = true, .bloom = true}).capture(list, size), 42, 24).g, 10);
}

TEST_F(Rendering, ALampLightsWhatIsInReachInItsOwnColour) {
    list.add(MeshBuilder().add_panel({9, 9}, {Color(1)}).build(), {}, {.clarity = 8});
    list.lamps.push_back({{0, 0, 0.2}, 1, rgb(0xff0000)});
    const Image image = Renderer({.pixel_light = true, .lamps = 1}).capture(list, size);
    // 0.8² of the lamp arrives. White paint takes 0.64 / (1 + 4 × 0.64) of it and the sheen 0.16 × 0.64: over a
    // quarter.
    EXPECT_GT(pixel(image, 32, 24).r, 64);
    EXPECT_EQ(pixel(image, 32, 24).g, 0);
    EXPECT_EQ(pixel(image, 4, 24), glm::ivec3(0));
}

TEST_F(Rendering, AMeshShadowsWhatIsBehindItUnlessToldNotTo) {
    constexpr Quality shadowed{.pixel_light = true, .shadow_side = 1024};
    list.atmosphere.key_direction = {1, 0, 1};
    list.add(MeshBuilder().add_panel({9, 9}, {Color(1)}).build(), {}, {.clarity = 8});
    add_square(Color(1), at({1, 0, 1}));
    EXPECT_EQ(pixel(Renderer(shadowed).capture(list, size), 32, 24).r, 0);
    list.meshes.back().material.casts_shadow = false;
    EXPECT_GE(pixel(Renderer(shadowed).capture(list, size), 32, 24).r, 180);  // 255 cos 45°.
}

TEST_F(Rendering, TheSkyIsBeyondTheFog) {
    add_square(rgb(0x00ff00), at({0, 0, -150}).scaled(100));
    EXPECT_EQ(pixel(Renderer({}).capture(list, size), 32, 24), glm::ivec3(0));
    list.meshes[0].material.sky = true;
    EXPECT_EQ(pixel(Renderer({}).capture(list, size), 32, 24), glm::ivec3(0, 255, 0));
}

TEST_F(Rendering, AnEffectWhoseShaderIsBrokenIsDroppedWithOneWarning) {
    const std::map<std::string, std::string_view Shaders::*> effects{
        {"grade", &Shaders::film_glsl},          {"per-pixel light", &Shaders::pixel_light_frag},
        {"shadows", &Shaders::shadow_frag},      {"bloom", &Shaders::bloom_frag},
        {"smoothing", &Shaders::smoothing_frag}, {"aberration", &Shaders::aberration_frag}};
    Quality everything = quality_of(Level::high);
    everything.smoothing = true;
    everything.shadow_side = 256;
    EXPECT_THAT(Renderer(everything).take_warnings(), testing::IsEmpty());

    add_square(rgb(0x00ff00), {});
    list.post.aberration = 1;
    for (const auto& [name, source] : effects) {
        Shaders shaders = shipped_shaders();
        shaders.*source = "void main() { this is not GLSL }";
        Renderer renderer(everything, shaders);
        renderer.set_quality(everything);
        EXPECT_EQ(pixel(renderer.capture(list, size), 32, 24), glm::ivec3(0, 255, 0)) << name;
        EXPECT_THAT(renderer.take_warnings(), testing::ElementsAre(testing::HasSubstr(name)));
    }
}

TEST_F(Rendering, ABrokenShaderThatNothingCanBeDrawnWithoutIsAnError) {
    Shaders shaders = shipped_shaders();
    shaders.mesh_vert = "void main() { this is not GLSL }";
    EXPECT_THROW(Renderer({}, shaders), std::runtime_error);
}

TEST_F(Rendering, ACurvedLetterHasInkOnItsRingAndNoneInItsHole) {
    const Transform screen = at({32, 24, 0}).scaled({1, -1, 1});
    set_text(list.overlay, glyphs, "O", ui::body(56, Color(1), Align::centre), screen);
    const Image image = Renderer({}).capture(list, size);
    EXPECT_EQ(pixel(image, 32, 24), glm::ivec3(0));
    EXPECT_EQ(pixel(image, 32, 6), glm::ivec3(255));
}

TEST_F(Rendering, ALetterLooksAsItWouldWithItsWholeBoxDrawn) {
    Renderer renderer({});
    for (const float height : {8.0f, 18.0f, 40.0f}) {
        TextStyle style = ui::body(height, Color(1), Align::centre);
        style.outline = rgb(0xff0000);
        list.overlay = {};
        set_text(list.overlay, glyphs, "H", style, at({32.3, 24.6, 0}).scaled({1, -1, 1}));
        const Image trimmed = renderer.capture(list, size);

        const Glyph& glyph = glyphs.glyph(style.face, U'H');
        const std::vector<FlatVertex> given = std::exchange(list.overlay, {}).vertices();
        ASSERT_EQ(given.size(), 12);
        for (const int quad : {0, 6}) {
            const FlatVertex& low = given[quad];
            const FlatVertex& high = given[quad + 2];
            const auto corner = [&](vec2 which) {
                const vec2 uv = glm::mix(glyph.uv_low, glyph.uv_high, which);
                const vec3 along((uv - low.uv) / (high.uv - low.uv), 0);
                return FlatVertex{glm::mix(low.position, high.position, along), low.ink, uv, low.weight};
            };
            list.overlay.quad({corner({0, 0}), corner({1, 0}), corner({1, 1}), corner({0, 1})}, Brush::glyph);
        }
        const Image whole = renderer.capture(list, size);
        for (std::size_t index = 0; index < whole.rgb.size(); ++index) {
            ASSERT_NEAR(trimmed.rgb[index], whole.rgb[index], 4) << height << " pixels high, byte " << index;
        }
    }
}

TEST(Glyphs, AFieldRisesEvenlyIntoAnOutlineAndLevelsOffAtItsSpread) {
    const std::vector<Segment> square{{{3, -9}, {9, -9}}, {{9, -9}, {9, 9}}, {{9, 9}, {3, 9}}, {{3, 9}, {3, -9}}};
    std::array<std::uint8_t, 12> row{};
    fill_field_row(square, {0.5, 0}, 2, row);
    // 127.5 × (1 ± distance / 2), at distances of 2.5, 1.5 and 0.5.
    EXPECT_THAT(row, testing::ElementsAre(0, 32, 96, 159, 223, 255, 255, 223, 159, 96, 32, 0));
}

TEST(Glyphs, BakingAsciiLeavesNoneOfItToBakeAndRoomForMore) {
    GlyphAtlas atlas = ui::make_glyph_atlas();
    atlas.bake_ascii();
    const int revision = atlas.revision();
    text_width(atlas, "Az09 ~!", ui::mono(1));
    EXPECT_EQ(atlas.revision(), revision);
    text_width(atlas, "Ж", ui::body(1));
    EXPECT_EQ(atlas.revision(), revision + 1);
}

TEST(Glyphs, WhatAFaceLacksIsLeftToTheSystemAndControlCharactersAreBoxes) {
    GlyphAtlas atlas = ui::make_glyph_atlas();
    const int face = ui::body(1).face;
    EXPECT_TRUE(atlas.glyph(face, U'兔').needs_system_font);
    EXPECT_FALSE(atlas.glyph(face, U'Ж').needs_system_font);
    const Glyph box = atlas.glyph(face, U'\x01');
    EXPECT_NE(box.uv_low, box.uv_high);
    EXPECT_EQ(atlas.glyph(face, U'\x02').uv_high, box.uv_high);
}

}  // namespace
}  // namespace gfx
