// Which parts of a picture are covered so far: one bit for each pixel of every fourth row. Pixels from the bottom left.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/gfx/space.hpp"

namespace gfx {

class CoverageMask {
public:
    /// Every column is kept because most gaps are upright, as between trunks. One that is level can fall between rows.
    static constexpr int row_spacing = 4;

    void clear(glm::ivec2 size);
    /// Triangles that share an edge leave no gap along it.
    void cover(std::array<vec2, 3> corners);
    /// Whether as much of a rectangle as is in the picture is covered, out to the rows just above and below it.
    bool covers(vec2 low, vec2 high) const;

private:
    /// From the first column to just before the last.
    void cover_span(int row, int first, int last);

    int width_ = 0;
    int rows_ = 0;
    int words_ = 0;  ///< In each row.
    std::vector<std::uint64_t> bits_;
};

}  // namespace gfx
