// Keeps each mesh and texture on the graphics card from its first use for as long as anyone holds it. Private to gfx.
#pragma once

#include <map>
#include <optional>

#include "engine/gfx/gl/objects.hpp"
#include "engine/gfx/model/mesh.hpp"

namespace gfx {

struct StoredMesh {
    explicit StoredMesh(const MeshData& mesh);

    GlObject layout = make_vertex_array();
    GlObject vertices = make_buffer();
    GlObject skin = make_buffer();
    GlObject indices = make_buffer();
    /// Holds the mesh however it sways, in its own space.
    Bounds bounds{};
    /// For each bone, holds the vertices that it moves, at rest. Empty for a bone that moves none.
    std::vector<std::optional<Bounds>> bone_bounds;
};

class MeshStore {
public:
    const StoredMesh& find(const Mesh& mesh);
    /// A texture keeps the `mipmapped` of its first use. One without mipmaps is far cheaper for a software driver to
    /// read, and is clamped unless it is a terrain colour map.
    void bind(const Texture& texture, bool mipmapped);

    /// Fine filtering blends between mipmaps and stays sharp at a slant. A software driver pays dearly for it.
    void set_fine_filtering(bool fine);
    void forget_unused();

private:
    std::map<std::weak_ptr<const MeshData>, StoredMesh, std::owner_less<>> meshes_;
    std::map<std::weak_ptr<const TextureData>, GlObject, std::owner_less<>> textures_;
    bool fine_filtering_ = false;
};

}  // namespace gfx
