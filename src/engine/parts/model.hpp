// A 3D model described as parts, as a record writes it. `content` reads these and `art` builds meshes from them.
// Metres, radians and seconds, with +Y up and -Z forward.
#pragma once

#include <glm/vec3.hpp>
#include <optional>
#include <span>

#include "engine/parts/picture.hpp"

namespace parts {

enum class Shape : std::uint8_t {
    box,
    sphere,
    cylinder,
    cone,
    torus,
    lathe,
    tube,
    plate,
    extrusion,
    line,
    band,
    panel,
    lamp,
    window
};
constexpr auto spellings(Shape) {
    return core::words("box", "sphere", "cylinder", "cone", "torus", "lathe", "tube", "plate", "extrusion", "line",
                       "band", "panel", "lamp", "window");
}

enum class Finish : std::uint8_t { solid, glass, light };
constexpr auto spellings(Finish) {
    return core::words("solid", "glass", "light");
}

/// The way that a part's colours are spread over it.
enum class Along : std::uint8_t { x, y, z, points };
constexpr auto spellings(Along) {
    return core::words("x", "y", "z", "points");
}

enum class MotionKind : std::uint8_t { spin, swing, bob, slide, stamp, pulse };
constexpr auto spellings(MotionKind) {
    return core::words("spin", "swing", "bob", "slide", "stamp", "pulse");
}

struct Motion {
    MotionKind kind = MotionKind::spin;
    glm::vec3 by{0};  ///< An angle about each axis or a distance along it. A pulse grows by these shares.
    float seconds = 1;
    float phase = 0;  ///< In cycles.
};

struct Repeat {
    int count = 1;
    glm::vec3 step{0};
    glm::vec3 turn{0};  ///< About the model's origin.
    float phase = 0;    ///< Added to a motion's with each copy.
};

/// The most by which chance changes each copy, either way.
struct Variation {
    glm::vec3 at{0};
    glm::vec3 turn{0};
    glm::vec3 scale{0};  ///< Shares. One roll of the dice serves all three, so equal shares keep a shape.
    float brightness = 0;
};

struct Part {
    Shape shape = Shape::box;
    std::optional<std::size_t> model;  ///< An earlier one of the kit, which stands in for the shape.
    glm::vec3 size{1};
    std::vector<glm::vec3> points;
    float width = 1;   ///< Of a line or a tube, or a lamp's reach.
    float length = 1;  ///< Of a band or an extrusion.
    float bevel = 0;
    int sides = 8;
    bool faceted = false;

    glm::vec3 at{0};
    glm::vec3 turn{0};  ///< About Y, then X, then Z.
    glm::vec3 scale{1};
    bool mirror = false;  ///< Adds its reflection across the model's x = 0.
    std::vector<Repeat> repeats;
    Variation vary;
    std::optional<Motion> motion;

    std::vector<Color> colors{Color(1)};  ///< Not empty. A model's own are multiplied by the first.
    Along along = Along::y;
    std::vector<glm::vec2> shades;  ///< Shares of a band's length, each with its brightness.
    float glow = 0;
    Finish finish = Finish::solid;
    float opacity = 1;
    std::optional<std::size_t> picture;
    glm::vec4 crop{0, 0, 1, 1};  ///< The picture's left, top, right and bottom. Past 1 it repeats.
};

struct Model {
    std::vector<Part> parts;
    std::optional<std::size_t> far;  ///< An earlier, plainer model that stands in for it from afar.
    float far_from = 50;
};

/// Models, and the pictures that they wear.
struct Kit {
    std::vector<Picture> pictures;
    std::vector<Model> models;
};

/// What a model comes to, with every copy counted.
struct Weight {
    double vertices = 0;  ///< Roughly.
    double moving_parts = 0;
};

/// One for each model.
std::vector<Weight> weights_of(std::span<const Model> models);

}  // namespace parts
