// Measures what a view has really put in a draw list. Metres.
#pragma once

#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "engine/gfx/draw_list.hpp"

namespace present {

/// The distinct positions in a mesh that one influence moves, and so one matrix.
struct RigidPatch {
    gfx::Influence influence;
    std::vector<gfx::vec3> points;
    std::array<gfx::vec3, 8> box_corners{};
};

/// Worked out once for each mesh, which is kept alive so that no other can take its address.
inline const std::vector<RigidPatch>& rigid_patches_of(const gfx::Mesh& mesh) {
    static std::map<gfx::Mesh, std::vector<RigidPatch>> known;
    const auto [entry, is_new] = known.try_emplace(mesh);
    if (!is_new) {
        return entry->second;
    }
    using Triple = std::array<float, 3>;
    const auto triple = [](gfx::vec3 of) { return Triple{of.x, of.y, of.z}; };
    std::map<std::pair<Triple, Triple>, RigidPatch> patches;
    std::set<std::array<Triple, 3>> seen;
    for (std::size_t index = 0; index < mesh->vertices.size(); ++index) {
        const gfx::Influence influence = mesh->skin.empty() ? gfx::Influence{} : mesh->skin[index];
        const std::pair key(triple(influence.bones), triple(influence.weights));
        if (seen.insert({key.first, key.second, triple(mesh->vertices[index].position)}).second) {
            patches[key].influence = influence;
            patches[key].points.push_back(mesh->vertices[index].position);
        }
    }
    for (auto& [key, patch] : patches) {
        gfx::Bounds box{patch.points.front(), patch.points.front()};
        for (const gfx::vec3 point : patch.points) {
            box = {glm::min(box.low, point), glm::max(box.high, point)};
        }
        for (unsigned corner = 0; corner < patch.box_corners.size(); ++corner) {
            patch.box_corners[corner] = glm::mix(box.low, box.high, glm::bvec3(corner & 1U, corner & 2U, corner & 4U));
        }
        entry->second.push_back(std::move(patch));
    }
    return entry->second;
}

struct DrawnBounds {
    gfx::vec3 low{std::numeric_limits<float>::max()};
    gfx::vec3 high{std::numeric_limits<float>::lowest()};

    /// Grows to hold every mesh in the list, with its bones posed, as seen through `projection`.
    void include(const gfx::DrawList& list, const glm::mat4& projection = glm::mat4(1)) {
        for (const gfx::MeshDraw& draw : list.meshes) {
            const glm::mat4 placed = projection * draw.place.matrix;
            for (const RigidPatch& patch : rigid_patches_of(draw.mesh)) {
                glm::mat4 posed(draw.bones.empty() ? 1.0f : 0.0f);
                for (int slot = 0; slot < 3 && !draw.bones.empty(); ++slot) {
                    posed += patch.influence.weights[slot] * draw.bones[patch.influence.bones[slot]];
                }
                include(patch, placed * posed);
            }
        }
    }

    /// A patch whose box is inside already can add nothing, so its points are passed over.
    void include(const RigidPatch& patch, const glm::mat4& matrix) {
        const auto inside = [&](gfx::vec3 corner) {
            const gfx::vec4 clip = matrix * gfx::vec4(corner, 1);
            const gfx::vec3 seen = gfx::vec3(clip) / clip.w;
            return clip.w > 0 && glm::min(low, seen) == low && glm::max(high, seen) == high;
        };
        if (std::ranges::all_of(patch.box_corners, inside)) {
            return;
        }
        for (const gfx::vec3 point : patch.points) {
            const gfx::vec4 clip = matrix * gfx::vec4(point, 1);
            low = glm::min(low, gfx::vec3(clip) / clip.w);
            high = glm::max(high, gfx::vec3(clip) / clip.w);
        }
    }

    gfx::vec3 size() const { return high - low; }
};

inline std::size_t draw_calls_in(const gfx::DrawList& list) {
    return list.meshes.size() + list.decals.batches().size() + list.labels.batches().size() +
           list.sprites.batches().size();
}

}  // namespace present
