// The meshes of the Merge Conflict Hydra, whose necks are the branches of a commit graph. Metres, facing +Z.
#pragma once

#include <array>

#include "present/art/palette.hpp"

namespace art {

inline constexpr int hydra_links = 9;
inline constexpr int hydra_commits = 3;
inline constexpr std::array hydra_branch_colors{gfx::rgb(0x6fa8ff), gfx::rgb(0xd0b0ff), gfx::rgb(0xff8fd8),
                                                gfx::rgb(0xff5560)};

/// Where the right-hand horn and brow sit on the skull.
inline constexpr vec3 hydra_horn{0.33, 0.46, -0.02};
inline constexpr vec3 hydra_brow{0.29, 0.55, 0.46};

/// A neck and its head. Its bones are the links of its line (each 1 long, up +Y); its commits; the skull and the jaw,
/// both from their hinge; and then a horn and a brow for each side, as if for the right.
Mesh hydra_branch(Color color);
/// The scaly chest that every neck grows from. Its bones are the chest, and the left and right forelegs, which turn
/// about the same origin.
Mesh hydra_body();
/// The merge commit that it wears on its breast: radius 0.8.
Mesh hydra_emblem();

}  // namespace art
