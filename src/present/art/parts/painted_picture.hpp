// Paints the texture that a record describes as marks.
#pragma once

#include "engine/parts/picture.hpp"
#include "present/art/palette.hpp"

namespace art {

gfx::Texture painted(const parts::Picture& picture);

/// The colour at `share` of the way through a list that is not empty.
Color color_along(const std::vector<Color>& colors, float share);

}  // namespace art
