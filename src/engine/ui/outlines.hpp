// The paths that Canvas fills and edges, in grid units.
#pragma once

#include <span>

#include "engine/gfx/model/shapes.hpp"
#include "engine/ui/grid.hpp"

namespace ui {

/// Empty for a rectangle too thin to see.
gfx::Outline rounded(Rect rect, float radius);
/// Three indices into any rounded rectangle for each triangle that fills it. Only one edge crosses its length, as a
/// software driver pays for every edge.
std::span<const std::uint32_t> rounded_filling();

/// The way out of a path at one corner, long enough to move both of its edges by one unit.
vec2 mitre(const gfx::Outline& path, std::size_t corner);

}  // namespace ui
