// A texture described as marks, as a record writes it. `content` reads these and `art` paints them. Texels from the top
// left; colours are sRGB from 0 to 1.
#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>
#include <string>
#include <vector>

#include "engine/core/enum_names.hpp"

namespace parts {

using Color = glm::vec4;

enum class MarkShape : std::uint8_t { rectangle, disc, line, gradient, noise, text, globe };
constexpr auto spellings(MarkShape) {
    return core::words("rectangle", "disc", "line", "gradient", "noise", "text", "globe");
}

struct MarkRepeat {
    int count = 1;
    glm::vec2 step{0};
};

struct Mark {
    MarkShape shape = MarkShape::rectangle;
    glm::vec2 at{0};
    glm::vec2 size{0};
    glm::vec2 to{0};  ///< A line's other end, or the way to a globe's sun.
    float width = 0;  ///< Of a line, of a rectangle's rounding, or of an em.
    /// Not empty. A gradient and a globe use them all, and each copy of anything else takes one.
    std::vector<Color> colors;
    float glow = 0;
    float opacity = 1;
    std::vector<std::string> lines;  ///< Of text, taken by its copies in turn.
    std::vector<MarkRepeat> repeats;
    float keep = 1;  ///< The chance that a copy is drawn.
};

struct Picture {
    glm::ivec2 size{1};
    Color color{0, 0, 0, 1};
    float glow = 0;
    glm::vec2 scroll{0};  ///< Widths and heights a second.
    std::vector<Mark> marks;
};

/// About how many texels its marks cover in all, which is what painting it costs.
double texels_painted(const Picture& picture);

}  // namespace parts
