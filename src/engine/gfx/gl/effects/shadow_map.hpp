// The depth of the scene as the key light sees it, over the ground just ahead of the camera. Private to gfx.
#pragma once

#include "engine/gfx/gl/mesh_pass.hpp"

namespace gfx {

/// What pixel_light.frag needs to look a shadow up. The defaults mean no shadows.
struct Shadows {
    GLuint texture = 0;
    glm::mat4 to_map{1};
    float texel = 0;  ///< Its width in metres.
};

class ShadowMap {
public:
    static constexpr std::string_view name = "shadows";

    explicit ShadowMap(const Shaders& shaders) : meshes_(shaders, shaders.pixel_light_vert, shaders.shadow_frag) {}

    /// `side` is in texels. Throws TargetRefused.
    Shadows draw(Frame& frame, int side);

private:
    void resize(int side);

    MeshPass meshes_;
    GlObject depth_ = make_texture();
    GlObject framebuffer_ = make_framebuffer();
    int side_ = 0;
};

}  // namespace gfx
