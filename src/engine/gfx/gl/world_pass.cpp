#include "engine/gfx/gl/world_pass.hpp"

#include <glm/matrix.hpp>

namespace gfx {
namespace {

/// From under the floor at y = 0, at half the size, and blind to the floor itself and all below it.
Viewpoint mirrored_in_floor(const Viewpoint& view) {
    constexpr vec4 above_floor{0, 1, 0, -0.06};
    constexpr float depth_scale = 0.25;  // Small enough to leave the far plane out of sight.
    const Transform mirror = Transform{}.scaled({1, -1, 1});
    glm::mat4 rows = glm::transpose(view.view_projection * mirror.matrix);
    // This lays the near plane along the floor.
    rows[2] = above_floor * depth_scale - rows[3];
    return {glm::transpose(rows), mirror * view.eye, glm::max(view.size / 2, 1), view.air};
}

}  // namespace

WorldPass::WorldPass(const Shaders& shaders)
    : vertex_light_(shaders, shaders.mesh_vert, shaders.mesh_frag), flats_(shaders) {}

void WorldPass::prepare(const Quality& quality, const Shaders& shaders, std::vector<std::string>& warnings) {
    store_.set_fine_filtering(quality.pixel_light);
    if (quality.pixel_light) {
        pixel_light_.prepare(shaders, warnings);
    }
    if (quality.shadow_side > 0) {
        shadow_map_.prepare(shaders, warnings);
    }
}

FrameCost WorldPass::draw(const DrawList& list, const Surface& surface, const Quality& quality, GlyphTexture& glyphs) {
    Frame frame{&list, &store_};
    const glm::mat4 view_projection = list.camera.view_projection(share(surface.size.x, surface.size.y));
    const Viewpoint view{view_projection, list.camera.position, surface.size, list.atmosphere, list.post, list.bend};
    const Color sky = list.post.grade() * vec4(vec3(list.atmosphere.fog), 1);

    if (PixelLight* pixel_light = pixel_light_.when(quality.pixel_light)) {
        // Alpha is the glow here: the sky has none, and what is blended over a surface can only hide some.
        glClearColor(sky.r, sky.g, sky.b, 0);
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
        const Lighting lighting = gather_lighting(frame, view, quality);
        surface.bind();
        pixel_light->draw(frame, view, lighting);
    } else {
        glClearColor(sky.r, sky.g, sky.b, 1);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        surface.bind();
        vertex_light_.draw(frame, view);
    }
    glyphs.bind(*list.glyphs);
    for (const FlatList* flats : {&list.decals, &list.labels, &list.sprites}) {
        flats_.draw(*flats, view, frame.cost);
    }
    // Last, when a software driver's other threads may have something to get on with.
    store_.forget_unused();
    return frame.cost;
}

Lighting WorldPass::gather_lighting(Frame& frame, const Viewpoint& view, const Quality& quality) {
    Lighting lighting{.lamps = quality.lamps};
    if (ShadowMap* shadow_map = shadow_map_.when(quality.shadow_side > 0)) {
        lighting.shadows = shadow_map->draw(frame, quality.shadow_side);
    }
    if (quality.reflections && view.air.polish > 0) {
        lighting.reflection = draw_reflection(frame, view);
    }
    return lighting;
}

GLuint WorldPass::draw_reflection(Frame& frame, const Viewpoint& view) {
    const Viewpoint below = mirrored_in_floor(view);
    const RenderTarget& target = fitted(reflection_, {.size = below.size});
    target.surface().bind();
    glFrontFace(GL_CW);
    vertex_light_.draw(frame, below);
    glFrontFace(GL_CCW);
    return target.texture();
}

}  // namespace gfx
