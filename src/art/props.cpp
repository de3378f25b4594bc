#include "art/props.hpp"

namespace art {

Mesh token(const Emblem& emblem) {
    constexpr int sides = 12;
    const Transform upright = Transform{}.pitched(gfx::pi / 2);
    MeshBuilder mesh;
    mesh.add(gfx::cylinder(0.95f, 0.16f, sides), glowing(glm::mix(ink, emblem.color, 0.16f)), upright);
    mesh.add(gfx::torus(0.95f, 0.2f, sides), glowing(emblem.color, 0.8f), upright);
    for (const gfx::Outline& outline : emblem.icon) {
        mesh.add(gfx::extrusion(outline, 0.5f), glowing(emblem.color, 0.9f), Transform{}.scaled(0.64f));
    }
    return mesh.build();
}

Mesh answer_sign() {
    const gfx::Outline edge{{-1.16, -1}, {0, -0.2}, {1.16, -1}, {1.16, 0.09}, {0, 0.9}, {-1.16, 0.09}};
    MeshBuilder mesh;
    mesh.add(gfx::plate(chevron()), glowing(Color(1)), at({0, 0, 0.06}));
    mesh.add(gfx::plate(edge), glowing(ink));
    return mesh.build();
}

Mesh plain_cube() {
    return MeshBuilder().add(gfx::box(vec3(1)), {Color(1), 0.35f}).build();
}

Mesh plain_ball() {
    return MeshBuilder().add(gfx::ellipsoid(vec3(0.5f), 18), {Color(1), 0.1f}).build();
}

Mesh plain_ring() {
    return MeshBuilder().add(gfx::torus(0.5f, 0.035f, 24), glowing(Color(1))).build();
}

}  // namespace art
