// The text of every shader, which the build embeds from shaders/.
#pragma once

#include <string_view>

namespace gfx {

struct Shaders {
    std::string_view common_glsl;
    std::string_view placement_glsl;
    std::string_view light_glsl;
    std::string_view ground_glsl;
    std::string_view mesh_vert;
    std::string_view mesh_frag;
    std::string_view flat_vert;
    std::string_view shape_frag;
    std::string_view glyph_frag;
    std::string_view picture_frag;

    // The game can do without these.
    std::string_view film_glsl;
    std::string_view pixel_light_vert;
    std::string_view pixel_light_frag;
    std::string_view shadow_frag;
    std::string_view screen_vert;
    std::string_view bloom_frag;
    std::string_view smoothing_frag;
    std::string_view aberration_frag;
};

Shaders shipped_shaders();

}  // namespace gfx
