// Draws flat lists, in the world or over it. Private to gfx.
#pragma once

#include <optional>

#include "engine/gfx/gl/mesh_store.hpp"
#include "engine/gfx/gl/viewpoint.hpp"
#include "engine/gfx/renderer.hpp"

namespace gfx {

/// The glyph atlas on the graphics card.
class GlyphTexture {
public:
    GlyphTexture();

    /// Brings it up to date first.
    void bind(const GlyphAtlas& atlas);

private:
    GlObject texture_ = make_texture();
    int revision_ = 0;
};

class FlatPass {
public:
    explicit FlatPass(const Shaders& shaders);

    /// The glyph texture must be bound.
    void draw(const FlatList& list, const Viewpoint& view, FrameCost& cost);

private:
    /// Leaves the glyph texture bound again.
    void draw_textured(const FlatList::Batch& batch, const Viewpoint& view);

    Shaders shaders_;
    // Shapes have a shader of their own because sampling a texture is most of what a pixel costs in software.
    Program shapes_;
    Program glyphs_;
    std::optional<Program> pictures_;  ///< Compiled for the first text in a system font.
    MeshStore textures_;
    GlObject layout_ = make_vertex_array();
    GlObject vertices_ = make_buffer();
};

}  // namespace gfx
