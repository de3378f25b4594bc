#include "gfx/gl/mesh_pass.hpp"

#include <algorithm>

namespace gfx {
namespace {

/// Solid meshes from near to far, so that hidden pixels fail the depth test unshaded; then the rest.
std::vector<const MeshDraw*> drawing_order(const DrawList& list) {
    std::vector<const MeshDraw*> order(list.meshes.size());
    std::ranges::transform(list.meshes, order.begin(), [](const MeshDraw& draw) { return &draw; });
    std::ranges::stable_sort(order, {}, [&](const MeshDraw* draw) {
        return std::pair(!draw->finish.solid(), glm::distance(draw->place.origin(), list.camera.position));
    });
    return order;
}

template <class Item>
void fill_buffer(GLenum target, const GlObject& buffer, const std::vector<Item>& items) {
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STATIC_DRAW);
}

void set_light(Program& program, const DrawList& list) {
    const Atmosphere& air = list.atmosphere;
    program.set("eye", list.camera.position);
    program.set("key_direction", glm::normalize(air.key_direction));
    program.set("key_light", vec3(air.key));
    program.set("sky_light", vec3(air.sky));
    program.set("ground_light", vec3(air.ground));
    program.set("rim_light", vec3(air.rim));
    program.set("fog_color", vec3(air.fog));
    program.set("fog_range", vec2(air.fog_start, air.fog_end));
}

}  // namespace

MeshPass::Uploaded::Uploaded(const MeshData& mesh) {
    glBindVertexArray(layout.name());
    fill_buffer(GL_ARRAY_BUFFER, vertices, mesh.vertices);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices);
    describe_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    describe_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    describe_attribute(2, 4, sizeof(Vertex), offsetof(Vertex, color));
    describe_attribute(3, 1, sizeof(Vertex), offsetof(Vertex, emission));
    describe_attribute(6, 2, sizeof(Vertex), offsetof(Vertex, uv));
    if (!mesh.skin.empty()) {
        fill_buffer(GL_ARRAY_BUFFER, skin, mesh.skin);
        glEnableVertexAttribArray(4);
        glVertexAttribIPointer(4, 3, GL_INT, sizeof(Influence), nullptr);
        describe_attribute(5, 3, sizeof(Influence), offsetof(Influence, weights));
    }
}

void MeshPass::draw(const DrawList& list, const glm::mat4& view_projection, FrameCost& cost) {
    std::erase_if(uploaded_, [](const auto& entry) { return entry.first.expired(); });
    std::erase_if(textures_, [](const auto& entry) { return entry.first.expired(); });
    for (Program* program : {&rigid_, &skinned_, &textured_}) {
        program->use();
        program->set("view_projection", view_projection);
        set_light(*program, list);
    }

    glEnable(GL_CULL_FACE);
    glDisable(GL_BLEND);
    for (const MeshDraw* draw : drawing_order(list)) {
        if (!draw->finish.solid()) {
            glEnable(GL_BLEND);
            glDepthMask(GL_FALSE);
        }
        draw_one(*draw, cost);
    }
}

void MeshPass::bind(const Texture& texture) {
    if (const auto found = textures_.find(texture); found != textures_.end()) {
        glBindTexture(GL_TEXTURE_2D, found->second.name());
        return;
    }
    glBindTexture(GL_TEXTURE_2D, textures_.emplace(texture, make_texture()).first->second.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, texture->size.x, texture->size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 texture->texels.data());
    glGenerateMipmap(GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
}

void MeshPass::draw_one(const MeshDraw& draw, FrameCost& cost) {
    Program& unskinned = draw.mesh->texture ? textured_ : rigid_;
    Program& program = draw.bones.empty() ? unskinned : skinned_;
    program.use();
    if (&program == &textured_) {
        bind(draw.mesh->texture);
        program.set("scroll", glm::fract(draw.finish.scroll));
    }
    if (!draw.bones.empty()) {
        program.set("bones", draw.bones);
    }
    program.set("model", draw.place.matrix);
    program.set("tint", draw.finish.tint);
    program.set("flash", draw.finish.flash);
    program.set("clarity", draw.finish.clarity);
    program.set("shine", draw.finish.shine ? 1.0f : 0.0f);

    const auto count = static_cast<GLsizei>(draw.mesh->indices.size());
    glBindVertexArray(uploaded_.try_emplace(draw.mesh, *draw.mesh).first->second.layout.name());
    glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, nullptr);
    cost.triangles += count / 3;
    ++cost.draw_calls;
}

}  // namespace gfx
