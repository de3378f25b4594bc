#include "present/common/flakes.hpp"

namespace present {

void draw_flake(gfx::DrawList& list, const gfx::Transform& facing, const Flake& flake) {
    const auto spoke = [&](float angle) {
        return gfx::vec3(facing.matrix * gfx::vec4(gfx::around(angle) * flake.radius, 0, 0));
    };
    const gfx::vec3 along = spoke(flake.tumble);
    const gfx::vec3 across = spoke(flake.tumble + gfx::pi / 2);
    const gfx::Ink ink = gfx::covering(flake.color);
    // `shoulder` is how far from its middle it is widest. It narrows as it turns edge on.
    const auto blade = [&](float width, float shoulder) {
        const gfx::vec3 side = across * width * (0.3f + 0.7f * std::abs(std::sin(1.7f * flake.tumble)));
        const gfx::vec3 widest = flake.position + along * shoulder;
        const gfx::Ink shaded = gfx::covering(gfx::dimmed(flake.color, 0.8f));
        list.sprites.quad({{{flake.position - along, shaded},
                            {widest - side, shaded},
                            {flake.position + along, ink},
                            {widest + side, ink}}});
    };
    switch (flake.shape) {
        case Flake::Shape::speck: list.sprites.blob(flake.position, along, across, ink); break;
        case Flake::Shape::petal: blade(0.8f, 0.4f); break;
        case Flake::Shape::leaf: blade(0.55f, -0.2f); break;
        case Flake::Shape::crystal:
            for (const float arm : {0.0f, gfx::pi / 3, 2 * gfx::pi / 3}) {
                list.sprites.patch(flake.position, spoke(flake.tumble + arm),
                                   spoke(flake.tumble + arm + gfx::pi / 2) * 0.14f, ink);
            }
            break;
        case Flake::Shape::spark:
            list.sprites.blob(flake.position, along * 1.6f, across * 1.6f,
                              gfx::shining(gfx::faded(flake.color, 0.35f)));
            list.sprites.blob(flake.position, along * 0.7f, across * 0.7f, ink);
            break;
    }
}

}  // namespace present
