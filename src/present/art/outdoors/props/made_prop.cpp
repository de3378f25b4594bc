// The models of props that records make from parts, and how any prop's model is drawn.
#include <algorithm>

#include "present/art/outdoors/props/prop_model.hpp"
#include "present/art/parts/painted_picture.hpp"
#include "sim/region/records/prop_look.hpp"

namespace art {
namespace {

/// The index in the kit of the model for each detail. A lone stand-in is the middling one too if it asks to begin
/// nearer than the coarse detail does.
std::array<std::size_t, 3> models_by_detail(const region::PropLook& look) {
    const float coarse_from = look.landmark ? 54 : 29;
    const std::vector<parts::Model>& models = look.kit.models;
    const std::size_t own = models.size() - 1;
    const std::size_t stand_in = models[own].far.value_or(own);
    const std::size_t plainest = models[stand_in].far.value_or(stand_in);
    return {own, plainest != stand_in || models[own].far_from < coarse_from ? stand_in : own, plainest};
}

void take_pieces(const BuiltModel& built, std::size_t detail, PropModel& model) {
    for (const ModelPiece& piece : built.pieces) {
        const bool plain = piece.pivots.empty() && !piece.mesh->texture && piece.material.solid();
        if (plain && !model.meshes.at(detail)) {
            model.meshes.at(detail) = piece.mesh;
        } else {
            model.trimmings.at(detail).push_back(piece);
        }
    }
}

}  // namespace

PropModel prop_model(const region::PropDef& made) {
    // Too small to see at the coarse detail's distance, unless it has a stand-in that says otherwise.
    constexpr float speck = 0.8f;
    const region::PropLook& look = *made.look;
    PropModel model{.shade = vec2(look.shade), .landmark = look.landmark, .hugs_ground = look.hugs_ground};
    if (look.kit.models.empty()) {
        return model;
    }
    std::vector<gfx::Texture> pictures;
    std::ranges::transform(look.kit.pictures, std::back_inserter(pictures), painted);
    const std::array chosen = models_by_detail(look);
    BuiltModel built = build_model(look.kit, pictures, chosen[0], false);
    for (const gfx::PointLight& lamp : built.lamps) {
        model.lights.push_back({lamp.position, lamp.reach, std::min(0.16f * lamp.reach, 1.2f), lamp.color});
    }
    const vec3 size = built.bounds.high - built.bounds.low;
    const bool tiny = !look.landmark && chosen[2] == chosen[0] && std::max({size.x, size.y, size.z}) < speck;
    for (std::size_t detail = 0; detail < (tiny ? 2U : 3U); ++detail) {
        if (detail > 0 && chosen.at(detail) != chosen.at(detail - 1)) {
            built = build_model(look.kit, pictures, chosen.at(detail), false);
        }
        take_pieces(built, detail, model);
    }
    return model;
}

PropModel prop_model(const region::Prop& prop) {
    return prop.made ? prop_model(*prop.made) : prop_model(prop.kind, prop.variant);
}

gfx::Bounds PropModel::bounds() const {
    gfx::Bounds box{vec3(0), vec3(0)};
    const auto take_in = [&](const Mesh& part, const Transform& place) {
        for (const gfx::Vertex& vertex : part->vertices) {
            box = {glm::min(box.low, place * vertex.position), glm::max(box.high, place * vertex.position)};
        }
    };
    if (mesh(Detail::fine)) {
        take_in(mesh(Detail::fine), {});
    }
    for (const ModelPiece& piece : pieces(Detail::fine)) {
        take_in(piece.mesh, piece.place_at({}, 0));
    }
    return box;
}

void draw_prop_model(gfx::DrawList& list, const PropModel& model, const Transform& place, const gfx::Material& style,
                     double seconds, Detail detail) {
    if (const Mesh& mesh = model.mesh(detail)) {
        list.add(mesh, place, style);
    }
    for (const ModelPiece& piece : model.pieces(detail)) {
        draw_piece(list, piece, place, style, seconds);
    }
}

void draw_piece(gfx::DrawList& list, const ModelPiece& piece, const Transform& place, const gfx::Material& style,
                double seconds) {
    gfx::Material material = style;
    material.tint *= piece.material.tint;
    material.shine |= piece.material.shine;
    material.two_sided |= piece.material.two_sided;
    material.scroll = glm::fract(glm::dvec2(piece.scroll) * seconds);
    list.add(piece.mesh, piece.place_at(place, seconds), material);
}

}  // namespace art
