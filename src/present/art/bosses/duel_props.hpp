// The props of a fight in Ship It: the target, padlocks, floods and lobbed shots. Metres, centred, facing +Z.
#pragma once

#include "present/art/palette.hpp"

namespace art {

/// Of everything that says where to aim. No telegraph has it, in either palette.
inline constexpr Color aim_green = gfx::rgb(0x6dff8e);

/// Of radius 1, with a dark rim for a pale boss.
Mesh bullseye();
/// Four arcs of radius about 1, each with a tooth that points inward.
Mesh reticle();

/// These are white with dark edges, to be tinted, and fit about a tool.
struct LockPieces {
    Mesh body;  ///< 2 wide. It is behind the tool, which is its keyhole.
    Mesh shackle;
    Mesh bars;  ///< Crossed before the tool.
    Mesh claw;  ///< Reaches along +X, and is about 2 across.
};

inline constexpr vec3 shackle_hinge{-0.58, 0.75, 0};

LockPieces lock_pieces();

/// How often the picture repeats along a flood.
inline constexpr float flood_repeats = 4;
inline constexpr int droplet_count = 26;

// These are white, to be tinted.
/// Lies flat, from -1 to 1 along X and from 0 to 1 along Z.
Mesh flood_surface();
/// A bone for each, of radius 1.
Mesh droplets(Color color = Color(1));
/// Of radius 1.
Mesh shot_ball();

}  // namespace art
