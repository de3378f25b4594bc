// Where one pass looks from: the camera, its reflection, the key light or the screen. Private to gfx.
#pragma once

#include "engine/gfx/draw_list.hpp"
#include "engine/gfx/gl/program.hpp"

namespace gfx {

struct Viewpoint {
    glm::mat4 view_projection{1};
    vec3 eye{0};
    glm::ivec2 size{1};  ///< Of the picture, in pixels.
    Atmosphere air;
    PostEffects post;
    Bend bend;

    /// Whether any of a ball might be in the picture.
    bool sees(vec3 centre, float radius) const;
    /// Whether any of a box might be, once it is put in its place.
    bool sees(const Bounds& box, const Transform& place) const;
    /// The x, y, width and height in pixels, from the bottom left, of the rectangle around a gap. It is empty if the
    /// gap is behind the eye.
    glm::ivec4 rectangle_around(const Opening& opening) const;
    /// Starts using `program`, and sets the uniforms of common.glsl, light.glsl and film.glsl that hold for the pass.
    void apply_to(Program& program) const;
};

}  // namespace gfx
