// The model of each kind of prop, with its lights, smoke, shade and worn ground. A model stands on the origin, faces -Z
// and fills the kind's region::solids_of. Metres.
#pragma once

#include <array>

#include "present/art/parts/built_model.hpp"
#include "sim/region/records/land_records.hpp"

namespace art {

/// From near to far.
enum class Detail : std::uint8_t { fine, middling, coarse };

/// Burns from dusk to dawn.
struct NightLight {
    vec3 position{0};
    float reach = 0;  ///< Over the ground.
    float halo = 0;   ///< The radius of its glow in the air, if it has one.
    Color color = gfx::rgb(0xffb050);
};

struct PropModel {
    std::array<Mesh, 3> meshes;  ///< By detail. Null where the prop is too small to draw.
    /// By detail, what of a made prop cannot join that mesh: parts that move, wear a picture, or are glass or light.
    std::array<std::vector<ModelPiece>, 3> trimmings;
    Mesh panes;  ///< Glass that is lit from within at night, or null.
    std::vector<NightLight> lights;
    vec2 shade{0};  ///< The radii of the ground that it shades,
    vec2 wear{0};   ///< and of the ground that it wears bare,
    vec2 wear_at{0};
    std::optional<vec3> smoke;
    std::optional<vec3> sails_hub;
    /// The centre and radius of leaves that can come between the camera and what it looks at.
    std::optional<gfx::vec4> crown;
    bool landmark = false;     ///< Keeps its detail from afar.
    bool hugs_ground = false;  ///< Leans with the slope.

    const Mesh& mesh(Detail detail) const { return meshes.at(static_cast<std::size_t>(detail)); }
    std::span<const ModelPiece> pieces(Detail detail) const { return trimmings.at(static_cast<std::size_t>(detail)); }
    /// Of the finest detail at rest, and with the origin.
    gfx::Bounds bounds() const;
};

/// Any variant is allowed: each kind counts round its own looks.
PropModel prop_model(region::PropKind kind, int variant);

PropModel prop_model(const region::PropDef& made);
/// Of either sort.
PropModel prop_model(const region::Prop& prop);

/// `style` gives the tint and the flash, and `seconds` is the clock that parts move by. Lights are left to the caller.
void draw_prop_model(gfx::DrawList& list, const PropModel& model, const Transform& place,
                     const gfx::Material& style = {}, double seconds = 0, Detail detail = Detail::fine);
void draw_piece(gfx::DrawList& list, const ModelPiece& piece, const Transform& place, const gfx::Material& style,
                double seconds);

/// They turn about Z.
Mesh windmill_sails();

}  // namespace art
