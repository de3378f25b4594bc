// The sky is cut down to a closed place's windows. Each picture is held against the same one with the whole sky behind
// it.
#include <gtest/gtest.h>

#include "engine/gfx/renderer.hpp"
#include "engine/ui/theme.hpp"
#include "present/runner/world/corridor_view.hpp"
#include "support/shipped_rules.hpp"
#include "system/platform/window.hpp"

namespace present {
namespace {

class CorridorSky : public testing::TestWithParam<gfx::Camera> {
protected:
    static constexpr glm::ivec2 size{192, 108};

    /// The sky is painted white, so that any hole in it shows.
    int pixels_lost() {
        gfx::DrawList list(glyphs);
        list.camera = GetParam();
        view.draw(list);
        for (gfx::MeshDraw& draw : list.meshes) {
            draw.material.flash = gfx::Color(draw.material.sky ? 1 : 0);
        }
        // The tunnel's ends are no windows: fog shows there.
        for (const float z : {-88.0f, 88.0f}) {
            list.add(plug, gfx::at({0, 0, z}));
        }
        const gfx::Image cut = renderer.capture(list, size);
        for (gfx::MeshDraw& draw : list.meshes) {
            draw.seen_through.reset();
        }
        const gfx::Image whole = renderer.capture(list, size);
        int lost = 0;
        for (std::size_t red = 0; red < whole.rgb.size(); red += 3) {
            lost += static_cast<int>(whole.rgb[red] - cut.rgb[red] > 8);
        }
        return lost;
    }

    /// Where two faces meet, a pixel now and then falls between them.
    static constexpr int chinks = 2;

    platform::Window window{"test", {size.x, size.y}, platform::Visibility::offscreen};
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    gfx::Renderer renderer{{}};
    gfx::Mesh plug = gfx::MeshBuilder().add(gfx::box({14, 20, 1}), {}).build();
    CorridorView view{2, runner::stage_place(support::shipped_rules().catalog, 1)};
};

TEST_P(CorridorSky, FillsEveryWindowAndGallery) {
    constexpr double length = 900;
    for (const auto& place : support::shipped_rules().catalog.places) {
        if (!place->sky.through_windows) {
            continue;
        }
        view.cut_to({place.get(), 0, length});
        for (int step = 0; step < 60; ++step) {
            view.update(length * step / 60 + 0.7, 0);
            EXPECT_LE(pixels_lost(), chinks) << place->id << " at " << step;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(AheadAsideAndBehind, CorridorSky,
                         testing::Values(gfx::Camera{{1.5, 4, 7}, {0, 1, -10}},
                                         gfx::Camera{{-2.5, 1, -1}, {4, 2.5, -4}},
                                         gfx::Camera{{2, 1.5, -5}, {0, 2, 4}}));

}  // namespace
}  // namespace present
