#include "gfx/gl/flat_pass.hpp"

#include <glm/ext/matrix_clip_space.hpp>

namespace gfx {

FlatPass::FlatPass() {
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    describe_attribute(0, 3, sizeof(FlatVertex), offsetof(FlatVertex, position));
    describe_attribute(1, 4, sizeof(FlatVertex), offsetof(FlatVertex, ink));
    describe_attribute(2, 2, sizeof(FlatVertex), offsetof(FlatVertex, uv));
    describe_attribute(3, 1, sizeof(FlatVertex), offsetof(FlatVertex, weight));

    glBindTexture(GL_TEXTURE_2D, atlas_.name());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
}

void FlatPass::update_glyphs(const GlyphAtlas& atlas) {
    glBindTexture(GL_TEXTURE_2D, atlas_.name());
    if (atlas.revision() != atlas_revision_) {
        atlas_revision_ = atlas.revision();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, GlyphAtlas::side, GlyphAtlas::side, 0, GL_RED, GL_UNSIGNED_BYTE,
                     atlas.pixels().data());
    }
}

void FlatPass::draw_world(const DrawList& list, const glm::mat4& view_projection, FrameCost& cost) {
    begin(view_projection, list.camera.position, {list.atmosphere.fog_start, list.atmosphere.fog_end});
    draw(list.decals, cost);
    draw(list.labels, cost);
    draw(list.sprites, cost);
}

void FlatPass::draw_overlay(const FlatList& list, glm::ivec2 size, FrameCost& cost) {
    constexpr vec2 beyond_any_screen{1e6, 2e6};
    const vec2 corner(size);
    begin(glm::ortho(0.0f, corner.x, corner.y, 0.0f), vec3(0), beyond_any_screen);
    draw(list, cost);
}

void FlatPass::begin(const glm::mat4& view_projection, vec3 eye, vec2 fog_range) {
    glEnable(GL_BLEND);
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glBindTexture(GL_TEXTURE_2D, atlas_.name());
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    for (Program* program : {&shapes_, &glyphs_}) {
        program->use();
        program->set("view_projection", view_projection);
        program->set("eye", eye);
        program->set("fog_range", fog_range);
    }
}

void FlatPass::draw(const FlatList& list, FrameCost& cost) {
    const std::span vertices = list.vertices();
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STREAM_DRAW);
    for (const FlatList::Stroke& stroke : list.strokes()) {
        (stroke.brush == Brush::glyph ? glyphs_ : shapes_).use();
        glDrawArrays(GL_TRIANGLES, stroke.first, stroke.count);
        cost.triangles += stroke.count / 3;
        ++cost.draw_calls;
    }
}

}  // namespace gfx
