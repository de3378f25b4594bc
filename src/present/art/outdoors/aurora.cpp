#include "present/art/outdoors/aurora.hpp"

#include <array>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"

namespace art {
namespace {

/// In radians. Bearings are clockwise from north, and elevations are those of the hem at its two ends.
struct AuroraCurtain {
    vec2 bearings;
    vec2 elevations;
    float height;
};

// One is in view whichever way the camera faces, and two cross in the north.
constexpr std::array<AuroraCurtain, 5> aurora_curtains{{{{-1.15, 0.75}, {0.09, 0.27}, 0.2f},
                                                        {{-0.1, 1.7}, {0.11, 0.17}, 0.15f},
                                                        {{1.3, 3.1}, {0.27, 0.1}, 0.2f},
                                                        {{2.6, 4.4}, {0.12, 0.24}, 0.17f},
                                                        {{3.9, 5.6}, {0.1, 0.25}, 0.2f}}};

void hang_curtain(gfx::MeshData& mesh, const AuroraCurtain& curtain, const region::AuroraLook& look, float clock) {
    constexpr int columns = 56;
    // From the bottom up: the share of a ray's height, how much of the crown's colour it has, and its strength.
    constexpr std::array<vec3, 4> rows{{{-0.07, 0, 0}, {0.03, 0, 0.85}, {0.42, 0.65, 0.5}, {1, 1, 0}}};
    constexpr auto row_count = static_cast<std::uint32_t>(rows.size());
    const float seed = 9 * curtain.bearings.x;
    for (int column = 0; column <= columns; ++column) {
        const float along = gfx::share(column, columns);
        // The hem runs back on itself in folds, where the light of two layers adds up.
        const vec2 fold = gfx::around(17 * along + 0.22f * clock + seed);
        const float folding = 0.35f + 0.65f * blotches({3 * along + seed, 0.05f * clock});
        const float bearing = glm::mix(curtain.bearings.x, curtain.bearings.y, along) + 0.13f * folding * fold.x;
        const float hem = glm::mix(curtain.elevations.x, curtain.elevations.y, along) + 0.022f * folding * fold.y +
                          0.025f * std::sin(7 * along - 0.13f * clock + seed);
        const float ray = blotches({static_cast<float>(column), 0.3f * clock + seed});
        const float swell = blotches({5 * along - 0.12f * clock, seed});
        const float strength =
            core::smoothstep(5 * std::min(along, 1 - along)) * (0.45f + 0.55f * swell) * (0.62f + 0.38f * ray);
        for (std::uint32_t row = 0; row < row_count; ++row) {
            const float tall = row == 0 ? 1 : 0.6f + 0.6f * ray;
            const vec2 tilt = gfx::around(hem + curtain.height * rows[row].x * tall);
            const vec3 place{std::sin(bearing) * tilt.x, tilt.y, -std::cos(bearing) * tilt.x};
            const Color color = glm::mix(gfx::rgb(look.hem), gfx::rgb(look.crown), rows[row].y);
            const auto here = static_cast<std::uint32_t>(mesh.vertices.size());
            mesh.vertices.push_back({place, -place, gfx::faded(color, strength * rows[row].z), 1});
            if (column > 0 && row > 0) {
                const std::uint32_t beside = here - row_count;
                mesh.indices.insert(mesh.indices.end(), {here, beside, here - 1, here - 1, beside, beside - 1});
            }
        }
    }
}

}  // namespace

Mesh aurora(const region::AuroraLook& look, float clock) {
    gfx::MeshData mesh;
    for (const AuroraCurtain& curtain : aurora_curtains) {
        hang_curtain(mesh, curtain, look, clock);
    }
    return std::make_shared<const gfx::MeshData>(std::move(mesh));
}

}  // namespace art
