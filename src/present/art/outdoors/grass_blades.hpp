// Blades and flower heads, from which grass, corn, reeds and flowers are made. They are lit as level ground is, so that
// they blend into it, and written straight into a mesh, since thousands are made as the camera moves. Metres.
#pragma once

#include "present/art/palette.hpp"

namespace art {

/// How far the wind moves a tip, for each metre of its height.
inline constexpr float blade_sway = 0.2f;

struct Blade {
    vec3 root;
    vec3 reach;       ///< From the root to the tip.
    vec2 half_width;  ///< Along the ground.
    Color foot;
    Color tip;
};

/// One triangle.
void add_blade(gfx::MeshData& mesh, const Blade& blade);
/// A shallow cup of petals with a bright eye, facing up.
void add_bloom(gfx::MeshData& mesh, vec3 centre, float radius, Color petals, float sway);

/// Counts round the wild flowers' colours, from white.
Color petal_color(int variant);

/// With a back to every triangle.
Mesh two_faced(gfx::MeshData mesh);

}  // namespace art
