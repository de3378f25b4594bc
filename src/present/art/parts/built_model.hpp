// A model of parts made into meshes: one for each finish and picture, and the same again for each part that moves.
// Metres and seconds.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "engine/parts/model.hpp"
#include "present/art/palette.hpp"

namespace art {

/// A moving part's frame, in that of whatever carries it.
struct Pivot {
    Transform place;
    parts::Motion motion;
    bool mirrored = false;  ///< It mirrors again after moving, and its meshes make up for that: a draw cannot mirror.
};

struct ModelPiece {
    Mesh mesh;
    gfx::Material material;
    vec2 scroll{0};             ///< Of its picture, each second.
    std::vector<Pivot> pivots;  ///< From the outermost in.

    Transform place_at(const Transform& model, double time) const;
};

struct BuiltModel {
    std::vector<ModelPiece> pieces;
    std::vector<gfx::PointLight> lamps;
    std::vector<gfx::Opening> windows;
    gfx::Bounds bounds{vec3(0), vec3(0)};  ///< At rest, and with its origin.
    float travel = 0;                      ///< The farthest that a part bobs, slides or stamps.
};

/// `pictures` are the kit's own, painted. A mirrored model is flipped across x = 0, but its lettering is not.
BuiltModel build_model(const parts::Kit& kit, std::span<const gfx::Texture> pictures, std::size_t model, bool mirrored);

/// About Y, then X, then Z.
Transform turned(const Transform& frame, vec3 angles);

}  // namespace art
