#include "present/region/land/ground/ledge_view.hpp"

#include <algorithm>
#include <optional>

#include "present/art/outdoors/noise.hpp"
#include "present/region/land/ground/strata.hpp"
#include "present/region/land/ground/terrain_view.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

constexpr int ledge_patch_cells = 8;
constexpr float ledge_patch_side = ledge_patch_cells * region::terrain_cell;
constexpr float ledge_range = 48;

class LedgeCutter {
public:
    LedgeCutter(const region::Land& land, gfx::vec2 centre) : land_(&land), origin_(centre.x, 0, centre.y) {}

    /// Tries each bed that crosses the square about this place.
    void cut_near(gfx::vec2 place) {
        const gfx::vec3 normal = ground_normal(*land_, place, 0.6f);
        if (normal.y > rock_below_upness) {
            return;
        }
        const float level = strata_level(land_->on_ground(place));
        const float reach = region::terrain_cell / 2 * glm::length(region::plan_of(normal)) / normal.y;
        const glm::ivec2 cell(glm::floor(place / region::terrain_cell));
        for (int seed = 64 * (cell.x + 512 * cell.y); const Stratum& bed : strata()) {
            const float offset = std::remainder(bed.top - level, strata_period);
            if (art::speckle(++seed) < 0.42f && std::abs(offset) < reach) {
                cut(place, level + offset, bed, seed);
            }
        }
    }

    gfx::Mesh build() { return std::make_shared<const gfx::MeshData>(std::move(mesh_)); }

private:
    /// The point of the cliff at this level, up or down the slope from `place`. Nothing if the cliff ends first.
    std::optional<gfx::vec3> on_cliff(gfx::vec2 place, float level) const {
        constexpr int steps = 4;
        for (int step = 0; step < steps; ++step) {
            const gfx::vec3 normal = ground_normal(*land_, place, 0.2f);
            const gfx::vec3 point = land_->on_ground(place);
            const float too_high = strata_level(point) - level;
            if (normal.y > 0.85f) {
                break;
            }
            if (std::abs(too_high) < 0.06f) {
                return point;
            }
            const gfx::vec2 downhill = region::plan_of(normal);
            place += downhill * (too_high * normal.y / glm::dot(downhill, downhill));
        }
        return std::nullopt;
    }

    /// A slab with two faces that meet in a ridge, a shelf on top, and bevels that run back into the cliff.
    void cut(gfx::vec2 place, float top, const Stratum& bed, int seed) {
        const std::optional<gfx::vec3> middle = on_cliff(place, top);
        if (!middle) {
            return;
        }
        const gfx::vec3 normal = ground_normal(*land_, region::plan_of(*middle), 0.8f);
        const gfx::vec2 out = glm::normalize(region::plan_of(normal));
        const gfx::vec2 along = gfx::vec2(out.y, -out.x) * (0.9f + 1.1f * art::speckle(seed, 1));
        const float thickness = std::min(bed.top - bed.bottom, 2.1f) * (0.6f + 0.4f * art::speckle(seed, 2));

        // Anticlockwise from the top right: how far along, and how far down.
        constexpr std::array<gfx::vec2, 6> outline{{{1, 0}, {0, 0}, {-1, 0}, {-0.8f, 0.9f}, {0, 1}, {0.8f, 0.9f}}};
        std::array<gfx::vec3, 6> rim{};
        std::array<gfx::vec3, 6> front{};
        for (int corner = 0; corner < 6; ++corner) {
            const gfx::vec2 share = outline.at(corner) + gfx::vec2(0.3f, 0.12f) * art::wobble(seed, 10 + corner);
            const auto point = on_cliff(region::plan_of(*middle) + along * share.x, top - thickness * share.y);
            if (!point) {
                return;
            }
            const float proud = deepest_ledge * (corner < 3 ? 1 : 0.5f) * (corner % 3 == 1 ? 0.95f : 0.65f);
            const gfx::vec3 inward = gfx::vec3(along.x, 0, along.y) * -0.12f * share.x;
            rim.at(corner) = *point - normal * 0.1f;
            front.at(corner) = *point + inward + gfx::vec3(out.x, corner < 3 ? -0.3f : 0.5f, out.y) * proud * 0.9f;
        }

        const region::RegionLook& look = land_->record().look;
        const gfx::Color stone = gfx::dimmed(stratum_color(look, bed.pale), 1.03f + 0.06f * art::wobble(seed, 5));
        const bool capped = art::speckle(seed, 6) < 0.45f;
        const gfx::Color cap = capped ? turf_color(look, *middle, {0, 1, 0}) : gfx::dimmed(stone, 1.15f);
        const gfx::Color underside = stone * gfx::Color(0.78f, 0.8f, 0.9f, 1);
        add_face({front[1], front[2], front[3], front[4]}, gfx::dimmed(stone, 1.05f), normal);
        add_face({front[1], front[4], front[5], front[0]}, gfx::dimmed(stone, 0.94f), normal);
        const std::array bevels{cap, cap, gfx::dimmed(stone, 0.85f), underside, underside, gfx::dimmed(stone, 0.85f)};
        for (std::size_t corner = 0; corner < 6; ++corner) {
            const std::size_t next = (corner + 1) % 6;
            add_face({rim.at(corner), rim.at(next), front.at(next), front.at(corner)}, bevels.at(corner), normal);
        }
    }

    /// It is lit halfway to how the cliff is, or under a high sun every slab would look like a stain.
    void add_face(const std::array<gfx::vec3, 4>& corners, gfx::Color color, gfx::vec3 cliff_normal) {
        const gfx::vec3 across = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
        const gfx::vec3 facing = glm::normalize(across / (glm::length(across) + 1e-4f) + cliff_normal);
        const auto first = static_cast<std::uint32_t>(mesh_.vertices.size());
        for (const gfx::vec3 corner : corners) {
            mesh_.vertices.push_back({corner - origin_, facing, color, 0});
        }
        mesh_.indices.insert(mesh_.indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
    }

    const region::Land* land_;
    gfx::vec3 origin_;
    gfx::MeshData mesh_;
};

}  // namespace

LedgeView::LedgeView(const region::Land& land) {
    const int across = 2 * static_cast<int>(land.record().size / 2 / ledge_patch_side + 0.75f);
    for (int patch = 0; patch < across * across; ++patch) {
        const gfx::vec2 low = gfx::vec2(patch % across - across / 2, patch / across - across / 2) * ledge_patch_side;
        const gfx::vec2 centre = low + ledge_patch_side / 2;
        LedgeCutter cutter(land, centre);
        for (int cell = 0; cell < ledge_patch_cells * ledge_patch_cells; ++cell) {
            const gfx::vec2 place =
                low + (gfx::vec2(cell % ledge_patch_cells, cell / ledge_patch_cells) + 0.5f) * region::terrain_cell;
            if (std::max(std::abs(place.x), std::abs(place.y)) < land.record().size / 2 - region::terrain_cell) {
                cutter.cut_near(place);
            }
        }
        if (gfx::Mesh mesh = cutter.build(); !mesh->indices.empty()) {
            patches_.push_back({centre, std::move(mesh)});
        }
    }
}

void LedgeView::draw(gfx::DrawList& list) const {
    for (const Patch& patch : patches_) {
        if (distance_to_square(list.camera.position, patch.centre, ledge_patch_side) < 0.85f * ledge_range) {
            list.add(patch.mesh, gfx::at({patch.centre.x, 0, patch.centre.y}), {.sunk_by = ledge_range});
        }
    }
}

}  // namespace present
