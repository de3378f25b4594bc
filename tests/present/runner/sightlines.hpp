// Says what a draw list's camera can see, by casting rays at the list's real triangles, posed and bent as they are
// drawn. Metres, in the world's frame; points are given as if the road were straight. Tests are built
// without optimisation, so only the triangles that a ray comes near are ever posed.
#pragma once

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <set>

#include "engine/gfx/draw_list.hpp"
#include "engine/gfx/skinned.hpp"

namespace present {

/// Where a vertex of a mesh is, before the bend.
inline gfx::vec3 posed_vertex(const gfx::MeshDraw& draw, std::size_t index) {
    const gfx::vec3 rest = draw.mesh->vertices[index].position;
    return draw.place * (draw.bones.empty() ? rest : gfx::skinned(rest, draw.mesh->skin[index], draw.bones));
}

inline std::vector<gfx::vec3> posed_vertices(const gfx::MeshDraw& draw) {
    std::vector<gfx::vec3> points(draw.mesh->vertices.size());
    for (std::size_t index = 0; index < points.size(); ++index) {
        points[index] = posed_vertex(draw, index);
    }
    return points;
}

class Sightlines {
public:
    using Choice = std::function<bool(const gfx::MeshDraw&)>;

    /// The solid meshes that `blocks` chooses hide what is behind them, whichever way their triangles face.
    Sightlines(const gfx::DrawList& list, float aspect, const Choice& blocks)
        : eye_(list.camera.position), bend_(list.bend), view_projection_(list.camera.view_projection(aspect)) {
        for (const gfx::MeshDraw& draw : list.meshes) {
            if (draw.material.solid() && blocks(draw)) {
                add_blocker(draw);
            }
        }
    }

    /// From -1 to 1 across and up the picture, for a point in front of the camera.
    gfx::vec2 in_picture(gfx::vec3 point) const {
        const gfx::vec4 clip = clip_of(point);
        return gfx::vec2(clip) / clip.w;
    }

    bool on_screen(gfx::vec3 point) const {
        const gfx::vec4 clip = clip_of(point);
        return std::max({std::abs(clip.x), std::abs(clip.y), std::abs(clip.z)}) < clip.w;
    }

    bool blocked(gfx::vec3 point) const {
        const gfx::vec3 ray = bend_.applied(point) - eye_;
        return std::ranges::any_of(blockers_, [&](const Blocker& blocker) {
            return blocker.box.touched_by(ray) && std::ranges::any_of(blocker.clusters, [&](const Cluster& cluster) {
                       return cluster.box.touched_by(ray) && stops(ray, blocker.draw, cluster);
                   });
        });
    }

    bool sees(gfx::vec3 point) const { return on_screen(point) && !blocked(point); }

    /// From 0 to 1. There must be some points.
    float share_seen(const std::vector<gfx::vec3>& points) const {
        const auto seen = std::ranges::count_if(points, [&](gfx::vec3 point) { return sees(point); });
        return static_cast<float>(seen) / static_cast<float>(points.size());
    }

private:
    using Triangle = std::array<gfx::vec3, 3>;  ///< From the eye.

    struct Box {
        gfx::vec3 low{std::numeric_limits<float>::max()};
        gfx::vec3 high{std::numeric_limits<float>::lowest()};

        void include(gfx::vec3 from, gfx::vec3 to) {
            low = glm::min(low, from);
            high = glm::max(high, to);
        }

        /// By the ray from the origin to `ray`.
        bool touched_by(gfx::vec3 ray) const {
            float enters = 0;
            float leaves = 1;
            for (int axis = 0; axis < 3 && enters <= leaves; ++axis) {
                const float step = ray[axis] == 0 ? 1e-9f : ray[axis];
                const float one = low[axis] / step;
                const float other = high[axis] / step;
                enters = std::max(enters, std::min(one, other));
                leaves = std::min(leaves, std::max(one, other));
            }
            return enters <= leaves;
        }
    };

    /// Triangles that follow one another in a mesh, and so lie close together.
    struct Patch {
        std::span<const std::uint32_t> indices;
        Box at_rest;
        std::set<int> bones;
    };

    /// A patch as it is drawn.
    struct Cluster {
        const Patch* patch = nullptr;
        Box box;                                  ///< From the eye.
        mutable std::vector<Triangle> triangles;  ///< Empty until a ray needs them.
    };

    struct Blocker {
        gfx::MeshDraw draw;
        Box box;
        std::vector<Cluster> clusters;
    };

    /// Each mesh is divided once, and kept.
    static const std::vector<Patch>& patches_of(const gfx::Mesh& mesh) {
        constexpr std::size_t indices_in_each = 144;
        static std::map<gfx::Mesh, std::vector<Patch>> known;
        const auto [entry, is_new] = known.try_emplace(mesh);
        for (std::size_t first = 0; is_new && first < mesh->indices.size(); first += indices_in_each) {
            Patch& patch = entry->second.emplace_back();
            patch.indices =
                std::span(mesh->indices).subspan(first, std::min(indices_in_each, mesh->indices.size() - first));
            for (const std::uint32_t index : patch.indices) {
                patch.at_rest.include(mesh->vertices[index].position, mesh->vertices[index].position);
                for (int slot = 0; slot < 3 && !mesh->skin.empty(); ++slot) {
                    if (mesh->skin[index].weights[slot] > 0) {
                        patch.bones.insert(mesh->skin[index].bones[slot]);
                    }
                }
            }
        }
        return entry->second;
    }

    /// A skinned vertex lies between the places to which each of its bones would take it.
    static Box posed_box(const Patch& patch, const gfx::MeshDraw& draw) {
        Box box;
        const auto include_moved = [](Box& into, const Box& from, const glm::mat4& by) {
            const gfx::vec3 centre = gfx::Transform{by} * ((from.low + from.high) / 2.0f);
            const gfx::vec3 half = (from.high - from.low) / 2.0f;
            const gfx::vec3 reach = glm::abs(by[0]) * half.x + glm::abs(by[1]) * half.y + glm::abs(by[2]) * half.z;
            into.include(centre - reach, centre + reach);
        };
        if (!draw.bones.empty()) {
            for (const int bone : patch.bones) {
                include_moved(box, patch.at_rest, draw.bones[bone]);
            }
        }
        Box placed;
        include_moved(placed, draw.bones.empty() ? patch.at_rest : box, draw.place.matrix);
        return placed;
    }

    gfx::vec4 clip_of(gfx::vec3 point) const { return view_projection_ * gfx::vec4(bend_.applied(point), 1); }

    void add_blocker(const gfx::MeshDraw& draw) {
        Blocker& blocker = blockers_.emplace_back(Blocker{draw});
        for (const Patch& patch : patches_of(draw.mesh)) {
            const Box straight = posed_box(patch, draw);
            Box bent;
            // The bend only grows with distance, so the box's two ends bound it.
            for (const gfx::vec3 end : {straight.low, straight.high}) {
                const gfx::vec3 shift = bend_.applied(end) - end - eye_;
                bent.include(straight.low + shift, straight.high + shift);
            }
            blocker.box.include(bent.low, bent.high);
            blocker.clusters.push_back({&patch, bent});
        }
    }

    bool stops(gfx::vec3 ray, const gfx::MeshDraw& draw, const Cluster& cluster) const {
        const std::span<const std::uint32_t> indices = cluster.patch->indices;
        if (cluster.triangles.empty()) {
            cluster.triangles.resize(indices.size() / 3);
            for (std::size_t corner = 0; corner < indices.size(); ++corner) {
                cluster.triangles[corner / 3][corner % 3] = bend_.applied(posed_vertex(draw, indices[corner])) - eye_;
            }
        }
        return std::ranges::any_of(cluster.triangles, [&](const Triangle& triangle) { return crosses(ray, triangle); });
    }

    /// Möller and Trumbore's test. A surface that the point itself lies on does not count.
    static bool crosses(gfx::vec3 ray, const Triangle& triangle) {
        constexpr float short_of_the_point = 0.999f;
        const gfx::vec3 first_edge = triangle[1] - triangle[0];
        const gfx::vec3 second_edge = triangle[2] - triangle[0];
        const gfx::vec3 across = glm::cross(ray, second_edge);
        const float determinant = glm::dot(first_edge, across);
        if (std::abs(determinant) < 1e-12f) {
            return false;
        }
        const gfx::vec3 lifted = glm::cross(-triangle[0], first_edge);
        const float u = glm::dot(-triangle[0], across) / determinant;
        const float v = glm::dot(ray, lifted) / determinant;
        const float along = glm::dot(second_edge, lifted) / determinant;
        return u >= 0 && v >= 0 && u + v <= 1 && along > 0 && along < short_of_the_point;
    }

    gfx::vec3 eye_;
    gfx::Bend bend_;
    glm::mat4 view_projection_;
    std::vector<Blocker> blockers_;
};

}  // namespace present
