// Draws a frame's meshes, and keeps each on the graphics card for as long as anyone holds it. Private to gfx.
#pragma once

#include <map>
#include <string>

#include "gfx/gl/program.hpp"
#include "gfx/renderer.hpp"

namespace gfx {

class MeshPass {
public:
    void draw(const DrawList& list, const glm::mat4& view_projection, FrameCost& cost);

private:
    struct Uploaded {
        explicit Uploaded(const MeshData& mesh);

        GlObject layout = make_vertex_array();
        GlObject vertices = make_buffer();
        GlObject skin = make_buffer();
        GlObject indices = make_buffer();
    };

    void bind(const Texture& texture);
    void draw_one(const MeshDraw& draw, FrameCost& cost);

    Program rigid_{mesh_vert(), mesh_frag()};
    Program skinned_{"#define SKINNED\n" + std::string(mesh_vert()), mesh_frag()};
    Program textured_{"#define TEXTURED\n" + std::string(mesh_vert()), "#define TEXTURED\n" + std::string(mesh_frag())};
    std::map<std::weak_ptr<const TextureData>, GlObject, std::owner_less<>> textures_;
    std::map<std::weak_ptr<const MeshData>, Uploaded, std::owner_less<>> uploaded_;
};

}  // namespace gfx
