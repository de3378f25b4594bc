#include <gtest/gtest.h>

#include <map>

#include "engine/ui/theme.hpp"
#include "present/region/land/ground/pond_view.hpp"
#include "present/region/land/ground/strata.hpp"
#include "present/region/land/ground/terrain_view.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

region::RegionDef crag_and_pond() {
    region::RegionDef record{.id = "test", .size = 150, .seed = 3, .start = "start"};
    record.hills = {{{-25, 10}, 12, 12, 0.5f}};
    record.ponds = {{{22, -10}, {18, 16}, 3, {{{22, -10}, 4}}}};
    record.spots = {{.id = "start", .at = {0, 35}}};
    return record;
}

class GroundView : public testing::Test {
protected:
    using Corners = std::array<gfx::Vertex, 3>;

    /// In the world, of the meshes that are ground, or else of the ledges.
    std::vector<Corners> triangles_from(gfx::vec3 eye, bool ground = true) {
        gfx::DrawList list(glyphs);
        list.camera = {eye, eye + gfx::vec3(0, 0, -1)};
        view.draw(list);
        std::vector<Corners> triangles;
        for (const gfx::MeshDraw& draw : list.meshes) {
            const gfx::MeshData& mesh = *draw.mesh;
            for (std::size_t first = 0; first < mesh.indices.size() && (mesh.texture != nullptr) == ground;
                 first += 3) {
                for (std::size_t corner = first; gfx::Vertex & vertex : triangles.emplace_back()) {
                    vertex = mesh.vertices[mesh.indices[corner++]];
                    vertex.position = draw.place * vertex.position;
                    vertex.uv *= mesh.texture == color_map.texture() ? color_map.side() : strata_period;
                }
            }
        }
        return triangles;
    }

    region::RegionDef record = crag_and_pond();
    region::Land land{record};
    TerrainColorMap color_map{land, tiled_side(land), {}};
    TerrainView view{land, color_map};
    gfx::GlyphAtlas glyphs = ui::make_glyph_atlas();
};

TEST_F(GroundView, HasNoCracksFromAnywhere) {
    for (const gfx::vec3 eye : {gfx::vec3(0, 3, 35), gfx::vec3(-12, 20, 9), gfx::vec3(55, 4, -55)}) {
        using Place = std::array<float, 3>;
        std::map<std::pair<Place, Place>, int> sides;
        for (const Corners& corners : triangles_from(eye)) {
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const gfx::vec3 from = corners.at(corner).position;
                const gfx::vec3 to = corners.at((corner + 1) % 3).position;
                ++sides[{{from.x, from.y, from.z}, {to.x, to.y, to.z}}];
                --sides[{{to.x, to.y, to.z}, {from.x, from.y, from.z}}];
            }
        }
        ASSERT_GT(sides.size(), 1000);
        // Each side is walked once in each direction, except along the outside.
        const auto cracked = [&](const auto& side) {
            const Place from = side.first.first;
            return side.second != 0 && std::max(std::abs(from[0]), std::abs(from[2])) < color_map.side() / 2;
        };
        EXPECT_EQ(std::ranges::count_if(sides, cracked), 0);
    }
}

TEST_F(GroundView, StaysUnderShadowsNearTheEye) {
    constexpr float shadow_lift = 0.05f;
    int checked = 0;
    for (const region::vec2 place : {region::vec2(0, 35), {-8, 12}, {0, -10}, {40, 30}, {-40, -40}}) {
        const gfx::vec3 eye = land.on_ground(place) + gfx::vec3(0, 3, 0);
        for (const auto& [a, b, c] : triangles_from(eye)) {
            if (const gfx::vec3 middle = (a.position + b.position + c.position) / 3.0f;
                glm::distance(middle, eye) < 12) {
                const region::vec2 under = region::plan_of(middle);
                EXPECT_LT((middle.y - land.height_at(under)) * ground_normal(land, under).y, shadow_lift);
                ++checked;
            }
        }
    }
    EXPECT_GT(checked, 50);
}

TEST_F(GroundView, HardlyAnyOfItStretchesItsMapToTwiceTheArea) {
    float steep = 0;
    float smeared = 0;
    for (const auto& [a, b, c] : triangles_from({-8, 5, 12})) {
        const gfx::vec3 across = glm::cross(b.position - a.position, c.position - a.position);
        const float mapped = glm::length(glm::cross(gfx::vec3(b.uv - a.uv, 0), gfx::vec3(c.uv - a.uv, 0)));
        // Seen from above, as all of it once was, this much would be stretched so.
        steep += glm::length(across) > 2 * across.y ? glm::length(across) : 0;
        smeared += glm::length(across) > 2 * mapped ? glm::length(across) : 0;
    }
    EXPECT_GT(steep, 1000);
    EXPECT_LT(smeared, steep / 20);
}

TEST_F(GroundView, LedgesKeepCloseToTheCliffThatIsClimbed) {
    const std::vector<Corners> ledges = triangles_from({-8, 5, 12}, false);
    ASSERT_GT(ledges.size(), 100);
    for (const Corners& corners : ledges) {
        const gfx::vec3 point = corners[2].position;
        // Some ground at least as high is within reach.
        float highest = land.height_at(region::plan_of(point));
        for (int way = 0; way < 16; ++way) {
            const region::vec2 reach = gfx::around(gfx::turn * gfx::share(way, 16)) * deepest_ledge;
            highest = std::max(highest, land.height_at(region::plan_of(point) + reach));
        }
        EXPECT_LT(point.y, highest + deepest_ledge / 2);
    }
}

TEST_F(GroundView, FoamRingsAnIslandAndNoRippleLiesOnIt) {
    const region::Pond& pond = record.ponds[0];
    const region::Island& island = pond.islands[0];
    gfx::DrawList list(glyphs);
    list.camera = {{22, land.water_level(pond) + 1, 2}, {22, land.water_level(pond), -10}};
    PondView(land, pond).draw(list, {.cloud = gfx::Color(1)}, 0);
    std::array<bool, 8> foamed{};
    for (const gfx::FlatVertex& vertex : list.decals.vertices()) {
        const region::vec2 offset = region::plan_of(vertex.position) - island.at;
        EXPECT_GT(glm::length(offset), island.radius - 1);
        if (glm::length(offset) < island.radius && vertex.ink.value.a > 0.75f) {
            foamed.at(static_cast<std::size_t>(8 + 8 * std::atan2(offset.y, offset.x) / gfx::turn) % 8) = true;
        }
    }
    EXPECT_EQ(std::ranges::count(foamed, true), 8);
}

}  // namespace
}  // namespace present
