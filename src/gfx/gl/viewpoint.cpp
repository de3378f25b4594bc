#include "gfx/gl/viewpoint.hpp"

#include <glm/matrix.hpp>

namespace gfx {

bool Viewpoint::sees(vec3 centre, float radius) const {
    const glm::mat4 rows = glm::transpose(view_projection);
    for (int axis = 0; axis < 3; ++axis) {
        for (const vec4 plane : {rows[3] + rows[axis], rows[3] - rows[axis]}) {
            if (glm::dot(plane, vec4(centre, 1)) < -radius * glm::length(vec3(plane))) {
                return false;
            }
        }
    }
    return true;
}

bool Viewpoint::sees(const Bounds& box, const Transform& place) const {
    const glm::mat4 rows = glm::transpose(view_projection * place.matrix);
    for (int axis = 0; axis < 3; ++axis) {
        for (const vec4 plane : {rows[3] + rows[axis], rows[3] - rows[axis]}) {
            const vec3 innermost = glm::mix(box.low, box.high, glm::greaterThan(vec3(plane), vec3(0)));
            if (glm::dot(plane, vec4(innermost, 1)) < 0) {
                return false;
            }
        }
    }
    return true;
}

glm::ivec4 Viewpoint::pixels_of(const Bounds& box) const {
    constexpr unsigned corners = 8;
    constexpr float just_ahead = 0.01f;
    const auto corner = [&](unsigned bits) {
        const glm::bvec3 far_side(bits & 1U, bits & 2U, bits & 4U);
        return view_projection * vec4(glm::mix(box.low, box.high, far_side), 1);
    };
    vec2 low(1);
    vec2 high(-1);
    // Each edge is walked from both ends. An end behind the eye slides along its edge until it is ahead.
    for (unsigned bits = 0; bits < corners; ++bits) {
        for (const unsigned axis : {1U, 2U, 4U}) {
            const vec4 from = corner(bits);
            const vec4 to = corner(bits ^ axis);
            if (from.w > just_ahead) {
                const vec4 end = to.w > just_ahead ? to : glm::mix(from, to, (from.w - just_ahead) / (from.w - to.w));
                low = glm::min(low, glm::min(vec2(from) / from.w, vec2(end) / end.w));
                high = glm::max(high, glm::max(vec2(from) / from.w, vec2(end) / end.w));
            }
        }
    }
    const auto to_pixels = [&](vec2 place) { return (glm::clamp(place, -1.0f, 1.0f) + 1.0f) * vec2(size) / 2.0f; };
    const glm::ivec2 first(glm::floor(to_pixels(low)));
    return {first, glm::max(glm::ivec2(glm::ceil(to_pixels(high))) - first, 0)};
}

Viewpoint Viewpoint::through(const Bounds& opening) const {
    const glm::ivec4 pixels = pixels_of(opening);
    const vec2 extent = glm::max(vec2(pixels.z, pixels.w), 1.0f);
    const vec2 middle = (2.0f * vec2(pixels) + extent) / vec2(size) - 1.0f;
    const Transform zoom = Transform{}.scaled(vec3(vec2(size) / extent, 1)).moved(vec3(-middle, 0));
    return {zoom.matrix * view_projection, eye, glm::ivec2(extent), air, lens};
}

void Viewpoint::apply_to(Program& program) const {
    program.use();
    program.set("view_projection", view_projection);
    program.set("eye", eye);
    program.set("fog_range", vec2(air.fog_start, air.fog_end));

    program.set("key_direction", glm::normalize(air.key_direction));
    program.set("key_light", vec3(air.key));
    program.set("sky_light", vec3(air.sky));
    program.set("ground_light", vec3(air.ground));
    program.set("rim_light", vec3(air.rim));
    program.set("fog_color", vec3(air.fog));
    program.set("wind_phase", air.wind_phase);
    program.set("lamplight", air.lamplight);

    program.set("grade", lens.grade());
    program.set("vignette", lens.vignette);
    program.set("grain", lens.grain);
    program.set("grain_phase", lens.grain_phase);
}

}  // namespace gfx
