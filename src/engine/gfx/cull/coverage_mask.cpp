#include "engine/gfx/cull/coverage_mask.hpp"

#include <algorithm>
#include <utility>

namespace gfx {
namespace {

constexpr std::uint64_t all_bits = ~std::uint64_t{0};

/// The greatest whole number that is not above `value`, kept from 0 to `most`.
int whole_within(float value, int most) {
    return static_cast<int>(std::min(std::max(value, 0.0f), static_cast<float>(most)));
}

std::uint64_t bits_from(int column) {
    return all_bits << (static_cast<unsigned>(column) % 64);
}

std::uint64_t bits_through(int column) {
    return all_bits >> (63 - static_cast<unsigned>(column) % 64);
}

}  // namespace

void CoverageMask::clear(glm::ivec2 size) {
    width_ = size.x;
    rows_ = (size.y + row_spacing - 1) / row_spacing;
    words_ = (size.x + 63) / 64;
    bits_.assign(static_cast<std::size_t>(rows_) * words_, 0);
}

void CoverageMask::cover(std::array<vec2, 3> corners) {
    for (const std::size_t lower : {0, 1, 0}) {
        if (corners[lower + 1].y < corners[lower].y) {
            std::swap(corners[lower], corners[lower + 1]);
        }
    }
    const auto [bottom, middle, top] = corners;
    // Row n is at the height (n + 0.5) * row_spacing.
    const auto row_above = [&](vec2 corner) { return whole_within(corner.y / row_spacing + 0.5f, rows_); };
    const auto lean = [](vec2 from, vec2 to) { return (to.x - from.x) / (to.y - from.y); };
    const auto cover_beside = [&, start = bottom, end = top](vec2 from, vec2 to) {
        const int last_row = row_above(to);
        int row = row_above(from);
        if (row == last_row) {
            return;
        }
        const float long_lean = lean(start, end);
        const float short_lean = lean(from, to);
        for (; row < last_row; ++row) {
            const float height = (static_cast<float>(row) + 0.5f) * row_spacing;
            const int one = whole_within(start.x + long_lean * (height - start.y) + 0.5f, width_);
            const int other = whole_within(from.x + short_lean * (height - from.y) + 0.5f, width_);
            cover_span(row, std::min(one, other), std::max(one, other));
        }
    };
    cover_beside(bottom, middle);
    cover_beside(middle, top);
}

inline void CoverageMask::cover_span(int row, int first, int last) {
    if (first == last) {
        return;
    }
    std::uint64_t bits = bits_from(first);
    int word = row * words_ + first / 64;
    for (const int last_word = row * words_ + (last - 1) / 64; word < last_word; ++word) {
        bits_[word] |= std::exchange(bits, all_bits);
    }
    bits_[word] |= bits & bits_through(last - 1);
}

bool CoverageMask::covers(vec2 low, vec2 high) const {
    const int first = whole_within(low.x, width_ - 1);
    const int last = whole_within(high.x, width_ - 1);
    const int first_row = whole_within(low.y / row_spacing - 0.5f, rows_ - 1);
    // From the top, where most that shows over something else does.
    for (int row = whole_within(high.y / row_spacing + 0.5f, rows_ - 1); row >= first_row; --row) {
        std::uint64_t bits = bits_from(first);
        int word = row * words_ + first / 64;
        for (const int last_word = row * words_ + last / 64; word < last_word; ++word) {
            if ((std::exchange(bits, all_bits) & ~bits_[word]) != 0) {
                return false;
            }
        }
        if ((bits & bits_through(last) & ~bits_[word]) != 0) {
            return false;
        }
    }
    return true;
}

}  // namespace gfx
