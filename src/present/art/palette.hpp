// The Corridor's colours. The ship is deep indigo and low in contrast, so that the colours for jump, roll and change of
// lane stand out.
#pragma once

#include "engine/gfx/model/mesh.hpp"

namespace art {

using gfx::at;
using gfx::Color;
using gfx::glowing;
using gfx::Mesh;
using gfx::MeshBuilder;
using gfx::Paint;
using gfx::Transform;
using gfx::vec2;
using gfx::vec3;

inline constexpr Color ink = gfx::rgb(0x120f2e);
inline constexpr Color paper = gfx::rgb(0xfff6e4);
inline constexpr Color steel = gfx::rgb(0x565c8f);

inline constexpr Color amber = gfx::rgb(0xffb224);    ///< Jump.
inline constexpr Color cyan = gfx::rgb(0x2ee0ff);     ///< Roll.
inline constexpr Color magenta = gfx::rgb(0xff3fb4);  ///< Change lane.

// The same three in the high-contrast palette.
inline constexpr Color lemon = gfx::rgb(0xfff860);
inline constexpr Color azure = gfx::rgb(0x3898ff);
inline constexpr Color vermilion = gfx::rgb(0xf04810);

inline constexpr Color passing = gfx::rgb(0x4fe88c);
inline constexpr Color failing = gfx::rgb(0xff4050);
inline constexpr Color lilac = gfx::rgb(0xb896ff);
inline constexpr Color ember = gfx::rgb(0xff6f3c);

}  // namespace art
