#include "engine/gfx/gl/mesh_store.hpp"

namespace gfx {
namespace {

template <class Item>
void fill_buffer(GLenum target, const GlObject& buffer, const std::vector<Item>& items) {
    glBindBuffer(target, buffer.name());
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STATIC_DRAW);
}

/// The next mipmap: each texel is the mean of four.
TextureData halved(const TextureData& picture) {
    const auto texel = [&](int x, int y) {
        return glm::ivec4(
            picture.texels[std::min(y, picture.size.y - 1) * picture.size.x + std::min(x, picture.size.x - 1)]);
    };
    TextureData half{glm::max(picture.size / 2, 1)};
    for (int y = 0; y < 2 * half.size.y; y += 2) {
        for (int x = 0; x < 2 * half.size.x; x += 2) {
            half.texels.emplace_back((texel(x, y) + texel(x + 1, y) + texel(x, y + 1) + texel(x + 1, y + 1) + 2) / 4);
        }
    }
    return half;
}

void fill_level(int level, const TextureData& picture) {
    glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, picture.size.x, picture.size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.texels.data());
}

/// Not by glGenerateMipmap, which draws them. llvmpipe then goes on taking the texture for something that is being
/// drawn to, and stops to finish the frame so far whenever it is bound.
void fill_levels_below(int level, const TextureData& picture) {
    if (picture.size != glm::ivec2(1)) {
        const TextureData half = halved(picture);
        fill_level(level + 1, half);
        fill_levels_below(level + 1, half);
    }
}

std::vector<std::optional<Bounds>> bounds_by_bone(const MeshData& mesh) {
    std::vector<std::optional<Bounds>> boxes;
    for (std::size_t vertex = 0; vertex < mesh.skin.size(); ++vertex) {
        const vec3 point = mesh.vertices[vertex].position;
        for (int pull = 0; pull < 3 && mesh.skin[vertex].weights[pull] > 0; ++pull) {
            const auto bone = static_cast<std::size_t>(mesh.skin[vertex].bones[pull]);
            boxes.resize(std::max(boxes.size(), bone + 1));
            const Bounds box = boxes[bone].value_or(Bounds{point, point});
            boxes[bone] = {glm::min(box.low, point), glm::max(box.high, point)};
        }
    }
    return boxes;
}

}  // namespace

StoredMesh::StoredMesh(const MeshData& mesh) {
    glBindVertexArray(layout.name());
    fill_buffer(GL_ARRAY_BUFFER, vertices, mesh.vertices);
    fill_buffer(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices);
    describe_attribute(0, 3, sizeof(Vertex), offsetof(Vertex, position));
    describe_attribute(1, 3, sizeof(Vertex), offsetof(Vertex, normal));
    describe_attribute(2, 4, sizeof(Vertex), offsetof(Vertex, color));
    describe_attribute(3, 1, sizeof(Vertex), offsetof(Vertex, emission));
    describe_attribute(6, 2, sizeof(Vertex), offsetof(Vertex, uv));
    describe_attribute(7, 1, sizeof(Vertex), offsetof(Vertex, sway));
    if (!mesh.skin.empty()) {
        fill_buffer(GL_ARRAY_BUFFER, skin, mesh.skin);
        glEnableVertexAttribArray(4);
        glVertexAttribIPointer(4, 3, GL_INT, sizeof(Influence), nullptr);
        describe_attribute(5, 3, sizeof(Influence), offsetof(Influence, weights));
    }

    vec3 low = mesh.vertices.empty() ? vec3(0) : mesh.vertices.front().position;
    vec3 high = low;
    for (const Vertex& vertex : mesh.vertices) {
        low = glm::min(low, vertex.position - vertex.sway);
        high = glm::max(high, vertex.position + vertex.sway);
    }
    bounds = {low, high};
    bone_bounds = bounds_by_bone(mesh);
}

const StoredMesh& MeshStore::find(const Mesh& mesh) {
    return meshes_.try_emplace(mesh, *mesh).first->second;
}

void MeshStore::bind(const Texture& texture, bool mipmapped) {
    if (const auto found = textures_.find(texture); found != textures_.end()) {
        glBindTexture(GL_TEXTURE_2D, found->second.name());
        return;
    }
    glBindTexture(GL_TEXTURE_2D, textures_.emplace(texture, make_texture()).first->second.name());
    fill_level(0, *texture);
    if (!mipmapped) {
        filter_smoothly();
        if (texture->earth) {
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
        }
        return;
    }
    fill_levels_below(0, *texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    fine_filtering_ ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    if (fine_filtering_ && has_anisotropic_filtering()) {
        constexpr float most_slant = 8;
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, most_slant);
    }
}

void MeshStore::set_fine_filtering(bool fine) {
    if (std::exchange(fine_filtering_, fine) != fine) {
        textures_.clear();
    }
}

void MeshStore::forget_unused() {
    const auto unused = [](const auto& entry) { return entry.first.expired(); };
    std::erase_if(meshes_, unused);
    std::erase_if(textures_, unused);
}

}  // namespace gfx
