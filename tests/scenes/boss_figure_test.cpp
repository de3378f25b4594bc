#include "scenes/runner/boss/boss_figure.hpp"

#include <gtest/gtest.h>

#include "ui/theme.hpp"

namespace scenes {
namespace {

/// The corners of the box around everything that the figure draws, over a spread of times and moods.
std::pair<gfx::vec3, gfx::vec3> reach_of(const BossFigure& figure) {
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
    gfx::vec3 low(0);
    gfx::vec3 high(0);
    for (int sample = 0; sample < 60; ++sample) {
        gfx::DrawList list(glyphs);
        figure.draw(list, {.time = 0.37f * static_cast<float>(sample),
                           .phase = 1 + sample % 3,
                           .windup = static_cast<float>(sample % 2),
                           .recoil = sample % 4 == 0 ? 1.0f : 0.0f,
                           .ruin = gfx::share(std::max(sample - 40, 0), 20)});
        EXPECT_LE(list.meshes.size(), 40);
        for (const gfx::MeshDraw& draw : list.meshes) {
            for (const gfx::Vertex& vertex : draw.mesh->vertices) {
                low = glm::min(low, draw.place * vertex.position);
                high = glm::max(high, draw.place * vertex.position);
            }
        }
    }
    return {low, high};
}

TEST(BossFigures, StayInsideTheirSpaceAndSoOffTheLanes) {
    for (const auto make : {make_swarm_figure, make_hydra_figure, make_monolith_figure}) {
        const std::unique_ptr<BossFigure> figure = make();
        const auto [low, high] = reach_of(*figure);
        SCOPED_TRACE(figure->half_width());
        EXPECT_LE(std::max(-low.x, high.x), figure->half_width());
        EXPECT_LE(figure->half_width(), 3.5);
        EXPECT_LE(-low.y, 2.25);
        EXPECT_LE(high.y, 2.25);
        EXPECT_LE(high.z - low.z, 3);
    }
}

}  // namespace
}  // namespace scenes
