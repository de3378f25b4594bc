// Props that records make from parts, alone and merged.
#include <gtest/gtest.h>

#include "engine/ui/theme.hpp"
#include "present/region/land/props/merged_props.hpp"
#include "sim/region/records/prop_look.hpp"

namespace present {
namespace {

/// A post of three boxes, with a spinning box, a box of glass and a lamp. One box stands in for it.
region::PropDef made_beacon() {
    const parts::Model own{.parts = {{.repeats = {{.count = 3, .step = {0, 1, 0}}}},
                                     {.at = {0, 3, 0}, .motion = parts::Motion{.by = {0, gfx::turn, 0}, .seconds = 4}},
                                     {.finish = parts::Finish::glass, .opacity = 0.5f},
                                     {.shape = parts::Shape::lamp, .width = 5, .colors = {{0, 0, 1, 1}}}},
                           .far = 0};
    const region::PropLook look{.kit = {.models = {{.parts = {{}}}, own}}, .shade = 2};
    return {.id = "beacon", .look = std::make_shared<const region::PropLook>(look)};
}

TEST(MadeProps, HaveTheirStandInFromAfarAndTheirLampsAndShade) {
    const art::PropModel model = art::prop_model(made_beacon());
    EXPECT_EQ(model.mesh(art::Detail::fine)->indices.size(), 3 * model.mesh(art::Detail::coarse)->indices.size());
    EXPECT_EQ(model.pieces(art::Detail::fine).size(), 2);
    EXPECT_TRUE(model.pieces(art::Detail::coarse).empty());
    ASSERT_EQ(model.lights.size(), 1);
    EXPECT_EQ(model.lights[0].color, gfx::Color(0, 0, 1, 1));
    EXPECT_EQ(model.shade, gfx::vec2(2));
    EXPECT_NEAR(model.bounds().high.y, 3.5f, 1e-4f);
}

TEST(MadeProps, MergeIntoOneDrawForEachFinishAndKeepMovingUntilTheyAreCoarse) {
    constexpr std::size_t count = 100;
    const art::PropModel model = art::prop_model(made_beacon());
    const PlacedProp placed{.model = &model};
    const std::vector<const PlacedProp*> props(count, &placed);
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    const auto draws = [&](art::Detail detail, float clock) {
        gfx::DrawList list(glyphs);
        MergedProps(props, {0, 0}, detail).draw(list, clock);
        return list.meshes;
    };
    EXPECT_EQ(draws(art::Detail::coarse, 0).size(), 1);
    ASSERT_EQ(draws(art::Detail::middling, 0).size(), 2 + count);
    // A quarter turn, in a quarter of its four seconds.
    EXPECT_NEAR((draws(art::Detail::middling, 1).back().place * gfx::vec3(1, 0, 0)).z, -1, 1e-4f);
}

}  // namespace
}  // namespace present
