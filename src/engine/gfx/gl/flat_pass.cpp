#include "engine/gfx/gl/flat_pass.hpp"

namespace gfx {
namespace {

Program flat_program(const Shaders& shaders, std::string_view fragment) {
    return {joined({shaders.common_glsl, shaders.film_glsl, shaders.flat_vert}), fragment};
}

}  // namespace

GlyphTexture::GlyphTexture() {
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    filter_smoothly();
}

void GlyphTexture::bind(const GlyphAtlas& atlas) {
    glBindTexture(GL_TEXTURE_2D, texture_.name());
    if (atlas.revision() != revision_) {
        revision_ = atlas.revision();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GlyphAtlas::side, GlyphAtlas::side, 0, GL_RED, GL_UNSIGNED_BYTE,
                     atlas.pixels().data());
    }
}

FlatPass::FlatPass(const Shaders& shaders)
    : shaders_(shaders),
      shapes_(flat_program(shaders, shaders.shape_frag)),
      glyphs_(flat_program(shaders, shaders.glyph_frag)) {
    textures_.set_fine_filtering(true);
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    describe_attribute(0, 3, sizeof(FlatVertex), offsetof(FlatVertex, position));
    describe_attribute(1, 4, sizeof(FlatVertex), offsetof(FlatVertex, ink));
    describe_attribute(2, 2, sizeof(FlatVertex), offsetof(FlatVertex, uv));
    describe_attribute(3, 1, sizeof(FlatVertex), offsetof(FlatVertex, weight));
}

void FlatPass::draw(const FlatList& list, const Viewpoint& view, FrameCost& cost) {
    textures_.forget_unused();
    const std::span vertices = list.vertices();
    if (vertices.empty()) {
        return;
    }
    view.apply_to(shapes_);
    view.apply_to(glyphs_);
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
    for (const FlatList::Batch& batch : list.batches()) {
        if (batch.texture) {
            draw_textured(batch, view);
        } else {
            (batch.brush == Brush::glyph ? glyphs_ : shapes_).use();
            glDrawArrays(GL_TRIANGLES, batch.first, batch.count);
        }
        cost.count_call(batch.count / 3);
    }
}

void FlatPass::draw_textured(const FlatList::Batch& batch, const Viewpoint& view) {
    const bool picture = batch.brush == Brush::picture;
    if (picture) {
        if (!pictures_) {
            pictures_.emplace(flat_program(shaders_, shaders_.picture_frag));
        }
        view.apply_to(*pictures_);
    }
    (picture ? *pictures_ : glyphs_).use();
    GLint atlas = 0;
    glGetIntegerv(GL_TEXTURE_BINDING_2D, &atlas);
    textures_.bind(batch.texture, /*mipmapped=*/picture);
    glDrawArrays(GL_TRIANGLES, batch.first, batch.count);
    glBindTexture(GL_TEXTURE_2D, atlas);
}

}  // namespace gfx
