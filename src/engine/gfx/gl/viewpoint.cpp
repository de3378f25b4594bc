#include "engine/gfx/gl/viewpoint.hpp"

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

glm::ivec4 Viewpoint::rectangle_around(const Opening& opening) const {
    constexpr float just_ahead = 0.01f;
    vec2 low(1);
    vec2 high(-1);
    bool any_ahead = false;
    for (const vec3 corner : opening) {
        const vec4 clip = view_projection * vec4(bend.applied(corner), 1);
        // A corner that has gone by is then far out on its own side.
        const vec2 place = glm::clamp(vec2(clip) / std::max(clip.w, just_ahead), -1.0f, 1.0f);
        low = glm::min(low, place);
        high = glm::max(high, place);
        any_ahead = any_ahead || clip.w > 0;
    }
    const glm::ivec2 from(glm::floor((low + 1.0f) / 2.0f * vec2(size)));
    const glm::ivec2 to(glm::ceil((high + 1.0f) / 2.0f * vec2(size)));
    return {from, any_ahead ? to - from : glm::ivec2(0)};
}

void Viewpoint::apply_to(Program& program) const {
    program.use();
    program.set("view_projection", view_projection);
    program.set("eye", eye);
    program.set("bend", bend.by);
    program.set("fog_range", vec2(air.fog_start, air.fog_end));

    program.set("key_direction", glm::normalize(air.key_direction));
    program.set("key_light", vec3(air.key));
    program.set("sky_light", vec3(air.sky));
    program.set("ground_light", vec3(air.ground));
    program.set("rim_light", vec3(air.rim));
    program.set("fog_color", vec3(air.fog));
    program.set("wind_phase", air.wind_phase);
    program.set("lamplight", air.lamplight);

    program.set("grade", post.grade());
    program.set("vignette", post.vignette);
    program.set("grain", post.grain);
    program.set("grain_phase", post.grain_phase);
}

}  // namespace gfx
