// The lab's land, where Hoppy's moves are tried: a tower to glide from, an updraft, a pond, a wall and a crag to climb,
// and two holes. It is a real region's land, so the real Traversal runs on it. Metres, with places as (x, z).
#pragma once

#include <array>

#include "sim/region/land/land.hpp"

namespace lab::playground {

using glm::vec2;

inline constexpr region::Solid tower{.at = {0, 28}, .half = {2, 2}, .height = 12, .climb = true};
inline constexpr region::Solid wall{.at = {-16, 0}, .half = {6, 3}, .height = 6, .climb = true};
inline constexpr region::Hill crag{.at = {-18, -20}, .radius = 9, .height = 8, .plateau = 0.4f};
inline constexpr vec2 pond{20, 0};
inline constexpr vec2 updraft{0, -8};
inline constexpr float updraft_radius = 4;
inline constexpr float updraft_height = 8;
inline constexpr std::array<vec2, 2> holes{{{-7, 18}, {-7, 2}}};

const region::RegionDef& record();

}  // namespace lab::playground
