// Pictures of one size laid out in rows, to show motion as a filmstrip. Pixels.
#pragma once

#include <functional>

#include "engine/gfx/image.hpp"
#include "engine/gfx/space.hpp"

namespace tools {

/// `grid` is the count of columns and rows. `draw_cell` is called for each cell in reading order.
gfx::Image contact_sheet(glm::ivec2 cell_size, glm::ivec2 grid, const std::function<gfx::Image(int)>& draw_cell);

}  // namespace tools
