// Settings for the post-processing of the world: colour grade, vignette, grain and aberration. The interface is drawn
// afterwards, untouched. The defaults change nothing.
#pragma once

#include "engine/gfx/space.hpp"

namespace gfx {

struct PostEffects {
    float saturation = 1;
    vec3 gain{1};           ///< What white becomes.
    vec3 lift{0};           ///< What black becomes.
    float vignette = 0;     ///< The share of their light that the corners lose. Only with per-pixel light.
    float grain = 0;        ///< From its darkest speck to its lightest. Likewise.
    float grain_phase = 0;  ///< 0..1. Any change deals new specks.
    float aberration = 0;   ///< 0..1. It keeps to the sides of the picture.

    /// Saturation, gain and lift as one matrix, for premultiplied colours.
    glm::mat4 grade() const {
        constexpr vec3 luminance{0.30f, 0.59f, 0.11f};
        glm::mat4 matrix(1);
        for (int channel = 0; channel < 3; ++channel) {
            const vec3 saturated = glm::mix(vec3(luminance[channel]), vec3(matrix[channel]), saturation);
            matrix[channel] = vec4(saturated * (gain - lift), 0);
        }
        matrix[3] = vec4(lift, 1);
        return matrix;
    }
};

}  // namespace gfx
