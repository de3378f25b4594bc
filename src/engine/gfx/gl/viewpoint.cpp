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

    program.set("grade", post.grade());
    program.set("vignette", post.vignette);
    program.set("grain", post.grain);
    program.set("grain_phase", post.grain_phase);
}

}  // namespace gfx
