// Draws flat lists, in the world and over it. Private to gfx.
#pragma once

#include "gfx/gl/program.hpp"
#include "gfx/renderer.hpp"

namespace gfx {

class FlatPass {
public:
    FlatPass();

    void update_glyphs(const GlyphAtlas& atlas);
    void draw_world(const DrawList& list, const glm::mat4& view_projection, FrameCost& cost);
    void draw_overlay(const FlatList& list, glm::ivec2 size, FrameCost& cost);

private:
    void begin(const glm::mat4& view_projection, vec3 eye, vec2 fog_range);
    void draw(const FlatList& list, FrameCost& cost);

    // Shapes have a shader of their own because sampling a texture is most of what a pixel costs in software.
    Program shapes_{flat_vert(), shape_frag()};
    Program glyphs_{flat_vert(), glyph_frag()};
    GlObject layout_ = make_vertex_array();
    GlObject vertices_ = make_buffer();
    GlObject atlas_ = make_texture();
    int atlas_revision_ = 0;
};

}  // namespace gfx
