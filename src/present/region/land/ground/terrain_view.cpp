#include "present/region/land/ground/terrain_view.hpp"

#include <bit>
#include <unordered_map>

#include "present/art/outdoors/noise.hpp"
#include "present/region/land/ground/strata.hpp"
#include "sim/region/ground_plan.hpp"

namespace present {
namespace {

/// A corner of a triangle, or the place on a side where turf gives way to rock.
struct GroundCorner {
    gfx::vec3 position;
    gfx::vec3 normal;
    float rockiness;  ///< Above zero on rock.
};

GroundCorner ground_corner(const TerrainDetail& detail, region::Point point) {
    const gfx::vec3 normal = detail.normal_at(point);
    // By the smoothed normal alone, a step that is only a square wide would pass for turf.
    const float upness = glm::mix(normal.y, detail.least_upness_at(point), 0.4f);
    return {detail.position_of(point), normal, rock_below_upness - upness + 0.05f * art::wobble(point.x, point.y)};
}

/// What is left of a triangle, with at most four corners.
struct GroundPiece {
    std::array<GroundCorner, 4> corners;
    std::uint32_t count = 0;
};

GroundPiece piece_of(const std::array<GroundCorner, 3>& triangle, bool rock) {
    GroundPiece piece{};
    const GroundCorner* before = &triangle.back();
    for (const GroundCorner& corner : triangle) {
        if ((corner.rockiness > 0) != (before->rockiness > 0)) {
            // Always from the turf's end, so that the triangles on both sides find the very same point.
            const GroundCorner& low = corner.rockiness > 0 ? *before : corner;
            const GroundCorner& high = corner.rockiness > 0 ? corner : *before;
            const float share = low.rockiness / (low.rockiness - high.rockiness);
            // Rounded to what a float holds exactly about any origin.
            const gfx::vec3 position = glm::round(glm::mix(low.position, high.position, share) * 4096.0f) / 4096.0f;
            piece.corners.at(piece.count++) = {position, glm::normalize(glm::mix(low.normal, high.normal, share)), 0};
        }
        if ((corner.rockiness > 0) == rock) {
            piece.corners.at(piece.count++) = corner;
        }
        before = &corner;
    }
    return piece;
}

/// Makes a mesh of turf and one of rock about one origin.
class GroundMesher {
public:
    GroundMesher(const region::RegionLook& look, const TerrainColorMap& color_map, gfx::vec3 origin)
        : look_(&look), color_map_(&color_map), origin_(origin) {}

    void add_turf(const GroundPiece& piece) {
        std::array<std::uint32_t, 4> indices{};
        for (std::uint32_t index = 0; index < piece.count; ++index) {
            const GroundCorner& corner = piece.corners.at(index);
            const gfx::vec2 place = region::plan_of(corner.position);
            const auto [entry, fresh] = known_.try_emplace(std::bit_cast<std::uint64_t>(place),
                                                           static_cast<std::uint32_t>(turf.vertices.size()));
            if (fresh) {
                turf.vertices.push_back({corner.position - origin_, corner.normal,
                                         turf_color(*look_, corner.position, corner.normal), 0,
                                         color_map_->uv_of(place)});
            }
            indices.at(index) = entry->second;
            if (index >= 2) {
                turf.indices.insert(turf.indices.end(), {indices[0], indices.at(index - 1), entry->second});
            }
        }
    }

    void add_rock(const GroundPiece& piece, gfx::vec3 facing) {
        // Facets are told apart by more than their light, which is the same for all on the shaded side.
        const float tone = 0.88f + 0.24f * art::blotches(region::plan_of(facing) * 4.0f);
        const gfx::Color color = gfx::dimmed(stratum_color(*look_, false), tone);
        const auto first = static_cast<std::uint32_t>(rock.vertices.size());
        for (std::uint32_t index = 0; index < piece.count; ++index) {
            const gfx::vec3 point = piece.corners.at(index).position;
            rock.vertices.push_back({point - origin_, facing, color, 0, strata_uv(point, facing)});
            if (index >= 2) {
                rock.indices.insert(rock.indices.end(), {first, first + index - 1, first + index});
            }
        }
    }

    gfx::MeshData turf;
    gfx::MeshData rock;

private:
    const region::RegionLook* look_;
    const TerrainColorMap* color_map_;
    gfx::vec3 origin_;
    std::unordered_map<std::uint64_t, std::uint32_t> known_;  ///< The turf's vertices, by their places.
};

}  // namespace

float tiled_side(const region::Land& land) {
    return ground_tile * std::ceil(land.record().size / ground_tile);
}

float distance_to_square(gfx::vec3 point, gfx::vec2 centre, float side) {
    return glm::length(glm::max(glm::abs(gfx::vec2(point.x, point.z) - centre) - side / 2, 0.0f));
}

TerrainView::TerrainView(const region::Land& land, const TerrainColorMap& color_map)
    : look_(&land.record().look),
      color_map_(&color_map),
      detail_(land, color_map.side()),
      strata_(strata_map(*look_)),
      ledges_(land) {}

void TerrainView::draw(gfx::DrawList& list) const {
    constexpr float stride = 2;
    if (!chosen_from_ || glm::distance(list.camera.position, *chosen_from_) > stride) {
        choose_triangles(list.camera.position);
    }
    for (const Part& part : parts_) {
        list.add(part.mesh, gfx::at(part.origin), {.casts_shadow = false});
    }
    ledges_.draw(list);
}

void TerrainView::choose_triangles(gfx::vec3 eye) const {
    // The turf within this is one mesh, which the renderer takes for the nearest ground and starts on first.
    constexpr float underfoot_range = 20;
    chosen_from_ = eye;
    parts_.clear();
    const auto keep = [&](gfx::vec3 origin, gfx::MeshData mesh, const gfx::Texture& texture) {
        if (!mesh.indices.empty()) {
            mesh.texture = texture;
            parts_.push_back({origin, std::make_shared<const gfx::MeshData>(std::move(mesh))});
        }
    };
    // Whole origins leave no rounding by which one mesh's edge would part from the next's.
    const gfx::vec3 underfoot_origin = glm::round(eye) * gfx::vec3(1, 0, 1);
    GroundMesher underfoot(*look_, *color_map_, underfoot_origin);
    const auto across = static_cast<int>(color_map_->side() / ground_tile);
    for (int index = 0; index < across * across; ++index) {
        const glm::ivec2 tile(index % across, index / across);
        const gfx::vec2 centre = (gfx::vec2(tile) + 0.5f) * ground_tile - color_map_->side() / 2;
        const gfx::vec3 origin{centre.x, 0, centre.y};
        GroundMesher mesher(*look_, *color_map_, origin);
        for (const auto& [apex, left, right] : detail_.triangles(tile, eye)) {
            const std::array corners{ground_corner(detail_, apex), ground_corner(detail_, left),
                                     ground_corner(detail_, right)};
            const gfx::vec3 start = corners[0].position;
            const bool near = distance_to_square(eye, region::plan_of(start), 0) < underfoot_range;
            (near ? underfoot : mesher).add_turf(piece_of(corners, false));
            if (const GroundPiece rock = piece_of(corners, true); rock.count > 0) {
                mesher.add_rock(rock,
                                glm::normalize(glm::cross(corners[1].position - start, corners[2].position - start)));
            }
        }
        keep(origin, std::move(mesher.turf), color_map_->texture());
        keep(origin, std::move(mesher.rock), strata_);
    }
    keep(underfoot_origin, std::move(underfoot.turf), color_map_->texture());
}

}  // namespace present
