#include "tools/pictures/contact_sheet.hpp"

#include <algorithm>

namespace tools {
namespace {

constexpr std::ptrdiff_t pixel_bytes = 3;

void paste(const gfx::Image& picture, glm::ivec2 corner, gfx::Image& sheet) {
    for (int row = 0; row < picture.height; ++row) {
        std::copy_n(picture.rgb.begin() + pixel_bytes * row * picture.width, pixel_bytes * picture.width,
                    sheet.rgb.begin() + pixel_bytes * ((corner.y + row) * sheet.width + corner.x));
    }
}

}  // namespace

gfx::Image contact_sheet(glm::ivec2 cell_size, glm::ivec2 grid, const std::function<gfx::Image(int)>& draw_cell) {
    gfx::Image sheet{cell_size.x * grid.x, cell_size.y * grid.y};
    sheet.rgb.resize(pixel_bytes * sheet.width * sheet.height);
    for (int cell = 0; cell < grid.x * grid.y; ++cell) {
        paste(draw_cell(cell), cell_size * glm::ivec2(cell % grid.x, cell / grid.x), sheet);
    }
    return sheet;
}

}  // namespace tools
