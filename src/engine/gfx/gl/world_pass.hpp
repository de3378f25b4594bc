// Draws the 3D scene, after the shadow map and the floor reflection that its lighting needs. Private to gfx.
#pragma once

#include "engine/gfx/gl/effects/effect.hpp"
#include "engine/gfx/gl/effects/pixel_light.hpp"
#include "engine/gfx/gl/flat_pass.hpp"
#include "engine/gfx/gl/render_target.hpp"

namespace gfx {

class WorldPass {
public:
    explicit WorldPass(const Shaders& shaders);

    /// Call it before drawing at `quality`.
    void prepare(const Quality& quality, const Shaders& shaders, std::vector<std::string>& warnings);
    /// Whether the picture's alpha will say what glows.
    bool marks_glow(const Quality& quality) { return pixel_light_.when(quality.pixel_light) != nullptr; }

    FrameCost draw(const DrawList& list, const Surface& surface, const Quality& quality, GlyphTexture& glyphs);

private:
    Lighting gather_lighting(Frame& frame, const Viewpoint& view, const Quality& quality);
    GLuint draw_reflection(Frame& frame, const Viewpoint& view);

    MeshStore store_;
    MeshPass vertex_light_;
    FlatPass flats_;
    Effect<PixelLight> pixel_light_;
    Effect<ShadowMap> shadow_map_;
    std::optional<RenderTarget> reflection_;
};

}  // namespace gfx
