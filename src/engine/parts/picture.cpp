#include "engine/parts/picture.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace parts {
namespace {

glm::vec2 extent_of(const Mark& mark, const Picture& picture) {
    switch (mark.shape) {
        case MarkShape::noise:
        case MarkShape::globe: return picture.size;
        case MarkShape::line: return glm::abs(mark.to - mark.at) + 2 * mark.width;
        case MarkShape::disc: return glm::vec2(mark.size.x);
        case MarkShape::text: {
            const auto longest = std::ranges::max_element(mark.lines, {}, &std::string::size);
            return mark.width * glm::vec2(longest == mark.lines.end() ? 0 : longest->size(), 1);
        }
        default: return mark.size;
    }
}

}  // namespace

double texels_painted(const Picture& picture) {
    double total = 0;
    for (const Mark& mark : picture.marks) {
        // The smallest mark still has an edge to soften.
        const glm::vec2 extent = extent_of(mark, picture) + 2.0f;
        double texels = extent.x * extent.y;
        for (const MarkRepeat& repeat : mark.repeats) {
            texels *= repeat.count;
        }
        total += texels;
    }
    return total;
}

}  // namespace parts
