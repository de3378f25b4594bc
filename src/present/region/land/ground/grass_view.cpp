#include "present/region/land/ground/grass_view.hpp"

#include "engine/core/blend.hpp"
#include "present/art/outdoors/grass_blades.hpp"
#include "present/art/outdoors/noise.hpp"
#include "present/region/land/ground/strata.hpp"
#include "present/region/land/ground/terrain_view.hpp"

namespace present {
namespace {

constexpr float grass_side = 4;
constexpr float grass_range = 18;
constexpr float sunken_share = 0.8f;  ///< Of the range, by which all but the tips are underground.
constexpr int sowings = 21;

gfx::vec2 grass_centre(glm::ivec2 square) {
    return (gfx::vec2(square) + 0.5f) * grass_side;
}

void sprout_tuft(gfx::MeshData& mesh, gfx::vec3 root, float height, gfx::Color turf, int seed) {
    constexpr int blades = 3;
    const gfx::Color foot = turf * gfx::Color(0.8f, 0.88f, 0.95f, 1);
    const gfx::Color tip = turf * gfx::Color(1.3f, 1.2f, 1.15f, 1);
    for (int blade = 0; blade < blades; ++blade) {
        const gfx::vec2 out = gfx::around(gfx::turn * (gfx::share(blade, blades) + art::speckle(seed, 3)));
        const gfx::vec3 lean{out.x, 0, out.y};
        const gfx::vec3 reach = (lean * 0.42f + gfx::vec3(0, 0.85f + 0.25f * art::wobble(seed, blade + 4), 0)) * height;
        art::add_blade(mesh, {root + lean * 0.05f, reach, gfx::vec2(-out.y, out.x) * 0.06f, foot, tip});
    }
}

void drop_pebble(gfx::MeshData& mesh, gfx::vec3 centre, gfx::Color color, int seed) {
    constexpr std::uint32_t sides = 4;
    const float radius = 0.06f + 0.08f * art::speckle(seed, 8);
    const auto top = static_cast<std::uint32_t>(mesh.vertices.size());
    mesh.vertices.push_back({centre + gfx::vec3(0, radius * 0.6f, 0), {0, 1, 0}, color, 0});
    for (std::uint32_t side = 0; side < sides; ++side) {
        const gfx::vec2 out = gfx::around(gfx::turn * (static_cast<float>(side) / sides + art::speckle(seed, 9)));
        mesh.vertices.push_back(
            {centre + gfx::vec3(out.x, 0, out.y) * radius, {0, 1, 0}, gfx::dimmed(color, 0.72f), 0});
        mesh.indices.insert(mesh.indices.end(), {top, top + 1 + side, top + 1 + (side + 1) % sides});
    }
}

/// `drift` is 0..1, and changes slowly over the ground.
gfx::Color drift_color(const std::vector<region::Tint>& petals, float drift, int seed) {
    if (petals.empty()) {
        return art::petal_color(drift > 0.6f ? 2 : 0);
    }
    const float choice = 2 * drift * static_cast<float>(petals.size()) + art::speckle(seed, 11);
    return gfx::rgb(petals[static_cast<std::size_t>(choice) % petals.size()]);
}

}  // namespace

void GrassView::draw(gfx::DrawList& list) const {
    const gfx::vec3 eye = list.camera.position;
    const glm::ivec2 low(glm::floor((gfx::vec2(eye.x, eye.z) - grass_range) / grass_side));
    const glm::ivec2 high(glm::floor((gfx::vec2(eye.x, eye.z) + grass_range) / grass_side));
    Squares in_range;
    for (int row = low.y; row <= high.y; ++row) {
        for (int column = low.x; column <= high.x; ++column) {
            const gfx::vec2 centre = grass_centre({column, row});
            if (distance_to_square(eye, centre, grass_side) < sunken_share * grass_range) {
                const auto known = squares_.find({column, row});
                const gfx::Mesh mesh = known == squares_.end() ? sow({column, row}) : known->second;
                in_range.emplace(std::pair(column, row), mesh);
                if (!mesh->indices.empty()) {
                    list.add(mesh, gfx::at({centre.x, 0, centre.y}),
                             {.casts_shadow = false, .two_sided = true, .sunk_by = grass_range});
                }
            }
        }
    }
    squares_ = std::move(in_range);
}

gfx::Mesh GrassView::sow(glm::ivec2 square) const {
    constexpr gfx::Color full_shade{0.64f, 0.74f, 0.89f, 1};
    const region::RegionLook& look = land_->record().look;
    gfx::MeshData mesh;
    for (int sowing = 0; sowing < sowings; ++sowing) {
        const int seed = (square.y * 512 + square.x) * sowings + sowing;
        const gfx::vec2 offset = gfx::vec2(art::wobble(seed, 0), art::wobble(seed, 1)) * grass_side / 2.0f;
        const gfx::vec2 place = grass_centre(square) + offset;
        if (ground_normal(*land_, place).y < rock_below_upness + 0.12f) {
            continue;
        }
        const gfx::vec3 ground = land_->on_ground(place);
        const gfx::vec3 root{offset.x, ground.y, offset.y};
        const GroundCover cover = color_map_->cover_at(place);
        const gfx::Color light = glm::mix(gfx::Color(1), full_shade, cover.shade);
        // Grass grows in drifts, longest where it is lush and along the verges.
        const float vigour = core::saturate(1.7f * art::blotches(place / 3.3f) - cover.dry + 0.25f + 2 * cover.bare);
        const float luck = art::speckle(seed, 2);
        if (cover.bare > 0.6f) {
            if (luck < 0.25f && land_->water_depth_at(place) == 0) {
                drop_pebble(mesh, root, gfx::rgb(look.pebbles) * light, seed);
            }
        } else if (luck < vigour * look.tufts && art::speckle(seed, 10) > 0.08f * (look.flowers - 1)) {
            sprout_tuft(mesh, root, 0.17f + 0.24f * vigour, turf_color(look, ground, {0, 1, 0}) * light, seed);
        } else if (luck > 1 - 0.14f * look.flowers) {
            const gfx::Color petals = drift_color(look.petals, art::blotches(place / 13.0f), seed);
            art::add_bloom(mesh, root + gfx::vec3(0, 0.1f, 0), 0.075f, petals * light, 0.02f);
        }
    }
    return std::make_shared<const gfx::MeshData>(std::move(mesh));
}

}  // namespace present
