// The meshes of the Merge Conflict Hydra, whose necks are the branches of a commit graph. Metres, facing +Z.
#pragma once

#include "present/art/palette.hpp"

namespace art {

inline constexpr int hydra_links = 6;

/// Where the right-hand horn and brow sit on the skull.
inline constexpr vec3 hydra_horn{0.33, 0.46, -0.02};
inline constexpr vec3 hydra_brow{0.29, 0.55, 0.46};

/// A neck and its head. Its bones are, for each link, the line (1 long, up +Y) and the commit at its start; then the
/// skull and the jaw, both from their hinge; and then a horn and a brow for each side, as if for the right.
Mesh hydra_branch(Color color);
/// The merge commit that every neck grows from: radius 0.8.
Mesh hydra_trunk();
/// One `>` of a conflict marker, 1 high. Rows of them are its wings.
Mesh hydra_marker();

}  // namespace art
