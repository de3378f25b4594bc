// The tag over something that is to be rolled into: a board that points down at it, with a picture of what will come
// of that and room for a word. It is white, to be tinted. About 2 m wide, standing on its point and facing +Z.
#pragma once

#include "present/art/palette.hpp"

namespace art {

enum class RollEffect : std::uint8_t { sends_back, squashes };

/// The middle of the room for its word.
inline constexpr vec3 roll_tag_word{0.3, 0.7, 0.08};

Mesh roll_tag(RollEffect effect);

}  // namespace art
