#include "present/art/outdoors/skyline.hpp"

#include <array>

#include "engine/core/blend.hpp"
#include "present/art/outdoors/noise.hpp"

namespace art {
namespace {

/// Just under the horizon.
constexpr float skyline_foot = -0.03f;

/// Seen from the origin, a greater bearing is farther to the right.
vec3 on_horizon(float bearing, float height, float distance = 1) {
    const vec2 level = gfx::around(bearing) * distance;
    return {level.x, height, level.y};
}

/// One of the things in a ring.
struct RidgeMember {
    int seed;
    float bearing;
    float gap;  ///< Radians to the next.
    float height;
};

/// Paints a ring with its light and haze, which is thickest at the foot.
class RidgePainter {
public:
    RidgePainter(int ring, const region::RidgeLook& look, const Daylight& light)
        : ring_(ring),
          look_(&look),
          light_(&light),
          heights_((ring == 0 ? vec2(0.05f, 0.095f) : vec2(0.09f, 0.18f)) * look.height),
          rock_(gfx::rgb(look.color)),
          cap_(look.cap ? gfx::dimmed(gfx::rgb(*look.cap), 1.2f) : Color(1.1f, 1.13f, 1.22f, 1)) {}

    Mesh paint(int count, void (RidgePainter::*add)(const RidgeMember&)) {
        const float gap = gfx::turn / static_cast<float>(count);
        for (int seed = 0; seed < count; ++seed) {
            (this->*add)({seed, gap * (static_cast<float>(seed) + 0.3f * wobble(seed, ring_)), gap,
                          glm::mix(heights_.x, heights_.y, speckle(seed, ring_ + 2))});
        }
        return std::make_shared<const gfx::MeshData>(std::move(mesh_));
    }

    void add_peak(const RidgeMember& peak) {
        const bool snowy = look_->cap || (ring_ == 1 && peak.height >= 0.125f * look_->height);
        add_point(peak, peak.gap * 0.55f + peak.height * 0.9f, 0, snowy ? 0.2f + 0.1f * speckle(peak.seed, 6) : 0);
    }

    /// A tall shard between two that lean away from it, on a low mound.
    void add_spires(const RidgeMember& cluster) {
        const float width = 0.012f + 0.13f * cluster.height;
        add_point({cluster.seed, cluster.bearing, cluster.gap, 0.4f * cluster.height}, 1.1f * cluster.gap, 0, 0);
        for (const int side : {-1, 0, 1}) {
            const auto aside = static_cast<float>(side);
            const int seed = 3 * cluster.seed + side;
            const float height = cluster.height * (side == 0 ? 1.2f : 0.7f + 0.2f * wobble(seed, 8));
            add_point({seed, cluster.bearing + aside * width, cluster.gap, height}, width * (side == 0 ? 1.3f : 1),
                      height * (0.2f * aside + 0.07f * wobble(seed, 9)), look_->cap ? 0.3f : 0);
        }
    }

    void add_shelf(const RidgeMember& shelf) {
        const float top = 0.85f * shelf.height;
        const float half = shelf.gap * (0.5f + 0.2f * speckle(shelf.seed, 6));
        const float distance = 0.92f + 0.025f * static_cast<float>(shelf.seed % 3);
        const std::array edges{-1.0f, -0.4f + 0.25f * wobble(shelf.seed, 7), 0.4f + 0.25f * wobble(shelf.seed, 8),
                               1.0f};
        for (std::size_t face = 0; face + 1 < edges.size(); ++face) {
            const auto corner = [&](std::size_t edge, float share) {
                const float height = top * (1 + 0.1f * edges[edge] * wobble(shelf.seed, 9));
                const float lip = share < 1 ? 0.1f * speckle(shelf.seed, static_cast<int>(edge) + 10) : 0;
                return on_horizon(shelf.bearing + half * edges[edge] * (1.12f - 0.22f * share),
                                  glm::mix(skyline_foot, height, std::max(share - lip, 0.0f)), distance);
            };
            const vec3 facing = facing_of(shelf.bearing, static_cast<float>(face) - 1);
            const float snow_line = look_->cap ? 0.9f : 1;
            add_wall({corner(face, 0), corner(face + 1, 0), corner(face + 1, snow_line), corner(face, snow_line)},
                     lit(rock_, facing));
            if (look_->cap) {
                add_wall({corner(face, snow_line), corner(face + 1, snow_line), corner(face + 1, 1), corner(face, 1)},
                         lit(cap_, facing));
            }
        }
    }

    /// Two walls under a sloping or a level roof, with rows of windows that are lit when lamps are.
    void add_tower(const RidgeMember& tower) {
        constexpr float tier = 0.016f;
        const float top = tower.height * (tower.seed % 3 == 0 ? 1.1f : 0.75f);
        const float half = tower.gap * (0.3f + 0.14f * speckle(tower.seed, 6));
        const float distance = 0.92f + 0.025f * static_cast<float>(tower.seed % 3);
        const float pitch = tower.seed % 4 == 0 ? 0.5f * half * wobble(tower.seed, 7) : 0;
        const auto add_front = [&](vec2 across, vec2 up, float slope, float nearer, Color color) {
            const auto corner = [&](float aside, float height) {
                return on_horizon(tower.bearing + half * aside, height, distance - nearer);
            };
            add_wall({corner(across.x, up.x), corner(across.y, up.x), corner(across.y, up.y + slope * across.y),
                      corner(across.x, up.y + slope * across.x)},
                     color);
        };
        add_front({-1, 0.35}, {skyline_foot, top}, pitch, 0, lit(rock_, facing_of(tower.bearing, -0.6f)));
        add_front({0.35, 1}, {skyline_foot, top}, pitch, 0, gfx::dimmed(lit(rock_, facing_of(tower.bearing, 1)), 0.8f));
        const Color glass = glm::mix(light_->low_sky, gfx::dimmed(cap_, 1.15f), light_->air.lamplight);
        const int floors = std::min(static_cast<int>((top - 0.03f) / tier), 4);
        for (int floor = 1; floor <= floors; ++floor) {
            const float sill = top - std::abs(pitch) - tier * static_cast<float>(floor);
            add_front({-0.78f, 0.15f - 0.5f * speckle(tower.seed, floor + 20)}, {sill, sill + 0.005f}, 0, 0.004f,
                      glass);
        }
    }

private:
    /// Toward the eye and a little up, and turned `rightward` of that.
    static vec3 facing_of(float bearing, float rightward) {
        return on_horizon(bearing, -0.6f) * -0.6f + on_horizon(bearing + gfx::pi / 2, 0) * rightward;
    }

    /// Two flanks that meet at a spur. `lean` moves the summit, in radians, and `snow` is the share that is capped.
    void add_point(const RidgeMember& peak, float spread, float lean, float snow) {
        const vec3 summit = on_horizon(peak.bearing + lean, peak.height);
        const vec3 left = on_horizon(peak.bearing - spread, skyline_foot);
        const vec3 right = on_horizon(peak.bearing + spread, skyline_foot);
        const vec3 spur = on_horizon(peak.bearing + 0.4f * spread * wobble(peak.seed, 5), skyline_foot, 0.9f);
        add_flank({summit, left, spur}, facing_of(peak.bearing, -1), vec2(1, 1.4f) * snow);
        add_flank({summit, spur, right}, facing_of(peak.bearing, 1), vec2(1.4f, 0.8f) * snow);
    }

    /// From a summit down to two feet.
    void add_flank(const std::array<vec3, 3>& corners, vec3 facing, vec2 snow) {
        const auto& [summit, left, right] = corners;
        if (snow.x == 0) {
            add_facet(corners, lit(rock_, facing));
            return;
        }
        const vec3 left_line = glm::mix(summit, left, snow.x);
        const vec3 right_line = glm::mix(summit, right, snow.y);
        add_facet({summit, left_line, right_line}, lit(cap_, facing));
        add_wall({left_line, left, right, right_line}, lit(rock_, facing));
    }

    Color lit(Color paint, vec3 facing) const {
        const gfx::Atmosphere& air = light_->air;
        const float sunlit = std::max(0.0f, 0.25f + glm::dot(glm::normalize(facing), air.key_direction));
        return paint * (air.sky * 0.85f + air.key * sunlit);
    }

    void add_wall(const std::array<vec3, 4>& corners, Color color) {
        add_facet({corners[0], corners[1], corners[2]}, color);
        add_facet({corners[0], corners[2], corners[3]}, color);
    }

    void add_facet(const std::array<vec3, 3>& corners, Color color) {
        constexpr float thinnest_haze = 0.42f;
        for (const vec3 corner : corners) {
            const float haze = glm::mix(1.0f, thinnest_haze, core::ramp(corner.y, -0.02f, heights_.x));
            mesh_.indices.push_back(static_cast<std::uint32_t>(mesh_.vertices.size()));
            mesh_.vertices.push_back({corner, {0, 1, 0}, Color(vec3(glm::mix(color, light_->air.fog, haze)), 1), 1});
        }
    }

    int ring_;
    const region::RidgeLook* look_;
    const Daylight* light_;
    vec2 heights_;  ///< The least and the most.
    Color rock_;
    Color cap_;
    gfx::MeshData mesh_;
};

}  // namespace

Mesh skyline(int ring, const region::RidgeLook& look, const Daylight& light) {
    RidgePainter painter(ring, look, light);
    const int count = ring == 0 ? 27 : 19;
    switch (look.shape) {
        case region::RidgeShape::peaks: return painter.paint(count, &RidgePainter::add_peak);
        case region::RidgeShape::spires: return painter.paint(count, &RidgePainter::add_spires);
        case region::RidgeShape::shelves: return painter.paint(count, &RidgePainter::add_shelf);
        case region::RidgeShape::towers: return painter.paint(3 * count, &RidgePainter::add_tower);
        case region::RidgeShape::none: break;
    }
    return std::make_shared<const gfx::MeshData>();
}

}  // namespace art
