#include "engine/gfx/draw_list.hpp"

#include <algorithm>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <stdexcept>

namespace gfx {

glm::mat4 Camera::view_projection(float aspect) const {
    constexpr float narrowest = 4.0f / 3;
    const float half_height = std::tan(glm::radians(fov) / 2) * std::max(1.0f, narrowest / aspect);
    return glm::perspective(2 * std::atan(half_height), aspect, nearest, farthest) *
           glm::lookAt(position, target, {0, 1, 0});
}

vec3 Bend::applied(vec3 point) const {
    const float along = std::max(-point.z - starts, 0.0f) / (measured_at - starts);
    return point + vec3(by * (along < 1 ? along * along : 2 * along - 1), 0);
}

void DrawList::add_skinned(const Mesh& mesh, std::vector<glm::mat4> bones, const Transform& place,
                           const Material& material) {
    if (bones.size() > most_bones) {
        throw std::invalid_argument("a skinned mesh has more bones than the shader holds");
    }
    meshes.push_back({mesh, place, material, std::move(bones)});
}

void DrawList::label(std::string_view text, const TextStyle& style, const Transform& plane) {
    set_text(labels, *glyphs, text, style, plane);
}

void DrawList::glow(vec3 centre, vec2 radii, Color color) {
    sprites.blob(centre, camera.right() * radii.x, camera.up() * radii.y, shining(color));
    constexpr float reach_in_radii = 3.5f;
    constexpr float strength = 2;
    lamps.push_back({centre, reach_in_radii * std::sqrt(std::abs(radii.x * radii.y)), faded(color, strength)});
}

void DrawList::pool(vec3 centre, vec2 radii, Ink ink) {
    constexpr float lift = 0.03f;  // Clear of the floor's own markings.
    // Pools are large, and an octagon leaves out the third of a square in which almost nothing shows.
    const auto corner = [&](int eighth) {
        const vec2 out = around(turn * share(eighth, 8));
        return FlatVertex{{centre.x + radii.x * out.x, lift, centre.z + radii.y * out.y}, ink, out};
    };
    decals.quad({corner(0), corner(1), corner(2), corner(3)});
    decals.quad({corner(0), corner(3), corner(4), corner(7)});
    decals.quad({corner(4), corner(5), corner(6), corner(7)});
}

Transform DrawList::facing_camera(vec3 position) const {
    const vec3 right = camera.right();
    const vec3 up = camera.up();
    return {{vec4(right, 0), vec4(up, 0), vec4(glm::cross(right, up), 0), vec4(position, 1)}};
}

}  // namespace gfx
