#include "present/art/corridor/track.hpp"

namespace art {

Mesh lane_lines(float lane_width, int bays) {
    constexpr float half_width = 0.075f;
    constexpr float lift = 0.022f;
    MeshBuilder mesh;
    // In pieces, because fog and the bend are worked out at vertices.
    for (int bay = 0; bay < bays; ++bay) {
        const float near = -bay_length * static_cast<float>(bay);
        const float far = near - bay_length;
        for (const float lanes_out : {-1.5f, -0.5f, 0.5f, 1.5f}) {
            const float x = lanes_out * lane_width;
            const auto fade = [&](gfx::Vertex& vertex) {
                vertex.color.a = vertex.position.x == x ? 0.6f + 0.2f * std::abs(lanes_out) : 0;
            };
            for (const vec2 across : {vec2(x - half_width, x), vec2(x, x + half_width)}) {
                const gfx::Shape strip = gfx::face(
                    {{across.x, lift, near}, {across.y, lift, near}, {across.y, lift, far}, {across.x, lift, far}});
                mesh.add(strip, glowing(Color(1))).touch_up(fade);
            }
        }
    }
    return mesh.build();
}

}  // namespace art
