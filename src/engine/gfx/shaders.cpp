#include "engine/gfx/shaders.hpp"

namespace gfx {

// Embedded by the build.
std::string_view common_glsl();
std::string_view placement_glsl();
std::string_view light_glsl();
std::string_view ground_glsl();
std::string_view mesh_vert();
std::string_view mesh_frag();
std::string_view flat_vert();
std::string_view shape_frag();
std::string_view glyph_frag();
std::string_view picture_frag();
std::string_view film_glsl();
std::string_view pixel_light_vert();
std::string_view pixel_light_frag();
std::string_view shadow_frag();
std::string_view screen_vert();
std::string_view bloom_frag();
std::string_view smoothing_frag();
std::string_view aberration_frag();

Shaders shipped_shaders() {
    return {
        .common_glsl = common_glsl(),
        .placement_glsl = placement_glsl(),
        .light_glsl = light_glsl(),
        .ground_glsl = ground_glsl(),
        .mesh_vert = mesh_vert(),
        .mesh_frag = mesh_frag(),
        .flat_vert = flat_vert(),
        .shape_frag = shape_frag(),
        .glyph_frag = glyph_frag(),
        .picture_frag = picture_frag(),
        .film_glsl = film_glsl(),
        .pixel_light_vert = pixel_light_vert(),
        .pixel_light_frag = pixel_light_frag(),
        .shadow_frag = shadow_frag(),
        .screen_vert = screen_vert(),
        .bloom_frag = bloom_frag(),
        .smoothing_frag = smoothing_frag(),
        .aberration_frag = aberration_frag(),
    };
}

}  // namespace gfx
