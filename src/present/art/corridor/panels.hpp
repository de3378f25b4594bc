// The corridor's textures. Those for walls are square, and are stretched along the corridor because a wall is always
// seen at a slant.
#pragma once

#include "present/art/corridor/theme.hpp"

namespace art {

/// A patch under review, which repeats downward so that it can scroll.
gfx::Texture diff_picture(Theme theme);
/// What this part of the ship does: a test run, a branch graph, or tape drives. The first two can scroll.
gfx::Texture machinery_picture(Theme theme);
gfx::Texture racks_picture(Theme theme);

inline constexpr int slogan_count = 8;
/// A row for each slogan, eight times as wide as it is high.
gfx::Texture slogans_picture(Theme theme);

}  // namespace art
