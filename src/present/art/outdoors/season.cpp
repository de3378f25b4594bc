#include "present/art/outdoors/season.hpp"

#include "engine/core/blend.hpp"

namespace art {
namespace {

std::optional<region::LeafTints> leaves_for(const region::Prop& prop, const region::RegionLook& look) {
    using enum region::PropKind;
    if (prop.kind == pine) {
        return look.needles;
    }
    const bool broad = prop.kind == great_oak || prop.kind == oak || prop.kind == fruit_tree || prop.kind == bush;
    if (!broad || look.foliage.empty()) {
        return std::nullopt;
    }
    const unsigned turn = prop.kind == great_oak ? 0 : static_cast<unsigned>(prop.variant);
    return look.foliage[turn % look.foliage.size()];
}

/// Leaves are what the wind moves. Each keeps its place between the crown's darkest and its lightest.
void recolor_leaves(gfx::MeshData& mesh, region::LeafTints leaves) {
    const auto tone = [](const gfx::Vertex& vertex) { return vertex.color.r + 2 * vertex.color.g; };
    vec2 tones{3, 0};
    for (const gfx::Vertex& vertex : mesh.vertices) {
        if (vertex.sway != 0) {
            tones = {std::min(tones.x, tone(vertex)), std::max(tones.y, tone(vertex))};
        }
    }
    for (gfx::Vertex& vertex : mesh.vertices) {
        if (vertex.sway != 0) {
            vertex.color =
                glm::mix(gfx::rgb(leaves.shaded), gfx::rgb(leaves.sunlit), core::ramp(tone(vertex), tones.x, tones.y));
        }
    }
}

/// All of a pine faces up a little, so it is white toward the trunk and bare at the hems.
void lay_dusting(gfx::MeshData& mesh, Color dusting, bool conifer) {
    for (gfx::Vertex& vertex : mesh.vertices) {
        if (vertex.emission < 0.5f) {
            const float hem =
                conifer ? core::ramp(glm::length(vec2(vertex.position.x, vertex.position.z)), 0.1f, 0.5f) : 0;
            vertex.color =
                glm::mix(vertex.color, dusting, (0.92f - 0.8f * hem) * core::ramp(vertex.normal.y, 0.45f, 0.75f));
        }
    }
}

}  // namespace

void paint_for_season(PropModel& model, const region::Prop& prop, const region::RegionLook& look) {
    using enum region::PropKind;
    const std::optional<region::LeafTints> leaves = leaves_for(prop, look);
    // Petals all face up, and would turn white all over.
    const bool dusted = look.dusting && prop.kind != made && prop.kind != flowers;
    for (Mesh& mesh : model.meshes) {
        if (mesh == nullptr || (!leaves && !dusted)) {
            continue;
        }
        gfx::MeshData painted = *mesh;
        if (leaves) {
            recolor_leaves(painted, *leaves);
        }
        if (dusted) {
            lay_dusting(painted, gfx::rgb(*look.dusting), prop.kind == pine);
        }
        mesh = std::make_shared<const gfx::MeshData>(std::move(painted));
    }
}

}  // namespace art
