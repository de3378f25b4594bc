// Draws a frame's meshes with one pair of shaders, compiled once for each kind of mesh. Private to gfx.
#pragma once

#include <array>

#include "engine/gfx/cull/occlusion_culler.hpp"
#include "engine/gfx/gl/mesh_store.hpp"
#include "engine/gfx/gl/viewpoint.hpp"
#include "engine/gfx/renderer.hpp"

namespace gfx {

/// The frame being drawn, as each pass needs it.
struct Frame {
    const DrawList* list = nullptr;
    MeshStore* store = nullptr;
    FrameCost cost;
};

class MeshPass {
public:
    /// Both shaders follow common.glsl, light.glsl and film.glsl, and the first follows placement.glsl too,
    /// and the second ground.glsl.
    MeshPass(const Shaders& shaders, std::string_view vertex_source, std::string_view fragment_source);

    /// For uniforms beyond the viewpoint's.
    std::span<Program> programs() { return programs_; }

    /// Each of these first clears the surface that is bound.
    void draw(Frame& frame, const Viewpoint& view);
    void draw_shadow_casters(Frame& frame, const Viewpoint& view);

private:
    void begin(const Viewpoint& view);
    void switch_side(const Frame& frame, Viewpoint view, bool beyond_portal);
    void draw_outdoors(Frame& frame, const Viewpoint& view, std::vector<const MeshDraw*> order);
    /// With `corners`, only the triangles that have them.
    void draw_one(Frame& frame, const MeshDraw& draw, std::optional<std::span<const std::uint32_t>> corners = {});

    std::array<Program, 4> programs_;  ///< Plain, skinned, textured and ground.
    bool software_ = levels_for(renderer_name()).highest < Level::medium;
    OcclusionCuller culler_;
    GlObject chosen_corners_ = make_buffer();
};

}  // namespace gfx
