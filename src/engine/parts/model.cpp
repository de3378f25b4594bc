#include "engine/parts/model.hpp"

#include <algorithm>

namespace parts {
namespace {

double vertices_of(const Part& part) {
    const auto points = static_cast<double>(part.points.size());
    switch (part.shape) {
        case Shape::box: return part.bevel > 0 ? 96 : 24;
        case Shape::sphere: return part.sides * part.sides;
        case Shape::cylinder:
        case Shape::cone:
        case Shape::torus: return 6 * part.sides;
        case Shape::lathe:
        case Shape::tube: return points * part.sides;
        case Shape::band: return 2 * points * static_cast<double>(std::max<std::size_t>(part.shades.size(), 2));
        // Each costs a frame about as much as this many vertices do.
        case Shape::lamp:
        case Shape::window: return 500;
        default: return 4 + 6 * points;
    }
}

}  // namespace

std::vector<Weight> weights_of(std::span<const Model> models) {
    std::vector<Weight> weights;
    for (const Model& model : models) {
        Weight total;
        for (const Part& part : model.parts) {
            double copies = part.mirror ? 2 : 1;
            for (const Repeat& repeat : part.repeats) {
                copies *= repeat.count;
            }
            const Weight one =
                part.model ? weights.at(*part.model) : Weight{vertices_of(part) * (part.faceted ? 6 : 1)};
            // A copy of a model with no parts still takes a step to make.
            total.vertices += copies * std::max(one.vertices, 1.0);
            total.moving_parts += copies * (one.moving_parts + (part.motion ? 1 : 0));
        }
        weights.push_back(total);
    }
    return weights;
}

}  // namespace parts
