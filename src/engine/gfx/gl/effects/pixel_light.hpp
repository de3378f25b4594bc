// Draws meshes lit at each pixel, with the frame's brightest lamps. Private to gfx.
#pragma once

#include "engine/gfx/gl/effects/shadow_map.hpp"

namespace gfx {

struct Lighting {
    int lamps = 0;
    Shadows shadows;
    GLuint reflection = 0;  ///< The texture of what the floor mirrors, or 0.
};

class PixelLight {
public:
    static constexpr std::string_view name = "per-pixel light";

    explicit PixelLight(const Shaders& shaders)
        : meshes_(shaders, shaders.pixel_light_vert, shaders.pixel_light_frag) {}

    void draw(Frame& frame, const Viewpoint& view, const Lighting& lighting);

private:
    MeshPass meshes_;
};

}  // namespace gfx
