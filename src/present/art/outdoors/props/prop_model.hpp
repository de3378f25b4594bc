// The model of each kind of prop, with its lights, smoke, shade and worn ground. A model stands on the origin, faces -Z
// and fills the kind's region::solids_of. Metres.
#pragma once

#include <array>

#include "present/art/palette.hpp"
#include "sim/region/records/land_records.hpp"

namespace art {

/// From near to far.
enum class Detail : std::uint8_t { fine, middling, coarse };

/// Burns from dusk to dawn.
struct NightLight {
    vec3 position{0};
    float reach = 0;  ///< Over the ground.
    float halo = 0;   ///< The radius of its glow in the air, if it has one.
};

struct PropModel {
    std::array<Mesh, 3> meshes;  ///< By detail. Null where the prop is too small to draw.
    Mesh panes;                  ///< Glass that is lit from within at night, or null.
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
};

/// Any variant is allowed: each kind counts round its own looks.
PropModel prop_model(region::PropKind kind, int variant);

/// They turn about Z.
Mesh windmill_sails();

}  // namespace art
