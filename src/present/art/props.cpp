#include "present/art/props.hpp"

namespace art {

Mesh token(const Emblem& emblem, int sides) {
    // Whatever its shape, the same circle fits inside it.
    const float radius = 0.92f / std::cos(gfx::pi / static_cast<float>(sides));
    MeshBuilder mesh;
    mesh.add(gfx::extrusion(gfx::circle(0.88f * radius, sides), 0.3f), glowing(glm::mix(ink, emblem.color, 0.16f)));
    mesh.add(gfx::extrusion(gfx::circle(1.12f * radius, sides), 0.22f), glowing(emblem.color, 0.85f));
    // A dark edge, for where the sky is as bright as the coin.
    mesh.add(gfx::plate(gfx::circle(1.27f * radius, sides)), glowing(ink));
    for (const gfx::Outline& outline : emblem.icon) {
        mesh.add(gfx::extrusion(outline, 0.5f), glowing(emblem.color, 0.9f), Transform{}.scaled({0.64, 0.64, 0.8}));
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

Mesh answer_badge() {
    const auto arrow = [](float margin) {
        const float half = 1.22f + margin;
        const float foot = -0.95f - margin;
        const float shoulder = 0.4f + margin / 2;
        return gfx::plate(
            {{-half, foot}, {half, foot}, {half, shoulder}, {0, 1.2f + 1.2f * margin}, {-half, shoulder}});
    };
    return MeshBuilder()
        .add(gfx::plate(chevron()), glowing(ink), at({0, 0, 0.24}))
        .add(arrow(0), glowing(Color(1)), at({0, 0, 0.12}))
        .add(arrow(0.15f), glowing(ink))
        .build();
}

Mesh flock(const Mesh& member, int count) {
    MeshBuilder mesh;
    for (int bone = 0; bone < count; ++bone) {
        mesh.bind({.root = bone}).add(member);
    }
    return mesh.build();
}

Mesh plain_cube() {
    return MeshBuilder().add(gfx::box(vec3(1)), {Color(1), 0.35f}).build();
}

Mesh plain_ring() {
    return MeshBuilder().add(gfx::torus(0.5f, 0.035f, 24), glowing(Color(1))).build();
}

}  // namespace art
